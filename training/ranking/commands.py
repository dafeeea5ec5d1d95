"""`qabot compare`, and `qabot train --matcher`."""

import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from qabot.bank.reading import read_bank
from qabot.building.fitting import default_encoder
from qabot.cli.options import BankOption, ConfigOption, JsonOption
from qabot.cli.tables import plain_console, table
from qabot.config import load_settings
from qabot.errors import QabotError
from qabot.kept_cases import kept_cases
from qabot.ranking.plugins import matcher_folder
from qabot.reports.output import prepare_output
from qabot.reports.page import PAGE_START
from qabot.settings import Settings
from qabot.source import Source, find_source
from qabot.terminal import json_line, printable
from qabot.training.matchers import class_of, create
from qabot.training.ranking import report as reports
from qabot.training.ranking.banks import BankExamples
from qabot.training.ranking.examples import answerable
from qabot.training.ranking.files import read_splits
from qabot.training.ranking.plan import Loss, Negatives, Plan
from qabot.training.ranking.plug_in import question_key
from qabot.training.ranking.storage import save
from qabot.training.ranking.trials import Trial, encoder_for, run_trial

QUICK_MATCHERS = "bm25,dssm,knrm,ir-transformer,dual-encoder,cross-encoder"
# Of a matcher's share of the time. The rest is for checks on dev and for scoring.
TRAINING_SHARE = 0.6
_MORE_QUESTIONS = (
    "Give entries several questions each, or add labelled ones with `qabot calibrate`."
)


def compare(
    matchers: Annotated[
        str, typer.Option(metavar="A,B", help="Names, or package.module:Class.")
    ] = QUICK_MATCHERS,
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE_OR_DIR",
            help="Candidate lists, labelled pairs, a click log or dialogues, as JSON Lines.",
        ),
    ] = None,
    minutes: Annotated[float, typer.Option(min=0.01, help="The time to share among them.")] = 10,
    loss: Annotated[Loss | None, typer.Option(help="By default, each matcher's own.")] = None,
    negatives: Annotated[
        Negatives, typer.Option(help="How a neural matcher's wrong replies are chosen.")
    ] = "random",
    epochs: Annotated[
        int | None,
        typer.Option(min=0, help="By default, each matcher's own. 0 scores it as it comes."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31 - 1)] = 0,
    k: Annotated[int, typer.Option("--k", "-k", min=1, help="The depth of NDCG.")] = 5,
    keep_unanswerable: Annotated[
        bool,
        typer.Option("--keep-unanswerable", help="Count questions with no right candidate, as 0."),
    ] = False,
    as_json: JsonOption = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write charts of the results.")
    ] = None,
    bank: BankOption = None,
    config: ConfigOption = None,
) -> None:
    """Train matchers on a bank, or on `--data`, and score them on questions they have not seen."""
    ends = time.monotonic() + 60 * minutes
    names = _checked(matchers)
    if data and bank:
        raise QabotError("Give --data or --bank, not both.")
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise QabotError(f"The report is a web page. Name a file that ends in .html, not {report}.")
    prepare_output(report, PAGE_START)
    settings = load_settings(config)
    plan = Plan(loss=loss, epochs=epochs, negatives=negatives, seed=seed)

    trials, insights = [], []
    if data:
        splits = read_splits(data)
        encoder = settings.encoder or encoder_for(splits)
        splits = splits if keep_unanswerable else replace(splits, test=answerable(splits.test))
    else:
        source = find_source(bank, settings)
        bot = BankExamples(read_bank(source.path, settings), settings)
        splits, encoder = bot.splits(kept_cases(source)), bot.encoder
        if not splits.test:
            raise QabotError(
                f"{source.name} has no question to spare for a test. {_MORE_QUESTIONS}"
            )
        trials.append(run_trial(bot, splits, plan, k))

    for done, name in enumerate(names):
        typer.echo(printable(f"{name} ({done + 1} of {len(names)})"), err=True)
        matcher = create(name, encoder, seed)
        share = max(ends - time.monotonic(), 1e-3) / (len(names) - done)
        trials.append(run_trial(matcher, splits, replace(plan, seconds=TRAINING_SHARE * share), k))
        insights += reports.insights(matcher, splits.test) if report else []

    trials.sort(key=lambda trial: -trial.metrics.map)
    if as_json:
        typer.echo(json_line([trial.to_json() for trial in trials]))
    else:
        _show(trials)
    if report:
        page = reports.report(str(data or source.name), trials, insights)
        report.write_text(page, encoding="utf-8", errors="replace")
        typer.echo(printable(f"Wrote {report}."), err=True)


def train_matcher(
    name: str, source: Source, settings: Settings, data: Path | None, plan: Plan
) -> None:
    """Train one for a bank, on its questions or on `data`, and keep it in the bank's state."""
    class_of(name)
    bank, labelled = read_bank(source.path, settings), kept_cases(source)
    own = {question_key(question) for entry in bank.entries for question in entry.questions}
    own |= {question_key(case.query) for case in labelled}
    trials = []
    if data:
        splits = read_splits(data)
        splits = replace(splits, test=answerable(splits.test))
    else:
        bot = BankExamples(bank, settings)
        splits = bot.splits(labelled)
        trials += [run_trial(bot, splits, plan)] if splits.test else []

    matcher = create(name, settings.encoder or default_encoder(bank), plan.seed)
    if splits.test:
        _show([*trials, run_trial(matcher, splits, plan)])
    else:
        matcher.fit(splits, plan)
        typer.echo(f"No question is left to weigh it by, so it has no say yet. {_MORE_QUESTIONS}")
    seen = {question_key(example.query) for example in [*splits.train, *splits.dev]}
    folder = matcher_folder(source.state, name)
    save(matcher, folder, seen & own)
    typer.echo(printable(f"Saved in {folder}."))
    if name not in settings.matchers:
        typer.echo(printable(f"To put it to work, add `matchers: [{name}]` to config.yml."))


def _checked(matchers: str) -> list[str]:
    names = list(dict.fromkeys(name.strip() for name in matchers.split(",") if name.strip()))
    for name in names or [""]:
        class_of(name)
    return names


def _show(trials: Sequence[Trial]) -> None:
    headings, rows = reports.results(trials)
    plain_console().print(table(headings, rows, numbers=range(1, len(headings))))
    typer.echo(reports.basis(trials))
