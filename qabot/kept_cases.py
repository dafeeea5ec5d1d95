"""The labelled questions kept for a bank, so that its calibration outlasts edits."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from qabot.bank import Bank
from qabot.cases import Case
from qabot.folders import locked, read_record, write_record
from qabot.source import Source
from qabot.terminal import json_line
from qabot.text.normalise import exact_key

FORMAT = 1


def kept_cases(source: Source) -> list[Case]:
    return [Case(*case) for case in read_record(cases_file(source), FORMAT).get("cases", ())]


def kept_precision(source: Source) -> float | None:
    """The share of answers that the team asked to be right."""
    return read_record(cases_file(source), FORMAT).get("precision")


def keep_cases(source: Source, cases: Iterable[Case], precision: float | None = None) -> None:
    """Add to what is kept. A question's newest label replaces its older one."""
    with locked(source.state):
        merged = {exact_key(case.query): case for case in [*kept_cases(source), *cases]}
        _write(source, merged.values(), precision or kept_precision(source))


def drop_cases(source: Source, queries: Iterable[str]) -> None:
    unwanted = set(map(exact_key, queries))
    with locked(source.state):
        kept = kept_cases(source)
        left = [case for case in kept if exact_key(case.query) not in unwanted]
        if left != kept:
            _write(source, left, kept_precision(source))


def cases_as_jsonl(source: Source, bank: Bank) -> str:
    """As `read_cases` takes them, and so without those whose entry has gone."""
    cases = (case for case in kept_cases(source) if case.id is None or case.id in bank.by_id)
    return "".join(json_line(asdict(case)) + "\n" for case in cases)


def cases_file(source: Source) -> Path:
    return source.state / "cases.json"


def _write(source: Source, cases: Iterable[Case], precision: float | None) -> None:
    record = {"precision": precision, "cases": [(case.query, case.id) for case in cases]}
    write_record(cases_file(source), FORMAT, record)
