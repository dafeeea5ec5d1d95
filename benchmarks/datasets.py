"""The banks and labelled questions that the benchmarks run on."""

import argparse
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from qabot import Bot
from qabot.bank import Bank
from qabot.bank.reading import read_bank
from qabot.cases import Case, read_cases
from qabot.settings import Settings

SMALL_BANKS = Path(__file__).parent / "banks"


class Task(NamedTuple):
    name: str
    bank: Bank
    cases: list[Case]

    def in_scope(self) -> "Task":
        return self._replace(cases=[case for case in self.cases if case.id])

    def without(self, removed: Collection[str]) -> "Task":
        """With some entries gone, so that their questions are out of scope."""
        entries = tuple(entry for entry in self.bank.entries if entry.id not in removed)
        cases = [Case(c.query, None) if c.id in removed else c for c in self.cases]
        return Task(self.name, replace(self.bank, entries=entries), cases)


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="public data")
    return parser


def bank_file(data: Path, name: str) -> Path:
    """A name is a folder of `data/faq`, with its variant if any: "banking77 5shot"."""
    folder, *variant = name.split()
    return data / "faq" / folder / ".".join(["bank", *variant, "yml"])


def public(data: Path, name: str, split: str | None) -> Task:
    file = bank_file(data, name)
    return _read(name, file, file.with_name(f"{split}.jsonl") if split else None)


def small_banks(split: str, messages: str = "messages") -> Iterator[Task]:
    """First-day banks, with messages. Both are model-written and model-labelled."""
    for file in sorted((SMALL_BANKS / split).glob(f"*/{messages}.jsonl")):
        yield _read(file.parent.name, file.with_name("bank.yml"), file)


def forum() -> Task:
    """Narrow questions on a few products, one an entry. Model-written and model-labelled."""
    return _read("forum", SMALL_BANKS / "forum/bank.yml", SMALL_BANKS / "forum/messages.jsonl")


def example(name: str) -> Task:
    return _read(name, Path(__file__).parent.parent / "faq" / name, SMALL_BANKS / f"{name}.jsonl")


def _read(name: str, bank_path: Path, cases_path: Path | None) -> Task:
    bank = read_bank(bank_path, Settings())
    return Task(name, bank, read_cases(cases_path, bank, Settings()) if cases_path else [])


def nearest_question(bot: Bot, task: Task) -> list[tuple[str, float]]:
    """Plain cosine search with the same encoder: for each case, an id and its cosine."""
    ids = [entry.id for entry in task.bank.entries for _ in entry.questions]
    stored = bot.embed(task.bank.questions())
    cosines = bot.embed([case.query for case in task.cases]) @ stored.T
    return [(ids[row.argmax()], float(row.max())) for row in cosines]


def print_row(*cells: object) -> None:
    print(*cells, sep=" | ", flush=True)
