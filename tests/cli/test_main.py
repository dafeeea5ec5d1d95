import subprocess
import sys
from importlib.metadata import version

import pytest

from qabot.cli import COMMANDS


def imported_by(*arguments, cwd):
    command = [sys.executable, "-X", "importtime", "-m", "qabot", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=True, cwd=cwd)
    return done.stdout, {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_help_lists_every_command_and_imports_none(tmp_path):
    shown, modules = imported_by("--help", cwd=tmp_path)
    assert all(f" {name} " in shown for name in COMMANDS)
    assert "qabot.cli" in modules
    assert not modules & {"numpy", "onnxruntime", "torch", "qabot.bot", "qabot.cli.options"}


def test_ask_on_a_built_bank_imports_nothing_that_builds_or_draws(cli, bank, tmp_path):
    cli("ask hello")
    shown, modules = imported_by("ask", "I forgot my password", cwd=tmp_path)
    assert shown == "Use the link on the sign-in page.\n"
    assert "onnxruntime" in modules
    assert not modules & {"torch", "transformers", "sklearn", "rich", "fastapi", "sqlalchemy"}
    assert not modules & {"qabot.tables", "qabot.bank.drafts", "rjieba", "opencc"}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_in_the_table_loads(cli, name):
    result = cli(name, "--help")
    assert result.exit_code == 0
    assert f"Usage: qabot {name} " in result.stdout


def test_version(cli):
    assert cli("--version").stdout == f"qabot {version('qabot')}\n"


def test_a_misspelt_command_gets_a_suggestion(cli):
    result = cli("chek")
    assert result.exit_code == 2
    assert "'check'" in result.stderr


def test_a_bank_given_without_its_option_says_what_to_type(cli):
    result = cli("chat faq.xlsx")
    assert result.exit_code == 2
    assert "--bank faq.xlsx" in result.stderr


def test_a_bank_named_without_its_suffix_gets_a_suggestion(cli, tmp_path):
    (tmp_path / "faq.xlsx").touch()
    assert "Did you mean faq.xlsx?" in cli("check --bank faq").stderr


def test_with_no_bank_it_says_how_to_get_one(cli):
    result = cli("chat")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "qabot init" in result.stderr


def test_a_mistake_is_a_safe_message_on_stderr(cli, tmp_path):
    (tmp_path / "config.yml").write_text('threads: 1\n"\\e[2J": 1\n')
    result = cli("ask hello")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "config.yml:2: The config has no setting `\\u001b[2J`" in result.stderr


def test_a_path_that_cannot_be_written_is_a_message(cli, tmp_path):
    (tmp_path / "file").touch()
    result = cli("init file/project")
    assert result.exit_code == 1
    assert "Not a directory" in result.stderr
