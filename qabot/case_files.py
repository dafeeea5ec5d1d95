"""Labelled questions in JSON or in a table."""

import json
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain
from pathlib import Path

from qabot.bank.cells import read_phrasings, read_questions
from qabot.bank.drafts import MAX_SUGGESTIONS, did_you_mean, ids_by_question
from qabot.bank.model import Bank
from qabot.bank.reading import is_yaml
from qabot.cases import Case
from qabot.errors import FileError, Place, Problem
from qabot.settings import Settings
from qabot.tables.headers import UnclearColumns, find_layout, role_of
from qabot.tables.table import header_key, read_tables
from qabot.text.normalise import exact_key
from qabot.user_files import read_text, refusal

_NO_ENTRY = ("null", "none", "na", "oos", "outofscope", "fallback", "无", "无答案", "拒识")
_Labelled = tuple[Place, str, str]


def read_case_file(path: Path, bank: Bank, settings: Settings) -> list[Case]:
    if path.is_dir() or is_yaml(path):
        fix = f"If this is the bank, write --bank {path}"
        raise refusal(path, "Labelled questions come in a spreadsheet or a JSONL file.", fix)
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
            cause = f"{label[:60]!r} is not the id, question or answer of one entry of the bank."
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
        ids = _unshared((entry.id, entry.id) for entry in entries)
        answers = _unshared((entry.answer, entry.id) for entry in entries)
        return answers | ids | ids_by_question(entries)


def _unshared(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Ids by the key of a text. Many entries may answer "Yes", which then names none of them."""
    ids: dict[str, list[str]] = {}
    for text, id_ in pairs:
        ids.setdefault(exact_key(text), []).append(id_)
    return {key: found[0] for key, found in ids.items() if not found[1:]}


def _json_rows(path: Path, problems: list[Problem]) -> Iterator[_Labelled]:
    for line, stored in _json_values(read_text(path)):
        place = Place(str(path), line)
        row = {k.lower(): value for k, value in stored.items()} if isinstance(stored, dict) else {}
        queries = [row[key] for key in ("query", "question", "text") if key in row]
        labels = [row[key] for key in ("id", "entry_id", "label", "intent") if key in row]
        if queries and labels and isinstance(queries[0], str) and isinstance(labels[0], str | None):
            yield place, queries[0], (labels[0] or "").strip()
        else:
            fix = 'Write one a line, as {"query": "...", "id": "..."}, with null for no entry.'
            what = "This line" if line else repr(stored)[:60]
            problems.append(Problem(place, f"{what} is not a case.", fix))


def _json_values(text: str) -> Iterator[tuple[int, object]]:
    """The items of one JSON list, which have no lines, or else each line's value."""
    whole = _parsed(text)
    if isinstance(whole, list):
        return ((0, item) for item in whole)
    return ((n, _parsed(line)) for n, line in enumerate(text.split("\n"), 1) if line.strip())


def _parsed(text: str) -> object:
    try:
        return json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        return None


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
        asking = [table.columns[at] for at in layout.roles["question"] + layout.roles["similar"]]
        labels = table.columns[(layout.roles["id"] + layout.roles["answer"])[0]]
        # A customer's message may run over lines, but an export has one question on each.
        several = "questions" in map(header_key, layout.header)
        for row in range(layout.start, len(labels)):
            first, *others = (column[row] for column in asking)
            questions = read_questions(first) if several else [first] * bool(first)
            questions += chain(*map(read_phrasings, others))
            yield from ((table.place(row), question, labels[row]) for question in questions)
            if labels[row] and not questions:
                problems.append(Problem(table.place(row), "This row has no question.", "Add one."))
