"""The options that commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from qabot.errors import QabotError
from qabot.terminal import printable
from qabot.text.normalise import normalise

if TYPE_CHECKING:
    from qabot.bank import Bank

BankOption = Annotated[
    str | None,
    typer.Option(
        "--bank",
        "-b",
        metavar="PATH_OR_NAME",
        help="A bank's file or folder, or its name in the config. Or set QABOT_BANK.",
    ),
]
ConfigOption = Annotated[
    Path | None,
    typer.Option(
        "--config",
        "-c",
        metavar="FILE",
        help="The settings file, by default qabot.yml or config.yml. Or set QABOT_CONFIG.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs to read.")]
FilterOption = Annotated[
    list[str] | None,
    typer.Option(
        "--filter",
        "-f",
        metavar="KEY=VALUE",
        help="Leave out entries whose metadata says otherwise. May be repeated.",
    ),
]


def parse_filters(pairs: list[str] | None) -> dict[str, list[str]]:
    """A key given twice accepts either value."""
    filters: dict[str, list[str]] = {}
    for pair in pairs or ():
        key, _, value = (part.strip() for part in pair.partition("="))
        if not key or not value:
            raise QabotError(f"--filter {pair} needs a key and a value, as in --filter region=eu.")
        filters.setdefault(key, []).append(value)
    return filters


def note_unknown_filters(filters: dict[str, list[str]], bank: "Bank") -> None:
    """A misspelt key leaves nothing out, and the replies would not show it."""
    known = {key for entry in bank.entries for key in entry.metadata} if filters else set()
    for key in filters:
        if normalise(key) not in map(normalise, known):
            note = f"No entry has the metadata `{key}`, so that filter does nothing."
            keys = f" The bank has: {', '.join(sorted(known))}." if known else ""
            typer.echo(printable(note + keys), err=True)
