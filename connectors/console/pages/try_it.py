"""Try it: the reply to a question, the candidates behind it, and why. Nothing is logged."""

from starlette.responses import Response

from qabot.bank import cells
from qabot.bank.values import BadValue
from qabot.connectors.console.visit import Visit
from qabot.errors import QabotError

CANDIDATES_SHOWN = 5


def show(visit: Visit) -> Response:
    text = visit.query("q")
    if not text:
        return visit.render("try_it", reply=None)
    bot = visit.bench.bot()
    try:
        filters = cells.group_metadata(cells.read_metadata(visit.query("filters")))
        reply, why = bot.ask(text, None, filters), bot.explain(text, filters=filters)
    except (BadValue, QabotError) as error:
        return visit.render("try_it", QabotError(" ".join(error.args)), reply=None)
    candidates = why.candidates[:CANDIDATES_SHOWN]
    return visit.render(
        "try_it",
        reply=reply,
        why=why,
        candidates=candidates,
        threshold=bot.threshold,
        entries=bot.bank.by_id,
    )
