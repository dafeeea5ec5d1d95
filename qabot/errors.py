"""Mistakes a user can fix. The command line prints them without a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass


class QabotError(Exception):
    """Something the user can put right; the message says what and how."""


@dataclass(frozen=True, slots=True)
class Place:
    """A line of a file, or a row of a sheet. Line 0 means the file as a whole."""

    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True, slots=True)
class Problem:
    """What is wrong, where, and how to fix it."""

    place: Place
    cause: str
    fix: str = ""

    def __str__(self) -> str:
        said = f"{self.cause} {self.fix}".strip()
        return f"{self.place}: {said}" if self.place.file else said


class FileError(QabotError):
    """Every problem found in one reading of the user's files."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
