"""`qabot calibrate`: fit confidence, and perhaps the threshold, to labelled questions."""

import time
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from qabot.bank.reading import read_bank
from qabot.bot import Bot
from qabot.building.calibrate import calibrate as calibrate_bank
from qabot.building.threshold import within_reach
from qabot.cases import Case, read_cases
from qabot.cli.options import BankOption, ConfigOption, JsonOption
from qabot.config import load_settings
from qabot.errors import QabotError
from qabot.evaluation.limits import parse_share
from qabot.folders import locked
from qabot.kept_cases import cases_file, kept_cases
from qabot.source import Source, find_source
from qabot.terminal import counted, json_line, printable
from qabot.text.normalise import exact_key


def calibrate(
    cases: Annotated[
        Path | None, typer.Argument(help="Questions, each with the id of its entry.")
    ] = None,
    precision: Annotated[
        str | None,
        typer.Option(
            metavar="SHARE", help="Pick the threshold at which this share of answers is right."
        ),
    ] = None,
    reset: Annotated[
        bool, typer.Option("--reset", help="Undo: set aside the kept questions and the precision.")
    ] = False,
    as_json: JsonOption = False,
    bank: BankOption = None,
    config: ConfigOption = None,
) -> None:
    """Fit the bot's confidence to labelled questions.

    The questions are kept, so the fit survives later edits to the bank.
    """
    if reset == (cases is not None) or (reset and precision):
        raise QabotError("Give either a file of labelled questions, or --reset by itself.")
    wanted = None if precision is None else parse_share(precision, "--precision")
    settings = load_settings(config)
    if wanted is not None and settings.threshold is not None:
        raise QabotError(
            f"`threshold` in {settings.config_file} would override the one that --precision "
            "picks. Remove it, and run this again."
        )
    source = find_source(bank, settings)
    if cases is None:
        typer.echo(printable(_reset(source)))
        return
    labelled = read_cases(cases, read_bank(source.path, settings), settings)
    if wanted is not None:
        bot = Bot.load(source.path, settings=settings)
        _check_reachable(wanted, bot, [*kept_cases(source), *labelled])
    fitted = calibrate_bank(source, settings, labelled, wanted)
    if as_json:
        typer.echo(json_line(asdict(fitted)))
    else:
        said = (
            f"Calibrated {source.name} on {counted(fitted.cases, 'labelled question')}.\n"
            f"Calibration error: {fitted.error_before:.3f} before, {fitted.error_after:.3f} now.\n"
            f"At the threshold of {fitted.threshold:.2f}, {fitted.answered_share:.0%} of them "
            "are answered"
        )
        if fitted.precision is not None:
            said += f", and {fitted.precision:.0%} of those answers are right"
        said += ".\nThese are the questions it was fitted to: check with `qabot eval` on others."
        typer.echo(printable(said))


def _check_reachable(wanted: float, bot: Bot, cases: list[Case]) -> None:
    """Refuse before anything is kept: a build would settle for less than was asked."""
    newest = {exact_key(case.query): case for case in cases}
    best, _ = within_reach(bot.engine, list(newest.values()), wanted)
    if best < wanted:
        raise QabotError(
            f"No threshold makes {wanted:.1%} of the answers right: the best is {best:.1%}. "
            "Nothing was changed. Ask for less, or see what goes wrong with `qabot eval`."
        )


def _reset(source: Source) -> str:
    file = cases_file(source)
    if not file.exists():
        return f"{source.name} has no kept questions, so there is nothing to undo."
    aside = file.with_stem(f"{file.stem}-until-{time.strftime('%Y%m%d-%H%M%S')}")
    with locked(source.state):
        file.rename(aside)
    return f"{source.name} calibrates itself again. Its labelled questions were moved to {aside}."
