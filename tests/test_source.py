from pathlib import Path

import pytest

from qabot.config import load_settings
from qabot.errors import QabotError
from qabot.settings import Settings
from qabot.source import find_source


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = tmp_path / "project"
    for region in ("eu", "us"):
        (folder / region).mkdir(parents=True)
        (folder / region / "faq.yml").touch()
    (folder / "config.yml").write_text("banks:\n  europe: eu/faq.yml\n  america: us/faq.yml\n")
    monkeypatch.chdir(folder)
    monkeypatch.delenv("QABOT_HOME")
    return folder


def test_each_way_of_choosing_wins_over_the_next(project, monkeypatch):
    settings = Settings(banks={"only": project / "eu"})
    assert find_source(None, settings).name == "only"
    settings = load_settings().model_copy(update={"bank": "america"})
    assert find_source(None, settings).path == project / "us/faq.yml"
    monkeypatch.setenv("QABOT_BANK", "europe")
    assert find_source(None, settings).name == "europe"
    assert find_source("us", settings).path == project / "us"


def test_a_bank_is_the_same_by_name_and_by_any_path(project):
    ways = ["europe", "eu/faq.yml", "./us/../eu/faq.yml", project / "eu/faq.yml"]
    assert len({find_source(way, load_settings()) for way in ways}) == 1


def test_banks_with_one_file_name_keep_their_state_apart(project):
    settings = load_settings()
    assert find_source("europe", settings).state != find_source("america", settings).state


def test_projects_that_share_a_home_keep_their_state_apart(project, tmp_path, monkeypatch):
    monkeypatch.setenv("QABOT_HOME", str(tmp_path / "var/home"))
    states = set()
    for region in ("eu", "us"):
        (project / region / "config.yml").write_text("bank: faq.yml")
        states.add(find_source(None, load_settings(f"{region}/config.yml")).state)
    assert len(states) == 2


@pytest.mark.parametrize("config", [None, "", "home: var/state"])
@pytest.mark.parametrize("bank", ["eu/faq.yml", "."])
def test_state_moves_with_the_project(project, tmp_path, config, bank):
    Path("config.yml").unlink() if config is None else Path("config.yml").write_text(config)
    before = find_source(bank, load_settings()).state.relative_to(project)
    moved = project.rename(tmp_path / "moved")
    assert find_source(bank, load_settings()).state == moved / before


@pytest.mark.parametrize(
    ("bank", "wanted"),
    [(None, "several banks: europe, america"), ("eurpe", "mean europe"), ("x", "has: europe")],
)
def test_a_bank_that_cannot_be_found_gets_advice(project, bank, wanted):
    with pytest.raises(QabotError, match=wanted):
        find_source(bank, load_settings())
