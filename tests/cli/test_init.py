import pytest

from qabot.bank.reading import read_bank
from qabot.config import load_settings
from qabot.source import find_source


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_config_it_writes_finds_the_example_bank(cli, tmp_path, examples, language):
    assert "cd 'my bot'" in cli("init --language", language, "my bot").stdout
    config = tmp_path / "my bot/config.yml"
    settings = load_settings(config)
    bank = read_bank(find_source(None, settings).path, settings)
    assert bank == read_bank(examples / f"shop-{language}", settings)
    assert (config.parent / ".qabot/.gitignore").read_text() == "*\n"
    assert "#threshold:" in config.read_text(encoding="utf-8")


def test_a_second_run_changes_nothing(cli, tmp_path):
    cli("init")
    (tmp_path / "config.yml").write_text("banks: {mine: faq}\n")
    (tmp_path / "faq/shop-en/orders.yml").write_text("# mine")
    (tmp_path / "faq/shop-en/account.yml").unlink()
    before = contents(tmp_path)
    result = cli("init")
    assert result.stdout.count("Kept") == 2
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("config.yml", "recipe: default.v1\npipeline: []\n"),
        ("config.yml", "theme: dark\n"),
        ("domain.yml", "intents: []\n"),
    ],
)
def test_config_yml_is_left_to_the_program_it_belongs_to(cli, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    cli("init")
    assert (tmp_path / name).read_text() == text
    assert {path.name for path in tmp_path.glob("*.yml")} == {name, "qabot.yml"}
    assert find_source(None, load_settings()).name == "shop-en"
