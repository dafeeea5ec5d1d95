"""`qabot gaps`."""

import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from qabot.bank import Bank
from qabot.bank.reading import read_bank
from qabot.bot import Bot
from qabot.cli.options import BankOption, ConfigOption, JsonOption
from qabot.config import load_settings
from qabot.connectors.console.logged import Logged
from qabot.connectors.storage.database import Database
from qabot.connectors.storage.query_log import DAY
from qabot.gaps.finding import MOST_ANSWERED, Gap, GapFinder
from qabot.gaps.messages import Asked, Message, tally
from qabot.gaps.settled import settled_marks
from qabot.kept_cases import cases_as_jsonl
from qabot.settings import Settings
from qabot.source import Source, find_source
from qabot.terminal import json_line, printable
from qabot.user_files import read_lines

MESSAGES_SHOWN = 4


def gaps(
    messages: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Read past customer messages, one a line, not the log."),
    ] = None,
    days: Annotated[
        float | None, typer.Option(min=0, help="Read only the log's last days.")
    ] = None,
    limit: Annotated[
        int, typer.Option(min=1, help="Look at this many different messages, commonest first.")
    ] = 10_000,
    top: Annotated[int, typer.Option(min=1, help="Groups to show. --json has all.")] = 20,
    cases: Annotated[
        bool, typer.Option("--cases", help="Print the kept labelled cases, for `qabot eval`.")
    ] = False,
    as_json: JsonOption = False,
    bank: BankOption = None,
    config: ConfigOption = None,
) -> None:
    """Group what the bot missed by meaning, and say what each group needs.

    It reads the fallbacks, clarifications and thumbs-down that `qabot serve` logged, and leaves
    out what the bank now answers and what was dealt with in the console.
    """
    settings = load_settings(config)
    source = find_source(bank, settings)
    if cases:
        typer.echo(cases_as_jsonl(source, read_bank(source.path, settings)), nl=False)
        return
    answered: list[Message] = []
    if messages:
        asked = tally(map(Asked, read_lines(messages, settings.encoding)))
    else:
        asked, answered = _logged(source, settings, days, limit)
    bot = Bot.load(source.path, settings=settings)
    found = GapFinder(bot).find(asked[:limit], settled_marks(source), answered)
    if as_json:
        typer.echo(json_line([gap.to_json(bot.bank) for gap in found]))
    else:
        _show(found, top, bot.bank)
    if len(asked) > limit:
        said = f"Only the {limit:,} commonest messages were read. --limit reads more."
        typer.echo(said, err=True)
    elif not asked and not messages:
        said = f"The log has no misses for {source.name}. Before launch, use --messages FILE."
        typer.echo(printable(said), err=True)


def _logged(
    source: Source, settings: Settings, days: float | None, limit: int
) -> tuple[list[Message], list[Message]]:
    since = 0 if days is None else time.time() - days * DAY
    with closing(Database.from_settings(settings)) as database:
        log = Logged(database, source.name)
        # Spellings of one message are merged afterwards, so more are read than are wanted.
        return log.missed(texts=5 * limit, since=since), log.answered(MOST_ANSWERED)


def _show(found: Sequence[Gap], top: int, bank: Bank) -> None:
    for gap in found[:top]:
        typer.secho(printable(f"{gap.count:>5,}×  {_heading(gap, bank)}"), bold=True)
        for message in gap.messages[:MESSAGES_SHOWN]:
            times = f"  ({message.times:,}×)" if message.times > 1 else ""
            typer.echo(printable(f"        {message.text}{times}"))
        if more := len(gap.messages[MESSAGES_SHOWN:]):
            typer.secho(f"        and {more:,} more", dim=True)
        typer.echo()
    missing = sum(gap.kind == "missing" for gap in found)
    said = f"Gaps: {missing:,} missing, {len(found) - missing:,} of phrasing."
    cut = f" The {top} largest are shown." if len(found) > top else ""
    typer.echo(said + cut if found else "No gaps.")


def _heading(gap: Gap, bank: Bank) -> str:
    notes = [f"picked {one.id} {one.picks:,}×" for one in gap.suggestions if one.picks]
    notes += [f"rated {one.id} down {one.dislikes:,}×" for one in gap.suggestions if one.dislikes]
    customers = f"  [customers {', '.join(notes)}]" if notes else ""
    if gap.kind == "missing":
        return f"Missing entry{customers}"
    entry = bank.by_id[gap.suggestions[0].id]
    return f"New phrasing of {entry.id}: {entry.title}{customers}"
