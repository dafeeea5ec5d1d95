"""Labelled questions, for scoring a bank and fitting its confidence."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from qabot.bank.model import Bank
from qabot.settings import Settings
from qabot.text.normalise import exact_key


@dataclass(frozen=True, slots=True)
class Case:
    """A question and the id of the entry that answers it, or None if none should."""

    query: str
    id: str | None


def not_among(texts: Iterable[str], cases: Sequence[Case]) -> list[Case]:
    """The cases that are none of these texts, word for word."""
    known = set(map(exact_key, texts)) if cases else set()
    return [case for case in cases if exact_key(case.query) not in known]


def read_cases(path: Path, bank: Bank, settings: Settings) -> list[Case]:
    """Cases from JSON or a table. A label is an entry's id, question or answer, or is empty."""
    from qabot.case_files import read_case_file  # Answering needs none of the readers.

    return read_case_file(path, bank, settings)
