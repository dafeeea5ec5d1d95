"""Overview: how much was asked, what came of it, and which entries stand out."""

import time
from collections import Counter
from collections.abc import Mapping
from datetime import UTC, datetime

from markupsafe import Markup
from starlette.responses import Response

from qabot.connectors.console.visit import Visit
from qabot.connectors.storage.query_log import DAY
from qabot.reports.charts import Axis, Series, line_chart

PERIODS = (7, 30, 90)
ENTRIES_SHOWN = 8
KINDS = ("answer", "clarify", "fallback")


def show(visit: Visit) -> Response:
    period = next((days for days in PERIODS if str(days) == visit.query("days")), 30)
    today = int(time.time() // DAY)
    days = range(today - period + 1, today + 1)
    logged = visit.bench.log.totals("day", days[0])
    by_day = [Counter(logged.get(day, {})) for day in days]
    total = sum(by_day, Counter())
    by_entry = visit.bench.log.totals("entry_id", days[0])
    by_entry.pop("", None)
    top = sorted(by_entry.items(), key=lambda item: -item[1]["answer"])
    worst = sorted(top, key=lambda item: (-item[1]["down"], item[1]["up"]))
    volume = {"asked": [sum(day[kind] for kind in KINDS) for day in by_day]}
    outcomes = {f"kind_{name}": [day[name] for day in by_day] for name in (*KINDS, "handoff")}
    # Answers are most of the volume, and would flatten the other lines.
    volume["kind_answer"] = outcomes.pop("kind_answer")
    return visit.render(
        "overview",
        periods=PERIODS,
        period=period,
        total=total,
        asked=sum(volume["asked"]),
        volume=_chart(visit, "volume", volume, today),
        outcomes=_chart(visit, "outcomes", outcomes, today),
        entries=visit.bench.live.bot.bank.by_id,
        top=[item for item in top[:ENTRIES_SHOWN] if item[1]["answer"]],
        worst=[item for item in worst[:ENTRIES_SHOWN] if item[1]["down"]],
    )


def _chart(visit: Visit, title: str, lines: Mapping[str, list[int]], today: int) -> Markup:
    """Days are counted back from today, so that today has a label."""

    def date(ago: float) -> str:
        day = datetime.fromtimestamp((today + ago) * DAY, UTC)
        return visit.screen.say("date", day=day.day, month=day.month, month_name=f"{day:%b}")

    say = visit.screen.say
    series = [
        Series(say(name), list(enumerate(counts, 1 - len(counts))))
        for name, counts in lines.items()
    ]
    # Under six, the axis would be marked in fractions of a question.
    most = max(6, *map(max, lines.values()))
    return line_chart(say(title), series, Axis("", format=date), Axis("", 0, most, ",.0f"))
