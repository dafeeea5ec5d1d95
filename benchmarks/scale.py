"""From 770 questions to 100,000, on made-up banks: `python -m benchmarks.scale`."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean, median

from benchmarks.datasets import arguments, print_row
from benchmarks.made_up import QUERIES, entry_yaml, write_bank
from qabot import Bot
from qabot.arrays import unit
from qabot.encoder import ENGLISH, load_encoder

SIZES = (770, 10_000, 100_000)
TURN = 100  # queries
COLUMNS = {
    "Build, s": ".0f",
    "Build, MB": ".0f",
    "Edit, s": ".1f",
    "Start, s": ".2f",
    "p50, ms": ".2f",
    "Serving, MB": ".0f",
    "Recall": ".3f",
}
_ASK = """
import json, sys
from benchmarks.peers import peak_megabytes
from qabot import Bot
bot = Bot.load(sys.argv[1])
for query in json.load(sys.stdin):
    bot.ask(query)
print(peak_megabytes())
"""


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=SIZES)
    options = parser.parse_args()
    load_encoder(ENGLISH)  # downloading and exporting happen once a machine, and are not timed
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["QABOT_HOME"] = scratch
        banks = {size: Path(scratch, f"{size}.yml") for size in options.sizes}
        asked = {
            bank: [case.query for case in write_bank(options.data, size, bank)]
            for size, bank in banks.items()
        }
        rows = {bank: _in_fresh_processes(bank, queries) for bank, queries in asked.items()}
        bots = {bank: Bot.load(bank) for bank in asked}
        medians = _take_turns(bots, asked)
        print_row("Questions", *COLUMNS)
        for size, bank in banks.items():
            row = rows[bank] | {"p50, ms": medians[bank]}
            row["Recall"] = _recall(bots[bank], asked[bank])
            print_row(f"{size:,}", *(format(row[name], form) for name, form in COLUMNS.items()))


def _in_fresh_processes(bank: Path, queries: list[str]) -> dict[str, float]:
    build_seconds, build_megabytes = _ask(bank, queries[:1])
    with bank.open("a", encoding="utf-8") as file:
        file.write(entry_yaml("added", ["Do you sell umbrellas?"], "Only when it rains."))
    return {
        "Build, s": build_seconds,
        "Build, MB": build_megabytes,
        "Edit, s": _ask(bank, queries[:1])[0],
        "Start, s": median(_ask(bank, queries[:1])[0] for _ in range(3)),
        "Serving, MB": _ask(bank, queries)[1],
    }


def _ask(bank: Path, queries: list[str]) -> tuple[float, float]:
    """The seconds and the peak memory of a process that opens the bank and asks it."""
    start = time.perf_counter()
    output = subprocess.check_output(
        [sys.executable, "-c", _ASK, bank], input=json.dumps(queries), text=True
    )
    return time.perf_counter() - start, float(output)


def _take_turns(bots: dict[Path, Bot], asked: dict[Path, list[str]]) -> dict[Path, float]:
    """Median milliseconds. By turns, a slow minute of the machine falls on all alike."""
    times: dict[Path, list[float]] = {bank: [] for bank in bots}
    for at in range(0, QUERIES, TURN):
        for bank, bot in bots.items():
            for query in asked[bank][at : at + TURN]:
                start = time.perf_counter()
                bot.ask(query)
                times[bank].append(1000 * (time.perf_counter() - start))
    return {bank: median(each) for bank, each in times.items()}


def _recall(bot: Bot, queries: list[str]) -> float:
    """The share of the exact top 10 by meaning that the engine recalls."""
    index, scope = bot.engine.index, bot.engine.scopes.of()
    stored = index.space.points[:, : len(index.space.whitening)].astype("float32")
    shares = []
    for query in map(bot.engine.read, queries[:300]):
        closeness = stored @ unit(query.encoding.vector @ index.space.whitening)
        exact = closeness.argpartition(-10)[-10:].tolist()
        shares.append(len(set(exact) & set(index.recall(query, scope, []).rows.tolist())) / 10)
    return fmean(shares)


if __name__ == "__main__":
    main()
