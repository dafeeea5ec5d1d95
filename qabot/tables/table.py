"""One sheet, whatever kind of file it came from."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from qabot.errors import Place, Problem
from qabot.text.normalise import normalise
from qabot.user_files import refusal

MAX_CELLS = 10_000_000
MAX_COLUMNS = 2_000
# How far down a header may stand, below a title and instructions.
HEADER_ROWS = 30
_ASIDE = re.compile(r"[(（\[【].*?[)）\]】]|\n.*", re.DOTALL)
_NOT_LETTERS = re.compile(r"[\W\d_]+")


@dataclass
class Table:
    """Columns of equal length. Each cell is its text as shown, without outer spaces."""

    file: str
    name: str
    columns: list[list[str]]
    lines: Sequence[int]
    # Where cells are told apart by a character, an unquoted one splits a cell in two.
    delimiter: str = ""
    hyperlinks: dict[tuple[int, int], str] = field(default_factory=dict)

    def place(self, row: int) -> Place:
        return Place(self.file, self.lines[row])

    def row(self, row: int) -> list[str]:
        return [column[row] for column in self.columns]

    def top(self) -> list[int]:
        """The first rows that are not empty."""
        rows = (at for at, cells in enumerate(zip(*self.columns, strict=True)) if any(cells))
        return [at for _, at in zip(range(HEADER_ROWS), rows, strict=False)]


def read_tables(
    path: Path, encoding: str, is_header: Callable[[str], object]
) -> tuple[list[Table], list[Problem]]:
    """The file's sheets, and what was left out of them. `is_header` knows a header's cell."""
    from qabot.tables import delimited, workbook

    if workbook.is_workbook(path):
        return workbook.read_workbook(path)
    return [delimited.read_delimited(path, encoding, is_header)], []


def check_size(file: str, rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS or columns > MAX_COLUMNS:
        cause = f"{rows:,} rows by {columns:,} columns is over the limit of {MAX_CELLS:,} cells"
        cause += f" or {MAX_COLUMNS:,} columns."
        raise refusal(file, cause, "Delete stray cells far from the table, or split it.")


def header_key(cell: str) -> str:
    """A header's letters alone: `*Question 2 (optional)` is `question`."""
    return _NOT_LETTERS.sub("", normalise(_ASIDE.sub("", cell[:200])))


def column_letter(column: int) -> str:
    more, letter = divmod(column, 26)
    return (column_letter(more - 1) if more else "") + chr(ord("A") + letter)


def column_number(letters: str) -> int:
    """The inverse of `column_letter`."""
    return sum(26**power * (ord(c) - ord("A") + 1) for power, c in enumerate(letters[::-1])) - 1
