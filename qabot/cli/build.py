"""`qabot build`: compile a bank ahead of time."""

import time

import typer

from qabot.bot import Bot
from qabot.building.build import build as build_bank
from qabot.cli.options import BankOption, ConfigOption
from qabot.config import load_settings
from qabot.source import find_source
from qabot.terminal import counted, printable


def build(bank: BankOption = None, config: ConfigOption = None) -> None:
    """Compile a bank, and fit its reranker and its confidence to all that is now in it.

    Other commands build when they need to, but after a small edit they refit nothing.
    """
    settings = load_settings(config)
    source = find_source(bank, settings)
    started = time.monotonic()
    folder = build_bank(source, settings, refit=True)
    bot = Bot.open(folder, settings)
    entries = [entry for entry in bot.bank.entries if entry.enabled]
    questions = sum(len(entry.questions) for entry in entries)
    said = (
        f"Built {source.name} in {time.monotonic() - started:.1f} s: "
        f"{counted(len(entries), 'entry', 'entries')}, {counted(questions, 'question')}, "
        f"encoded by {bot.encoder.name}.\n{folder}"
    )
    typer.echo(printable(said))
