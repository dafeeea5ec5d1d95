"""The labelled questions kept for a bank, so that its calibration outlasts edits."""

from collections.abc import Iterable
from pathlib import Path

from qabot.cases import Case
from qabot.folders import locked, read_record, write_record
from qabot.source import Source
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
        record = {
            "precision": precision or kept_precision(source),
            "cases": [(case.query, case.id) for case in merged.values()],
        }
        write_record(cases_file(source), FORMAT, record)


def cases_file(source: Source) -> Path:
    return source.state / "cases.json"
