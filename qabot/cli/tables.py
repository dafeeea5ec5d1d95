"""Terminal tables whose cells are plain text, whatever they hold."""

from collections.abc import Collection, Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from qabot.terminal import printable


def plain_console() -> Console:
    return Console(markup=False, emoji=False, highlight=False)


def table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], numbers: Collection[int] = ()
) -> Table:
    """`numbers` are the positions of the columns to align on the right."""
    drawn = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    drawn.show_header = bool(headings)
    for column, heading in enumerate(headings):
        drawn.add_column(
            _cell(heading), justify="right" if column in numbers else "left", overflow="fold"
        )
    for row in rows:
        drawn.add_row(*map(_cell, row))
    return drawn


def _cell(value: object) -> Text:
    return Text(printable(str(value)))
