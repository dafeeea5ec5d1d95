"""Fixtures for every test. They use real models, and keep their state in temporary folders."""

import shlex
from pathlib import Path

import hypothesis
import pytest
from typer.testing import CliRunner

import qabot
from qabot.cli import main
from qabot.settings import Settings

EXAMPLES = Path(__file__).parent.parent / "faq"

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """One QABOT_HOME for the whole run, so that a bank is built once however it is loaded."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("QABOT_HOME", str(folder))
        patch.delenv("QABOT_CONFIG", raising=False)
        patch.delenv("QABOT_BANK", raising=False)
        yield folder


@pytest.fixture(scope="session")
def examples():
    """The folder that holds shop-en and shop-zh."""
    return EXAMPLES


@pytest.fixture(scope="session")
def shop_en(home):
    return qabot.Bot.load(EXAMPLES / "shop-en", settings=Settings())


@pytest.fixture(scope="session")
def shop_zh(home):
    return qabot.Bot.load(EXAMPLES / "shop-zh", settings=Settings())


@pytest.fixture(scope="session")
def make_bot(home, tmp_path_factory):
    """`make_bot(yaml_text, threshold=0.9)` writes a bank file and loads it."""

    def make(yaml_text, **settings):
        path = tmp_path_factory.mktemp("bank") / "faq.yml"
        path.write_text(yaml_text, encoding="utf-8")
        return qabot.Bot.load(path, settings=Settings(**settings))

    return make


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """`cli("ask --json", text, input=...)` runs a command in this process, inside `tmp_path`."""
    monkeypatch.chdir(tmp_path)

    def run(command, *arguments, input=None):
        words = [*shlex.split(command), *map(str, arguments)]
        return CliRunner().invoke(main, words, input=input, catch_exceptions=False)

    return run
