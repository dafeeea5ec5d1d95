"""From 770 questions to 100,000: `python -m benchmarks.scale`.

No public FAQ is that large, so a bank is made up. Each entry is five questions of one banking77
or clinc150 intent, about a product of its own; queries are the sets' dev questions, worded so too.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median
from typing import Any

from benchmarks.datasets import arguments, print_row, public
from benchmarks.peers import peak_megabytes
from qabot import Bot
from qabot.arrays import unit

SIZES = (770, 10_000, 100_000)
QUESTIONS = 5  # an entry
QUERIES = 1000
_NAMES = """amber arctic atlas autumn bronze canyon cedar classic cobalt coral delta eagle ember
falcon forest harbor ivory jade lunar maple meadow nova ocean onyx pearl prairie river ruby sierra
silver solar summit tiger valley willow zenith""".split()  # noqa: SIM905
_KINDS = "plan bundle edition tier club pass suite package".split()  # noqa: SIM905


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=SIZES)
    parser.add_argument("--child", nargs=2, help="what this runs in a fresh process")
    options = parser.parse_args()
    if options.child:
        print(json.dumps(_child(*options.child)))
        return
    columns = ["Build, s", "Build, MB", "Edit, s", "Start, s", "p50, ms", "Serving, MB", "Recall"]
    print_row("Questions", *columns)
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as scratch:
            print_row(f"{size:,}", *_measure(options.data, size, Path(scratch)))


def _measure(data: Path, size: int, folder: Path) -> list[str]:
    entries, queries = zip(*islice(_entries(data), size // QUESTIONS), strict=True)
    asked = [query for each in queries for query in each]
    asked = random.Random(0).sample(asked, min(QUERIES, len(asked)))
    (folder / "queries.json").write_text(json.dumps(asked))
    (folder / "bank.yml").write_text("".join(entries), "utf-8")
    build_seconds, built = _spawn("open", folder)
    start_seconds = median(_spawn("open", folder)[0] for _ in range(3))
    _, served = _spawn("ask", folder)
    added = _entry("added", ["Do you sell umbrellas?"], "Only when it rains.")
    (folder / "bank.yml").write_text("".join(entries) + added, "utf-8")
    edit_seconds, _ = _spawn("open", folder)
    return [
        f"{build_seconds:.0f}",
        f"{built['megabytes']:.0f}",
        f"{edit_seconds:.1f}",
        f"{start_seconds:.2f}",
        f"{served['p50']:.2f}",
        f"{served['megabytes']:.0f}",
        f"{served['recall']:.3f}",
    ]


def _entries(data: Path) -> Iterator[tuple[str, list[str]]]:
    """An entry in YAML, and queries for it."""
    chance, intents = random.Random(0), []
    for task in (public(data, "banking77 nodev", "dev"), public(data, "clinc150", "dev")):
        for entry in task.bank.entries:
            intents.append((entry, [case.query for case in task.cases if case.id == entry.id]))
    for number, (entry, queries) in enumerate(cycle(intents)):
        product = " ".join([*chance.sample(_NAMES, 2), chance.choice(_KINDS)])
        texts = chance.sample(entry.questions, QUESTIONS) + chance.sample(queries, 7)
        texts = [f"{text.rstrip('?.! ')} on {product}" for text in texts]
        answer = f"See the help page on {entry.id.replace('_', ' ')} for {product}."
        yield _entry(f"e{number}", texts[:QUESTIONS], answer), texts[QUESTIONS:]


def _entry(id_: str, questions: list[str], answer: str) -> str:
    lines = "".join(f"    - {json.dumps(question)}\n" for question in questions)
    return f"- id: {id_}\n  questions:\n{lines}  answer: {json.dumps(answer)}\n"


def _spawn(action: str, folder: Path) -> tuple[float, dict[str, Any]]:
    command = [sys.executable, "-m", "benchmarks.scale", "--child", action, str(folder)]
    start = time.perf_counter()
    output = subprocess.check_output(command, env=os.environ | {"QABOT_HOME": f"{folder}/home"})
    return time.perf_counter() - start, json.loads(output)


def _child(action: str, folder: str) -> dict[str, Any]:
    bot = Bot.load(Path(folder, "bank.yml"))
    queries = json.loads(Path(folder, "queries.json").read_bytes())
    seconds = []
    for query in queries if action == "ask" else queries[:1]:
        start = time.perf_counter()
        bot.ask(query)
        seconds.append(time.perf_counter() - start)
    result = {"p50": 1000 * median(seconds), "megabytes": peak_megabytes()}
    return result | {"recall": _recall(bot, queries[:300])} if action == "ask" else result


def _recall(bot: Bot, queries: list[str]) -> float:
    """The share of the exact top 10 by meaning that the engine recalls."""
    index, scope = bot.engine.index, bot.engine.scopes.of()
    stored = index.space.points[:, : len(index.space.whitening)].astype("float32")
    shares = []
    for query in map(bot.engine.read, queries):
        closeness = stored @ unit(query.encoding.vector @ index.space.whitening)
        exact = closeness.argpartition(-10)[-10:].tolist()
        shares.append(len(set(exact) & set(index.recall(query, scope, []).rows.tolist())) / 10)
    return fmean(shares)


if __name__ == "__main__":
    main()
