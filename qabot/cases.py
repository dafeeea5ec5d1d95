"""Labelled questions, for scoring a bank and fitting its confidence."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from qabot.bank.drafts import MAX_SUGGESTIONS, did_you_mean, ids_by_question
from qabot.bank.model import Bank
from qabot.errors import FileError, Place, Problem
from qabot.settings import Settings
from qabot.tables.headers import UnclearColumns, find_layout, role_of
from qabot.tables.table import header_key, read_tables
from qabot.text.normalise import exact_key
from qabot.user_files import read_text, refusal

_NO_ENTRY = ("null", "none", "na", "oos", "outofscope", "fallback", "无", "无答案", "拒识")
_Labelled = tuple[Place, str, str]


@dataclass(frozen=True, slots=True)
class Case:
    """A question and the id of the entry that answers it, or None if none should."""

    query: str
    id: str | None


def read_cases(path: Path, bank: Bank, settings: Settings) -> list[Case]:
    """Cases from JSONL or a table. A label is an entry's id, question or answer, or is empty."""
    problems: list[Problem] = []
    if path.suffix.lower() in (".jsonl", ".ndjson", ".json"):
        rows = _json_rows(path, problems)
    else:
        rows = _table_rows(path, settings, problems)
    labels, cases = _Labels(bank), []
    for place, query, label in rows:
        id_ = labels.id_of(label)
        if id_ is None and not (label in ("", "-") or header_key(label) in _NO_ENTRY):
            fix = did_you_mean(label, list(bank.by_id)) if len(problems) < MAX_SUGGESTIONS else ""
            cause = f"No entry of the bank has the id, question or answer {label[:60]!r}."
            problems.append(Problem(place, cause, fix or "Leave it empty if none should answer."))
        cases.append(Case(query, id_))
    if problems:
        raise FileError(problems)
    if not cases:
        raise refusal(path, "The file has no cases.", "Each needs a question and an entry's id.")
    return cases


class _Labels:
    def __init__(self, bank: Bank) -> None:
        self._bank = bank

    def id_of(self, label: str) -> str | None:
        if label in self._bank.by_id:
            return label
        return self._by_text.get(exact_key(label)) if label else None

    @cached_property
    def _by_text(self) -> dict[str, str]:
        entries = self._bank.entries
        return {exact_key(entry.answer): entry.id for entry in entries} | ids_by_question(entries)


def _json_rows(path: Path, problems: list[Problem]) -> Iterator[_Labelled]:
    for line, text in enumerate(read_text(path).split("\n"), 1):
        if not text.strip():
            continue
        place = Place(str(path), line)
        try:
            row = json.loads(text, parse_int=str, parse_float=str)
            query = next(row[key] for key in ("query", "question", "text") if key in row)
            label = next(row[key] for key in ("id", "entry_id", "label") if key in row)
        except (ValueError, TypeError, StopIteration, RecursionError):
            query = label = None
        if isinstance(query, str) and isinstance(label, str | None):
            yield place, query, (label or "").strip()
        else:
            fix = 'Write one a line, as {"query": "...", "id": "..."}, with null for no entry.'
            problems.append(Problem(place, "This line is not a case.", fix))


def _table_rows(path: Path, settings: Settings, problems: list[Problem]) -> Iterator[_Labelled]:
    tables, left_out = read_tables(path, settings.encoding, role_of)
    problems += [problem for problem in left_out if problem.place.line]
    for table in tables:
        if not table.top():
            continue
        try:
            layout = find_layout(table, settings.columns, labelled=True)
        except UnclearColumns as error:
            problems += error.problems
            continue
        questions = table.columns[(layout.roles["question"] + layout.roles["similar"])[0]]
        labels = table.columns[(layout.roles["id"] + layout.roles["answer"])[0]]
        for row in range(layout.start, len(questions)):
            if questions[row]:
                yield table.place(row), questions[row], labels[row]
            elif labels[row]:
                problems.append(Problem(table.place(row), "This row has no question.", "Add one."))
