"""`qabot rasa`. What it writes is trained and run in `real_rasa`."""

import ast
from pathlib import Path

from qabot.config import is_rasa_config


def test_init_writes_a_project_and_says_how_to_run_it(cli, examples):
    result = cli("rasa init", "my bot", "--bank", examples / "shop-en")
    assert f"QABOT_BANK={examples / 'shop-en'} " in result.stdout
    assert "cd 'my bot' && rasa train" in result.stdout
    assert is_rasa_config(Path("my bot/config.yml"))
    assert Path("my bot/actions/qabot_action.py").read_bytes() == cli("rasa action").stdout_bytes


def test_init_replaces_nothing(cli, examples, tmp_path):
    Path("domain.yml").write_text("mine")
    result = cli("rasa init . --bank", examples / "shop-en")
    assert result.exit_code == 1 and "domain.yml" in result.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_the_one_file_is_python_3_8(cli):
    assert ast.parse(cli("rasa action").stdout, feature_version=(3, 8)).body
