"""Finding gaps, what reviewing them gains, and a long log: `python -m benchmarks.gaps`."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import cache, partial
from itertools import islice
from pathlib import Path
from statistics import fmean, median
from typing import Any

import sqlalchemy as sa
from fastapi.testclient import TestClient

from benchmarks.datasets import Task, arguments, bank_file, print_row, public
from qabot import Bot
from qabot.bank import Bank
from qabot.bank.editing import Edit, with_questions
from qabot.cases import Case
from qabot.connectors.console.door import SECRET_VARIABLE
from qabot.connectors.console.pages.review import MESSAGES_TICKED
from qabot.connectors.server.app import create_app
from qabot.connectors.storage.database import URL_VARIABLE, Database
from qabot.connectors.storage.query_log import DAY, daily_counts, queries
from qabot.encoder import ENGLISH, Encoder, load_encoder
from qabot.evaluation.metrics import score
from qabot.evaluation.runs import ask_cases
from qabot.gaps.finding import GapFinder
from qabot.gaps.messages import Asked, mark_of, tally
from qabot.settings import Settings
from qabot.source import find_source

REMOVED, LARGEST = 10, 15
DECISIONS, REGROUPED_AFTER = 200, 50
LOG_ROWS = (10_000, 1_000_000)
LOG_DAYS = 28


def missing(data: Path, draws: int) -> None:
    """The queries are replayed as `--messages` takes them, with no picks and no ratings."""
    _remember_encodings()
    task = public(data, "banking77 10shot", "test")
    labels = {mark_of(case.query): case.id for case in task.cases}
    messages = tally(Asked(case.query) for case in task.cases)
    print_row("Draw", f"Of {REMOVED} removed entries, found", "Not found")
    for seed in range(draws):
        removed = set(random.Random(seed).sample(list(task.bank.by_id), REMOVED))
        gaps = GapFinder(Bot.from_bank(task.without(removed).bank)).find(messages)
        majorities = set()
        for gap in [gap for gap in gaps if gap.kind == "missing"][:LARGEST]:
            [(id_, count)] = Counter(labels[m.mark] for m in gap.messages).most_common(1)
            if 2 * count > len(gap.messages):
                majorities.add(id_)
        print_row(seed, len(removed & majorities), ", ".join(sorted(removed - majorities)))


def review(data: Path, draws: int) -> None:
    _remember_encodings()
    dev, test = (public(data, "banking77 5shot", split) for split in ("dev", "test"))
    bot = Bot.from_bank(dev.bank)
    before = _top1(bot, test)

    def gain(cases: Sequence[Case]) -> float:
        return _top1(Bot.from_bank(_with(dev.bank, cases)), test) - before

    distinct = list(dict.fromkeys(dev.cases))
    gains = [gain(random.Random(seed).sample(distinct, DECISIONS)) for seed in range(draws)]
    print(f"Top-1 before: {before:.1f}. Random draws gain:", *(f"{one:.1f}" for one in gains))
    print_row("A decision is", "Messages read", "Added", "Points gained", "Times random")
    print_row("a random message", DECISIONS, DECISIONS, f"{fmean(gains):.1f}", 1)
    for name, ticked in (("a gap", MESSAGES_TICKED), ("a gap's first message", 1)):
        decisions = list(islice(_decisions(bot, dev, ticked), DECISIONS))
        added = [case for _, cases in decisions for case in cases]
        read, points = sum(read for read, _ in decisions), gain(added)
        print_row(name, read, len(added), f"{points:.1f}", f"{points / fmean(gains):.2f}")


def _decisions(bot: Bot, task: Task, ticked: int) -> Iterator[tuple[int, list[Case]]]:
    """Down the Review page: untick what differs from the first message, and choose its entry."""
    labels = {mark_of(case.query): case.id for case in task.cases}
    messages = tally(Asked(case.query) for case in task.cases)
    while gaps := GapFinder(bot).find(messages)[:REGROUPED_AFTER]:
        added: list[Case] = []
        for gap in gaps:
            read = [Case(m.text, labels[m.mark]) for m in gap.messages[:ticked]]
            alike = [case for case in read if case.id == read[0].id]
            added += alike
            yield len(read), alike
        bot = Bot.from_bank(_with(bot.bank, added), base=bot)


def _with(bank: Bank, cases: Sequence[Case]) -> Bank:
    entries = (
        with_questions(entry, "questions", [case.query for case in cases if case.id == entry.id])
        for entry in bank.entries
    )
    return Edit(tuple(entries)).applied_to(bank)


def _top1(bot: Bot, task: Task) -> float:
    return 100 * (score(ask_cases(bot, task.cases)).top1 or 0.0)


@cache
def _remember_encodings() -> Encoder:
    """Every bank here is asked the same queries. Held by the cache, the encoder stays shared."""
    encoder = load_encoder(ENGLISH)
    encoder.encode = cache(encoder.encode)  # type: ignore[method-assign]
    return encoder


def long_log(data: Path, _: int) -> None:
    """Times are CPU time, with the work that a page sets off in the background."""
    columns, bank = [], bank_file(data, "banking77 5shot")
    os.environ[SECRET_VARIABLE] = "secret"
    for rows in LOG_ROWS:
        with tempfile.TemporaryDirectory() as folder:
            os.environ[URL_VARIABLE] = f"sqlite:///{folder}/log.sqlite"
            _fill_log(data, bank, rows)
            columns.append(_page_times(bank) | _command_cost(bank))
    print_row("", *(f"{rows:,} rows" for rows in LOG_ROWS), "Ratio")
    for name, short in columns[0].items():
        print_row(
            name, f"{short:,.0f}", f"{columns[1][name]:,.0f}", f"{columns[1][name] / short:.1f}"
        )


def _fill_log(data: Path, bank: Path, rows: int) -> None:
    """A quarter are misses, and hardly two are the same text, which is the costly case."""
    known = public(data, "banking77 5shot", "dev").cases
    strange = [q for entry in public(data, "clinc150", None).bank.entries for q in entry.questions]
    words = sorted({word for text in strange for word in text.split()})
    chance, start = random.Random(0), time.time() - LOG_DAYS * DAY

    def row(number: int) -> dict[str, Any]:
        kind = chance.choices(("answer", "clarify", "fallback"), (75, 15, 10))[0]
        case, at = chance.choice(known), start + LOG_DAYS * DAY * number / rows
        text = case.query if kind == "answer" else chance.choice(strange)
        return {
            "id": f"{int(at * 1000):012x}{number:020x}",
            "time": at,
            "bank": bank.stem,
            "channel": "web",
            "customer": database.customer(f"customer {number // 4}"),
            "text": f"{text} {chance.choice(words)}",
            "kind": kind,
            "entry_id": case.id,
            "confidence": 0.5,
            "handoff": number % 30 == 0,
            "is_pick": False,
            "picked": case.id if kind == "clarify" and number % 2 else None,
            "feedback": {0: "down", 1: "up", 2: "up"}.get(number % 50),
        }

    logged = queries.c
    keys = {
        "bank": logged.bank,
        "day": sa.cast(logged.time / DAY, sa.Integer),
        "entry_id": sa.case((logged.kind == "answer", logged.entry_id), else_=""),
    }
    counted = {kind: logged.kind == kind for kind in ("answer", "clarify", "fallback")}
    counted |= {"handoff": logged.handoff} | {r: logged.feedback == r for r in ("up", "down")}
    counts = (sa.func.count().filter(condition) for condition in counted.values())
    totals = sa.select(*keys.values(), *counts).group_by(*keys.values())
    with closing(Database.from_settings(Settings())) as database, database.begin() as connection:
        for first in range(0, rows, 10_000):
            connection.execute(queries.insert(), [row(n) for n in range(first, first + 10_000)])
        connection.execute(daily_counts.insert().from_select([*keys, *counted], totals))


def _page_times(bank: Path) -> dict[str, float]:
    app = create_app([find_source(bank, Settings())], Settings())
    with TestClient(app, "http://localhost/console") as browser:
        page = browser.post("/sign-in", data={"secret": "secret"}).text
        token = page.partition('name="token" value="')[2].partition('"')[0]
        entry = next(iter(app.state.service.banks)).bot.bank.entries[0]
        regroup = partial(browser.get, "/api/gaps", headers={"Authorization": "Bearer secret"})

        def post(path: str, **fields: str) -> Any:
            return browser.post(path, data={"token": token, **fields})

        def after_a_miss() -> Any:
            service = app.state.service
            live = service.banks.find(None)
            service.log.record(live.name, "web", None, "qwzx", live.bot.ask("qwzx"))
            service.log.write()
            return regroup()

        pages: dict[str, Callable[[], Any]] = {
            "Overview": partial(browser.get, "/"),
            "Review": partial(browser.get, "/review"),
            "Bank": partial(browser.get, "/bank"),
            "Try it": partial(browser.get, "/try", params={"q": "where is my card"}),
            "Preview of an edit": partial(post, "/bank/switch", id=entry.id),
            "A customer by session": partial(post, "/customers", clue="customer 7"),
            "A customer by words that nobody wrote": partial(post, "/customers", clue="zqxj"),
            "Regrouping after a new miss": after_a_miss,
        }
        times = {"First grouping, ms": _milliseconds(regroup)}
        for name, load in pages.items():
            times[f"{name}, ms"] = median(_milliseconds(load) for _ in range(3))
    return times


def _milliseconds(load: Callable[[], Any]) -> float:
    start = time.process_time()
    load().raise_for_status()
    return 1000 * (time.process_time() - start)


def _command_cost(bank: Path) -> dict[str, float]:
    """A child's peak memory starts from its parent's, so a small process stands between."""
    between = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
        "print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)"
    )
    command = [sys.executable, "-c", between, sys.executable, "-m", "qabot", "gaps", "--bank", bank]
    seconds, megabytes = map(float, subprocess.check_output(command).split())
    return {"qabot gaps, s": seconds, "qabot gaps, peak MB": megabytes}


PARTS = {"missing": missing, "review": review, "long-log": long_log}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--draws", type=int, default=5, help="random draws to average over")
    options = parser.parse_args()
    for name in options.parts:
        PARTS[name](options.data, options.draws)


if __name__ == "__main__":
    main()
