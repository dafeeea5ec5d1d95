"""Labelled questions, for scoring a bank and fitting its confidence."""

import json
from dataclasses import dataclass
from pathlib import Path

from qabot.bank.model import Bank
from qabot.errors import FileError, Place, Problem
from qabot.settings import Settings
from qabot.user_files import read_text


@dataclass(frozen=True, slots=True)
class Case:
    """A question and the id of the entry that answers it, or None if none should."""

    query: str
    id: str | None


def read_cases(path: Path, bank: Bank, settings: Settings) -> list[Case]:
    cases, problems = [], []
    for line, text in enumerate(read_text(path).split("\n"), 1):
        if text.strip():
            try:
                row = json.loads(text)
                cases.append(Case(row["query"], row["id"]))
            except (ValueError, KeyError, TypeError):
                fix = 'Write {"query": "...", "id": "..."}.'
                problems.append(Problem(Place(str(path), line), "This is not a case.", fix))
    if problems:
        raise FileError(problems)
    return cases
