"""`qabot init`: a working project to edit."""

import shlex
import shutil
from importlib.resources import as_file, files
from pathlib import Path
from typing import Annotated, Literal

import typer

from qabot.config import is_rasa_config, is_rasa_project, top_keys
from qabot.settings import Settings

FIRST_QUESTIONS = {"en": "where is my parcel?", "zh": "我的快递到哪了？"}
_OPTIONAL_PART = "# Everything below is optional."


def init(
    folder: Annotated[Path, typer.Argument(help="Where to put the project.")] = Path(),
    language: Annotated[
        Literal["en", "zh"], typer.Option("--language", "-l", help="English or Chinese.")
    ] = "en",
) -> None:
    """Write an example bank and a commented config. Nothing that exists is overwritten."""
    name = f"shop-{language}"
    bank, config = folder / "faq" / name, _config_path(folder)
    had_bank, had_config = bank.exists(), config.exists()
    if not had_bank:
        with as_file(files("qabot.faq") / name) as example:
            bank.mkdir(parents=True)
            for file in example.glob("*.yml"):
                # The contents alone: an installed package may be read-only.
                shutil.copyfile(file, bank / file.name)
    if not had_config:
        with config.open("x", encoding="utf-8") as new:
            new.write(_config_text(name))
    if not (home := folder / ".qabot").exists():
        # What customers type will be logged there.
        home.mkdir()
        (home / ".gitignore").write_text("*\n")

    for path, kept in ((bank, had_bank), (config, had_config)):
        typer.echo(f"Kept {path}, which was already there." if kept else f"Wrote {path}.")
    choice = f" --bank faq/{name}" if had_config else ""
    typer.echo("\nTry it, then put your own questions and answers in the bank:\n")
    if folder.resolve() != Path.cwd():
        typer.echo(f"  cd {shlex.quote(str(folder))}")
    typer.echo(f'  qabot ask{choice} "{FIRST_QUESTIONS[language]}"\n  qabot chat{choice}')


def _config_path(folder: Path) -> Path:
    """config.yml, unless that name belongs to another program."""
    usual, own = folder / "config.yml", folder / "qabot.yml"
    if usual.is_file():
        taken = is_rasa_config(usual) or top_keys(usual).isdisjoint(Settings.model_fields)
    else:
        taken = is_rasa_project(folder)
    return own if taken or own.exists() else usual


def _config_text(name: str) -> str:
    """The config of qabot's own repository, with one bank in place of its two."""
    template = files("qabot.cli").joinpath("config.yml").read_text(encoding="utf-8")
    _, heading, settings = template.replace("shop-en", name).partition(_OPTIONAL_PART)
    return (
        "# The banks, by name. Each is a file or a folder, found from this file's folder.\n"
        "# With several, add `bank: NAME` to say which to use when --bank is not given.\n"
        f"banks:\n  {name}: faq/{name}\n\n{heading}{settings}"
    )
