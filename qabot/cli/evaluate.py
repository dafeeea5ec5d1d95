"""`qabot eval`: score the bot, and say what changed."""

from pathlib import Path
from typing import Annotated

import typer

from qabot.bot import Bot
from qabot.building.held_out import MOST_PROBES
from qabot.cases import Case, not_among, read_cases
from qabot.cli.options import (
    BankOption,
    ConfigOption,
    FilterOption,
    JsonOption,
    note_unknown_filters,
    parse_filters,
)
from qabot.cli.tables import plain_console, table
from qabot.config import load_settings
from qabot.errors import QabotError
from qabot.evaluation import wording
from qabot.evaluation.limits import parse_limit
from qabot.evaluation.metrics import Outcome, confusions
from qabot.evaluation.report import report as html_report
from qabot.evaluation.runs import Changes, Run, ask_cases, compare, read_run
from qabot.evaluation.self_test import held_out, without_their_entry
from qabot.kept_cases import kept_cases
from qabot.reports.output import prepare_output
from qabot.reports.page import PAGE_START
from qabot.source import Source, find_source
from qabot.terminal import counted, json_line, printable

ROWS_SHOWN = 8
_RUN_START = '{"format": '


def evaluate(
    cases: Annotated[
        Path | None,
        typer.Argument(help="Questions, each with the id of its entry, or none if out of scope."),
    ] = None,
    as_json: JsonOption = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write charts and every failure.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE.json", help="Save this run, for --against.")
    ] = None,
    against: Annotated[
        Path | None, typer.Option(metavar="FILE.json", help="Show what changed since that run.")
    ] = None,
    fail_under: Annotated[
        list[str] | None,
        typer.Option(metavar="LIMIT", help="Exit with 1 below this: 0.9 for top1, or mcc=0.6."),
    ] = None,
    fail_over: Annotated[
        list[str] | None,
        typer.Option(metavar="LIMIT", help="Exit with 1 above this: 0.05 for wrong, or ece=0.1."),
    ] = None,
    filters: FilterOption = None,
    bank: BankOption = None,
    config: ConfigOption = None,
) -> None:
    """Score the bot on labelled questions. With none, the bank is tested on its own questions."""
    limits = [parse_limit(text, "under") for text in fail_under or ()]
    limits += [parse_limit(text, "over") for text in fail_over or ()]
    wanted, settings = parse_filters(filters), load_settings(config)
    source = find_source(bank, settings)
    prepare_output(save, _RUN_START)
    prepare_output(report, PAGE_START)
    if save and report and save.resolve() == report.resolve():
        raise QabotError("--save and --report need a file each.")
    earlier = read_run(against) if against else None

    run = _run(Bot.load(source.path, settings=settings), source, cases, wanted)
    changes = compare(earlier, run) if earlier else None

    if save:
        save.write_text(json_line(run.to_json()) + "\n", encoding="utf-8")
    if report:
        report.write_text(html_report(run, changes), encoding="utf-8", errors="replace")
    if as_json:
        typer.echo(json_line(run.to_json() | ({"changes": changes.to_json()} if changes else {})))
    else:
        _show(run, changes)
    for written in filter(None, (save, report)):
        typer.echo(f"Wrote {written}.", err=True)
    if breaches := [breach for limit in limits if (breach := limit.breach(run.scores))]:
        raise QabotError("\n".join(f"Failed: {breach}" for breach in breaches))


def _run(bot: Bot, source: Source, file: Path | None, filters: dict[str, list[str]]) -> Run:
    if file:
        cases = read_cases(file, bot.bank, bot.settings)
        _warn_if_seen(cases, bot, source)
        note_unknown_filters(filters, bot.bank)
        outcomes = ask_cases(bot, cases, filters)
    elif filters:
        raise QabotError("--filter applies to a file of labelled questions. Give one.")
    else:
        outcomes = held_out(bot) or _out_of_scope_only(bot)
    if not outcomes:
        raise QabotError("There is nothing to score. Give a file of labelled questions.")
    name = str(file) if file else None
    return Run(source.name, name, bot.encoder.name, bot.threshold, tuple(outcomes))


def _out_of_scope_only(bot: Bot) -> list[Outcome]:
    advice = "Add more ways of asking, or give a file of labelled questions."
    typer.echo(f"No entry can spare a question, so only refusals are tested. {advice}", err=True)
    return list(without_their_entry(bot, [], MOST_PROBES).values())


def _warn_if_seen(cases: list[Case], bot: Bot, source: Source) -> None:
    stored, kept = bot.bank.questions(), [case.query for case in kept_cases(source)]
    for one, many, seen in (
        ("is in the bank word for word", "are in the bank word for word", stored),
        ("was used to calibrate it", "were used to calibrate it", kept),
    ):
        if count := len(cases) - len(not_among(seen, cases)):
            some = f"{count:,} of the {counted(len(cases), 'question')}"
            typer.echo(f"{some} {one if count == 1 else many}, which flatters scores.", err=True)


def _show(run: Run, changes: Changes | None) -> None:
    console = plain_console()
    console.print(printable(f"{run.bank}: {wording.summary(run)}\n"))
    console.print(table(*wording.score_rows(run.scores, changes)))
    tables = {"Worst confusions": wording.confusion_rows(confusions(run.outcomes))}
    if changes:
        console.print("\n" + wording.changes_summary(changes))
        moved = {"Worse": changes.worse, "Better": changes.better}
        tables = {name: wording.change_rows(pairs) for name, pairs in moved.items()} | tables
    for heading, (headings, rows, numbers) in tables.items():
        if rows:
            cut = f" ({ROWS_SHOWN} of {len(rows):,})" if len(rows) > ROWS_SHOWN else ""
            console.print(f"\n{heading}{cut}", style="bold")
            console.print(table(headings, rows[:ROWS_SHOWN], numbers))
