"""`qabot ask`: one question, or a stream of them."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

import qabot
from qabot.cli.options import (
    BankOption,
    ConfigOption,
    FilterOption,
    JsonOption,
    note_unknown_filters,
    parse_filters,
)
from qabot.errors import QabotError
from qabot.reply import Reply
from qabot.terminal import json_line, printable


def ask(
    text: Annotated[
        list[str], typer.Argument(help="The question, or - to read one from each line of stdin.")
    ],
    as_json: JsonOption = False,
    filters: FilterOption = None,
    session: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="With -, read the lines as one conversation."),
    ] = None,
    bank: BankOption = None,
    config: ConfigOption = None,
) -> None:
    """Print the reply to a question. The bank is built first if it has changed."""
    wanted, bot = parse_filters(filters), qabot.Bot.load(bank, config=config)
    note_unknown_filters(wanted, bot.bank)
    reply_to = partial(bot.ask, session=session, filters=wanted)
    if text == ["-"]:
        _ask_each_line(reply_to, as_json)
        return
    if session is not None:
        typer.echo("A session lasts for one run. Give - and a question a line.", err=True)
    reply = reply_to(" ".join(text))
    typer.echo(json_line(reply.to_json()) if as_json else "\n".join(reply_lines(reply)))


def reply_lines(reply: Reply) -> list[str]:
    """The text, then whatever comes with it. Options are numbered, so they can be picked."""
    lines = [reply.text]
    if reply.image:
        lines.append(f"  Image: {reply.image}")
    lines += [f"  {link.title}: {link.url}" for link in reply.links]
    lines += [f"  {number}. {option.title}" for number, option in enumerate(reply.options, 1)]
    if reply.handoff:
        lines.append("  (handed to a person)")
    return [printable(line) for line in lines]


def _ask_each_line(reply_to: Callable[[str], Reply], as_json: bool) -> None:
    """Line n of the output always belongs to line n of the input, even a refused one."""
    refused = False
    for number, line in enumerate(sys.stdin.buffer, 1):
        try:
            reply = reply_to(_decode(line))
        except QabotError as error:
            refused = True
            typer.echo(printable(f"stdin:{number}: {error}"), err=True)
            typer.echo(json_line({"error": str(error)}) if as_json else "")
        else:
            one_line = " ".join(" ".join(reply_lines(reply)).split())
            typer.echo(json_line(reply.to_json()) if as_json else one_line)
    if refused:
        raise typer.Exit(1)


def _decode(line: bytes) -> str:
    try:
        return line.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise QabotError("The line's text encoding is not UTF-8. Save the file as UTF-8.") from None
