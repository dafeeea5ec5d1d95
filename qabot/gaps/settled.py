"""The messages that a reviewer has dealt with, so that they are not brought up again."""

from collections.abc import Set
from pathlib import Path

from qabot.folders import read_record, write_record
from qabot.source import Source

FORMAT = 1


def settled_marks(source: Source) -> frozenset[str]:
    return frozenset(read_record(_file(source), FORMAT).get("marks", ()))


def keep_settled(source: Source, marks: Set[str]) -> None:
    write_record(_file(source), FORMAT, {"marks": sorted(marks)})


def _file(source: Source) -> Path:
    return source.state / "settled.json"
