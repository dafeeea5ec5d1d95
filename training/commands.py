"""`qabot train` and `qabot pretrain`."""

import math
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer

from qabot.bank.reading import read_bank
from qabot.cases import read_cases
from qabot.cli.options import BankOption, ConfigOption
from qabot.cli.tables import plain_console, table
from qabot.config import load_settings
from qabot.errors import QabotError
from qabot.source import Source, absolute, find_source
from qabot.terminal import printable
from qabot.trained import revert as forget_training
from qabot.trained import trained_for
from qabot.training.ranking.plan import Loss, Negatives, Plan
from qabot.training.request import STAGES, Request, chosen

if TYPE_CHECKING:
    from qabot.training.judging import Marks
    from qabot.training.recipe import Report

_MATCHER = "With --matcher"
Docs = Annotated[
    list[Path] | None,
    typer.Option(metavar="PATH", help="Markdown, HTML, text or JSONL to learn from. Repeatable."),
]
Encoder = Annotated[
    str | None, typer.Option(metavar="NAME_OR_DIR", help="The model to start from.")
]
Steps = Annotated[int | None, typer.Option(min=1, help="Steps to take, in place of the usual.")]
Rate = Annotated[float | None, typer.Option(min=1e-9, max=1, help="The learning rate.")]
Minutes = Annotated[float | None, typer.Option(min=0.01, help="Cut training to about this long.")]
Seed = Annotated[
    int, typer.Option(min=0, max=2**32 - 1, help="The same seed gives the same model.")
]


def train(
    bank: BankOption = None,
    docs: Docs = None,
    cases: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Labelled questions to learn from too.")
    ] = None,
    stages: Annotated[
        str | None,
        typer.Option(metavar="A,B", help=f"Keep these whatever they score: {', '.join(STAGES)}."),
    ] = None,
    encoder: Encoder = None,
    steps: Steps = None,
    rate: Rate = None,
    minutes: Minutes = None,
    seed: Seed = 0,
    revert: Annotated[bool, typer.Option("--revert", help="Go back to untrained.")] = False,
    matcher: Annotated[
        str | None, typer.Option(metavar="NAME", help="Train this matcher, not the encoder.")
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(help="Pairs, clicks or dialogues, not the bank.", rich_help_panel=_MATCHER),
    ] = None,
    loss: Annotated[Loss | None, typer.Option(rich_help_panel=_MATCHER)] = None,
    negatives: Annotated[Negatives | None, typer.Option(rich_help_panel=_MATCHER)] = None,
    epochs: Annotated[int | None, typer.Option(min=1, rich_help_panel=_MATCHER)] = None,
    config: ConfigOption = None,
) -> None:
    """Adapt the encoder to a bank, and keep only the stages that help on held-out questions.

    From then on every command uses the result for that bank. If it is stopped, run it again and
    it goes on from where it was.
    """
    for_encoder = {
        "docs": docs,
        "cases": cases,
        "stages": stages,
        "encoder": encoder,
        "steps": steps,
        "revert": revert,
    }
    for_matcher = {"data": data, "loss": loss, "negatives": negatives, "epochs": epochs}
    for option, given in (for_encoder if matcher else for_matcher).items():
        if given:
            raise QabotError(f"--{option} {'does not go with' if matcher else 'needs'} --matcher.")
    settings = load_settings(config)
    source, seconds = find_source(bank, settings), 60 * (minutes or math.inf)
    if revert:
        _revert(source)
    elif matcher:
        from qabot.training.ranking.commands import train_matcher

        plan = Plan(loss, rate, epochs, negatives or "random", seconds, seed)
        train_matcher(matcher, source, settings, data, plan)
    else:
        names = chosen(stages, STAGES, "--stages")
        request = Request(names, _paths(docs), _model(encoder), steps, rate, seconds, seed)
        labelled = read_cases(cases, read_bank(source.path, settings), settings) if cases else []
        from qabot.training import recipe

        if report := recipe.train(source, settings, request, labelled):
            _show(report, source)


def pretrain(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the model.")],
    docs: Docs = None,
    bank: BankOption = None,
    tasks: Annotated[
        str,
        typer.Option(
            metavar="A,B",
            help="Any mix of ict, bfs, wlp, cross-thought and cross-thought-unguided, and of "
            "Cross-Thought's heads: answer-ranking and pair-classification.",
        ),
    ] = "ict",
    encoder: Encoder = None,
    steps: Steps = None,
    rate: Rate = None,
    minutes: Minutes = None,
    seed: Seed = 0,
    config: ConfigOption = None,
) -> None:
    """Pre-train an encoder on documents, a bank's answers, or both, with no labels.

    It writes a sentence-transformers folder and changes no bot. If it is stopped, run it again and
    it goes on from where it was.
    """
    settings, out, paths = load_settings(config), absolute(out), _paths(docs)
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise QabotError(f"{out} already exists. Choose a new folder with --out.")
    answers = read_bank(find_source(bank, settings).path, settings) if bank or not docs else None
    from qabot.training.pretraining import pretrain as pretraining
    from qabot.training.pretraining.tasks import TASKS

    names = chosen(tasks, TASKS, "--tasks") or ("ict",)
    request = Request(names, paths, _model(encoder), steps, rate, 60 * (minutes or math.inf), seed)
    if pretraining.pretrain(out, answers, settings, request):
        _say(f"Wrote {out}, with its loss curves in {pretraining.CURVES_FILE}.")
        _say(f"To see whether it helps a bank: qabot train --encoder {out}")


def _paths(docs: list[Path] | None) -> tuple[Path, ...]:
    for path in docs or ():
        if not path.exists():
            raise QabotError(f"There is no file or folder at {path}. Check --docs.")
    return tuple(map(absolute, docs or ()))


def _model(name: str | None) -> str | None:
    return str(absolute(name)) if name and absolute(name).is_dir() else name


def _revert(source: Source) -> None:
    if trained := trained_for(source):
        forget_training(source)
        _say(f"{source.name} is untrained again. Its trained model is still in {trained.encoder}.")
    else:
        _say(f"{source.name} has not been trained.")


def _show(report: "Report", source: Source) -> None:
    from qabot.reports import page
    from qabot.training.curves import write_curves

    if not report.trials:
        _say(f"Nothing was trained, so {source.name} is as it was.")
        return
    headings = ["Stage", "Top-1", "Ranking loss", "Confidence loss", "If no answer", ""]
    numbers = (1, 2, 3, 4)
    rows = [
        [trial.title, *_cells(trial.marks), ("kept" if trial.kept else "dropped") if number else ""]
        for number, trial in enumerate(report.trials)
    ]
    before = report.trials[0].marks
    summary = (
        f"On {len(before.losses):,} held-out questions ({len(before.right):,} with an answer):"
        if before.losses
        else "No question could be held out, so these stages are unchecked:"
    )
    _say(summary)
    plain_console().print(table(headings, rows, numbers))
    if report.adopted:
        _say(f"\n{source.name} now uses {report.adopted.encoder}.")
        _say("`qabot train --revert` goes back.")
    else:
        _say(f"\nNo stage clearly helped, so {source.name} is as it was.")
    file = source.state / "training.html"
    above = page.paragraph(summary), page.table(headings, rows, numbers)
    write_curves(file, f"Training of {source.name}", report.curves, *above)
    _say(f"Loss curves: {file}")


def _cells(marks: "Marks") -> list[str]:
    losses = (marks.ranking_losses, marks.losses, marks.stray_losses)
    shares = [f"{fmean(marks.right):.1%}" if marks.right else "-"]
    return shares + [f"{fmean(column):.3f}" if column else "-" for column in losses]


def _say(text: str) -> None:
    typer.echo(printable(text))
