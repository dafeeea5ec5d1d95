"""Banks of any size, since no public FAQ has 100,000 questions.

Each entry is five questions of one banking77 or clinc150 intent, about a product of its own.
Queries are the sets' dev questions, worded so too.
"""

import json
import random
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.datasets import public
from qabot.cases import Case

QUESTIONS = 5  # an entry
QUERIES = 1000
_NAMES = """amber arctic atlas autumn bronze canyon cedar classic cobalt coral delta eagle ember
falcon forest harbor ivory jade lunar maple meadow nova ocean onyx pearl prairie river ruby sierra
silver solar summit tiger valley willow zenith""".split()  # noqa: SIM905
_KINDS = "plan bundle edition tier club pass suite package".split()  # noqa: SIM905


def write_bank(data: Path, size: int, file: Path) -> list[Case]:
    """Write a bank of so many questions, and give queries for it."""
    entries, cases = zip(*islice(_entries(data), size // QUESTIONS), strict=True)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("".join(entries), "utf-8")
    every = [case for each in cases for case in each]
    return random.Random(0).sample(every, min(QUERIES, len(every)))


def entry_yaml(id_: str, questions: list[str], answer: str) -> str:
    lines = "".join(f"    - {json.dumps(question)}\n" for question in questions)
    return f"- id: {id_}\n  questions:\n{lines}  answer: {json.dumps(answer)}\n"


def _entries(data: Path) -> Iterator[tuple[str, list[Case]]]:
    chance, intents = random.Random(0), []
    for task in (public(data, "banking77 nodev", "dev"), public(data, "clinc150", "dev")):
        for entry in task.bank.entries:
            intents.append((entry, [case.query for case in task.cases if case.id == entry.id]))
    for number, (entry, queries) in enumerate(cycle(intents)):
        id_, product = f"e{number}", " ".join([*chance.sample(_NAMES, 2), chance.choice(_KINDS)])
        texts = chance.sample(entry.questions, QUESTIONS) + chance.sample(queries, 7)
        texts = [f"{text.rstrip('?.! ')} on {product}" for text in texts]
        answer = f"See the help page on {entry.id.replace('_', ' ')} for {product}."
        yield entry_yaml(id_, texts[:QUESTIONS], answer), [Case(t, id_) for t in texts[QUESTIONS:]]
