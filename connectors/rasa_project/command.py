"""`qabot rasa init` and `qabot rasa action`."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from qabot.cli.options import BankOption, ConfigOption
from qabot.config import load_settings
from qabot.errors import QabotError
from qabot.source import find_source
from qabot.terminal import printable

TEMPLATE = Path(__file__).with_name("template")
ACTION = Path(__file__).parent.with_name("rasa") / "action.py"

NEXT_STEPS = """\
Wrote a Rasa project in {folder}.

Start the action server, here in qabot's environment (it needs the `rasa` extra):
  {environment} SANIC_HOST=127.0.0.1 {python} -m rasa_sdk --actions qabot.connectors.rasa

Then, in Rasa's own environment:
  export RASA_TELEMETRY_ENABLED=false
  cd {folder} && rasa train && rasa shell

To call a running `qabot serve` instead, start the action server in Rasa's environment:
  cd {folder} && QABOT_URL=http://127.0.0.1:8000 SANIC_HOST=127.0.0.1 rasa run actions"""

rasa = typer.Typer(help="Connect the bot to Rasa.", no_args_is_help=True, add_completion=False)


@rasa.command()
def init(
    folder: Annotated[Path, typer.Argument(help="Where to write it.")] = Path("rasa-bot"),
    bank: BankOption = None,
    config: ConfigOption = None,
) -> None:
    """Write a Rasa project that answers from a bank."""
    settings = load_settings(config)
    environment = {"QABOT_BANK": find_source(bank, settings).path}
    if settings.config_file:
        environment["QABOT_CONFIG"] = settings.config_file

    files = {folder / f.relative_to(TEMPLATE): f.read_bytes() for f in TEMPLATE.rglob("*.yml")}
    files[folder / "actions" / "__init__.py"] = b""
    files[folder / "actions" / "qabot_action.py"] = ACTION.read_bytes()
    if taken := sorted(str(file) for file in files if file.exists()):
        raise QabotError(
            f"Nothing was written, as it would replace {', '.join(taken)}. Name a new folder, "
            "or add qabot to this project with the lines in docs/rasa.md."
        )
    for file, content in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)

    steps = NEXT_STEPS.format(
        folder=shlex.quote(str(folder)),
        environment=" ".join(f"{k}={shlex.quote(str(v))}" for k, v in environment.items()),
        python=shlex.quote(sys.executable),
    )
    typer.echo(printable(steps))


@rasa.command()
def action() -> None:
    """Print the action as one file, for an actions package that has no qabot installed."""
    typer.echo(ACTION.read_bytes(), nl=False)
