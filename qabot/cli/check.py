"""`qabot check`: lint a bank, with an exit code for CI."""

import os
import re
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from qabot.bank import Bank
from qabot.bank.reading import read_bank
from qabot.cli.options import BankOption, ConfigOption, JsonOption
from qabot.config import load_settings
from qabot.errors import FileError, Problem
from qabot.evaluation import checks
from qabot.settings import Settings
from qabot.source import Source, find_source
from qabot.terminal import counted, json_line, printable

_COLOURS = {"error": "red", "warning": "yellow", "hint": "cyan"}


def check(
    strict: Annotated[bool, typer.Option("--strict", help="Fail on hints too.")] = False,
    quick: Annotated[
        bool, typer.Option("--quick", help="Check the files only, with no model.")
    ] = False,
    as_json: JsonOption = False,
    bank: BankOption = None,
    config: ConfigOption = None,
) -> None:
    """Find mistakes and weak spots in a bank. Exits with 1 on an error or a warning.

    An **error** stops the bank loading. A **warning** means it does not do what it seems to say.
    A **hint** would make it match better.
    """
    settings = load_settings(config)
    source = find_source(bank, settings)
    found: dict[str, list[Problem]] = {level: [] for level in _COLOURS}
    try:
        read = read_bank(source.path, settings)
    except FileError as error:
        found["error"] += error.problems
    else:
        found["warning"] += [*read.warnings, *checks.contradictions(read)]
        found["warning"] += checks.broken_follow_ups(read)
        found["hint"] += [*checks.repeats(read), *([] if quick else _weak(read, source, settings))]
    passed = not (found["error"] or found["warning"] or (strict and found["hint"]))
    if as_json:
        problems = [_to_json(level, problem) for level in found for problem in found[level]]
        typer.echo(json_line({"bank": source.name, "passed": passed, "problems": problems}))
    else:
        _show(source.name, found)
    raise typer.Exit(0 if passed else 1)


def _weak(bank: Bank, source: Source, settings: Settings) -> list[Problem]:
    from qabot.bot import Bot
    from qabot.building.build import build
    from qabot.evaluation.self_test import held_out, without_their_entry

    bot = Bot.open(build(source, settings), settings)
    tested = held_out(bot)
    confused = checks.confused_entries(bank, tested, without_their_entry(bot, tested))
    return [*checks.too_long(bank, bot.encoder.is_too_long), *confused]


def _to_json(level: str, problem: Problem) -> dict[str, object]:
    return {"level": level, **asdict(problem.place), "cause": problem.cause, "fix": problem.fix}


def _show(name: str, found: dict[str, list[Problem]]) -> None:
    for level, problems in found.items():
        label = typer.style(f"{level}:", fg=_COLOURS[level], bold=True)
        for problem in problems:
            place, said = str(problem.place), f"{problem.cause} {problem.fix}".strip()
            typer.echo(f"{_short(place)}: {label} {_short(said)}")
    counts = [counted(len(problems), level) for level, problems in found.items() if problems]
    typer.echo(printable(f"{name}: {', '.join(counts) or 'no problems found'}."))


def _short(text: str) -> str:
    """With paths from the current folder, as an editor or a CI log links them."""
    here = re.escape(f"{Path.cwd()}{os.sep}")
    # Only where a path starts: /app is also a part of /srv/app/faq.yml.
    return printable(re.sub(rf"(?<![^\s(]){here}", "", text))
