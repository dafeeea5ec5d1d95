"""`qabot import` and `qabot export`."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from qabot.bank.model import Bank
from qabot.bank.reading import YAML_SUFFIXES, read_bank
from qabot.bank.writing import bank_to_yaml
from qabot.cli.options import BankOption, ConfigOption
from qabot.config import load_settings
from qabot.errors import Problem, QabotError
from qabot.source import find_source
from qabot.terminal import counted, printable
from qabot.user_files import check_free, refusal, write_whole

ForceOption = Annotated[bool, typer.Option("--force", help="Overwrite the file if it exists.")]


def import_(
    sources: Annotated[
        list[Path], typer.Argument(metavar="SOURCE...", help="Files or folders to convert.")
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE.yml", help="By default, standard output."),
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ROLE=NAME",
            help="Name a column by header or letter, as in question=B. May be repeated.",
        ),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="Of text files that are not UTF-8, as in gbk.")
    ] = None,
    force: ForceOption = False,
    config: ConfigOption = None,
) -> None:
    """Convert the FAQ you already have to a YAML bank, and list what could not be carried over.

    Reads spreadsheets (CSV, TSV, XLSX, XLS), Rasa projects, QnA Maker and Azure exports,
    AWS QnABot exports, ChatterBot corpora, Markdown, and web pages with FAQPage data.
    """
    from qabot.exchange.importing import import_files

    if output:
        if output.suffix.lower() not in YAML_SUFFIXES:
            raise refusal(output, "The output is YAML.", "End its name with .yml.")
        check_free(output, force)
    settings = load_settings(config)
    settings = settings.model_copy(
        update={
            "encoding": encoding or settings.encoding,
            "columns": {**settings.columns, **_columns(column or [])},
        }
    )
    imported = import_files(sources, settings)
    text = bank_to_yaml(imported.bank)
    if output:
        write_whole(output, text.encode())
    else:
        typer.echo(text.encode(), nl=False)
    _report(imported.bank.warnings)
    kinds = Counter(imported.kinds.values())
    files = ", ".join(counted(number, f"{kind} file") for kind, number in kinds.items())
    said = f"Read {_contents(imported.bank)} from {files}"
    if imported.bank.warnings:
        said += (
            f", with {counted(len(imported.bank.warnings), 'note')} on what was not carried over"
        )
    if output:
        said += f".\nWrote {output}. Next: qabot check --bank {output}"
    typer.echo(printable(said if output else f"{said}."), err=output is None)


def export(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="An .xlsx, .csv or .tsv file.")
    ],
    bank: BankOption = None,
    force: ForceOption = False,
    config: ConfigOption = None,
) -> None:
    """Write the bank as a spreadsheet, which `--bank` and `qabot import` read back unchanged."""
    from qabot.exchange.exporting import export_bank

    settings = load_settings(config)
    source = find_source(bank, settings)
    check_free(output, force)
    if output.resolve().is_relative_to(source.path.resolve()):
        raise refusal(output, "There it would be read as part of the bank.", "Put it elsewhere.")
    loaded = read_bank(source.path, settings)
    write_whole(output, export_bank(loaded, output))
    _report(loaded.warnings)
    typer.echo(printable(f"Wrote {_contents(loaded)} to {output}."))


def _columns(pairs: list[str]) -> dict[str, tuple[str, ...]]:
    columns: dict[str, tuple[str, ...]] = {}
    for pair in pairs:
        role, _, name = map(str.strip, pair.partition("="))
        if not name:
            raise QabotError(f"--column {pair} needs a role and a name, as in --column answer=C.")
        columns[role.lower()] = (*columns.get(role.lower(), ()), name)
    return columns


def _report(warnings: Iterable[Problem]) -> None:
    for warning in warnings:
        typer.echo(printable(str(warning)), err=True)


def _contents(bank: Bank) -> str:
    questions = sum(len(entry.questions) for entry in bank.entries)
    counts = [counted(len(bank.entries), "entry", "entries"), counted(questions, "question")]
    if bank.out_of_scope:
        counts.append(f"{len(bank.out_of_scope):,} out of scope")
    return f"{counts[0]} ({', '.join(counts[1:])})"
