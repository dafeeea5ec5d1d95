"""`qabot calibrate`: fit confidence, and perhaps the threshold, to labelled questions."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from qabot.bank.reading import read_bank
from qabot.building.calibrate import calibrate as calibrate_bank
from qabot.cases import read_cases
from qabot.cli.options import BankOption, ConfigOption, JsonOption
from qabot.config import load_settings
from qabot.errors import QabotError
from qabot.evaluation.limits import parse_share
from qabot.source import find_source
from qabot.terminal import json_line, printable


def calibrate(
    cases: Annotated[Path, typer.Argument(help="Questions, each with the id of its entry.")],
    precision: Annotated[
        str | None,
        typer.Option(
            metavar="SHARE", help="Pick the threshold at which this share of answers is right."
        ),
    ] = None,
    as_json: JsonOption = False,
    bank: BankOption = None,
    config: ConfigOption = None,
) -> None:
    """Fit the bot's confidence to labelled questions.

    The questions are kept, so the fit survives later edits to the bank.
    """
    wanted = None if precision is None else parse_share(precision, "--precision")
    settings = load_settings(config)
    if wanted is not None and settings.threshold is not None:
        raise QabotError(
            f"`threshold` in {settings.config_file} would override the one that --precision "
            "picks. Remove it, and run this again."
        )
    source = find_source(bank, settings)
    labelled = read_cases(cases, read_bank(source.path, settings), settings)
    fitted = calibrate_bank(source, settings, labelled, wanted)
    if as_json:
        typer.echo(json_line(asdict(fitted)))
    else:
        said = (
            f"Calibrated {source.name} on {fitted.cases:,} labelled questions.\n"
            f"Calibration error: {fitted.error_before:.3f} before, {fitted.error_after:.3f} now.\n"
            f"At the threshold of {fitted.threshold:.2f}, {fitted.answered_share:.0%} of them "
            "are answered"
        )
        if fitted.precision is not None:
            said += f", and {fitted.precision:.0%} of those answers are right"
        said += ".\nThese are the questions it was fitted to: check with `qabot eval` on others."
        typer.echo(printable(said))
    if wanted is not None and (fitted.precision or 0) < wanted:
        typer.echo(f"No threshold makes {wanted:.1%} of the answers right.", err=True)
