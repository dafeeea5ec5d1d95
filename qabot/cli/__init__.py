"""The `qabot` command. A command's module is imported only when that command is run."""

import io
import logging
import pkgutil
import sys
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from qabot.errors import QabotError
from qabot.terminal import printable

# Name: (where its function or its own Typer group lives, the line that `qabot --help` shows).
COMMANDS = {
    "init": ("qabot.cli.init:init", "Start a project with an example bank."),
    "chat": ("qabot.cli.chat:chat", "Talk to the bot in the terminal."),
    "ask": ("qabot.cli.ask:ask", "Print the reply to a question."),
    "import": ("qabot.cli.exchange:import_", "Convert a spreadsheet or another tool's export."),
    "export": ("qabot.cli.exchange:export", "Write a bank as a spreadsheet."),
    "check": ("qabot.cli.check:check", "Find mistakes and weak spots in a bank."),
    "build": ("qabot.cli.build:build", "Compile a bank, fitting everything afresh."),
    "eval": ("qabot.cli.evaluate:evaluate", "Score the bot on labelled questions."),
    "calibrate": ("qabot.cli.calibrate:calibrate", "Fit its confidence to labelled questions."),
    "train": ("qabot.training.commands:train", "Adapt the encoder to a bank, or train a matcher."),
    "pretrain": ("qabot.training.commands:pretrain", "Pre-train an encoder on plain documents."),
    "compare": ("qabot.training.ranking.commands:compare", "Train and score matching models."),
    "serve": ("qabot.connectors.server.command:serve", "Run the HTTP API and the web chat."),
    "gaps": ("qabot.connectors.console.command:gaps", "Find what customers ask that it lacks."),
    "rasa": ("qabot.connectors.rasa_project.command:rasa", "Connect the bot to Rasa."),
}


class LazyCommands(TyperGroup):
    """Lists commands from the table alone, and loads only the one that is chosen."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for name, (_, summary) in COMMANDS.items():
            self.add_command(TyperCommand(name, help=summary))

    def resolve_command(self, ctx: Any, args: list[str]) -> tuple[str | None, Any, list[str]]:
        name, _, rest = super().resolve_command(ctx, args)
        return name, _load(name) if name else None, rest

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except QabotError as error:
            message = str(error)
        except OSError as error:
            if error.filename is None:
                raise
            message = f"{error.filename}: {error.strerror}."
        typer.echo(printable(message), err=True)
        raise typer.Exit(1)


class _Command(TyperCommand):
    """People type `qabot chat faq.xlsx`, so the error for that says what to type."""

    allow_extra_args = True

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if extra := super().parse_args(ctx, args):
            takes_bank = any(option.name == "bank" for option in self.params)
            fix = f" If it is the bank, write --bank {extra[0]}" if takes_bank else ""
            ctx.fail(printable(f"Unexpected argument: {' '.join(extra)}.{fix}"))
        return extra


def _load(name: str) -> Any:
    command = pkgutil.resolve_name(COMMANDS[name][0])
    if isinstance(command, typer.Typer):
        return typer.main.get_group(command)
    app = typer.Typer(add_completion=False, rich_markup_mode="markdown")
    app.command(name, cls=_Command)(command)
    return typer.main.get_command(app)


class _Notes(logging.Handler):
    """Shows what the engine logs, unless the command has set up logging of its own."""

    def emit(self, record: logging.LogRecord) -> None:
        if not logging.getLogger().handlers:
            typer.echo(printable(self.format(record)), err=True)


_notes = _Notes()


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"qabot {version('qabot')}")
        raise typer.Exit


main = typer.Typer(
    name="qabot",
    cls=LazyCommands,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@main.callback()
def _qabot(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, is_eager=True, help="Print the version."
    ),
) -> None:
    """An FAQ chatbot that knows when it doesn't know. Start with `qabot init`."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Files and pipes get UTF-8 whatever the locale, and no terminal is sent what it lacks.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    log = logging.getLogger("qabot")
    log.setLevel(logging.INFO)
    log.addHandler(_notes)
