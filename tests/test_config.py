import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from qabot.config import load_settings, read_section
from qabot.errors import FileError, QabotError
from qabot.settings import Section, Settings

RASA = "recipe: default.v1\nlanguage: en\npipeline: null\n"


class Server(Section):
    port: int
    token: str = ""


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(text, name="config.yml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


def problems(read=load_settings):
    with pytest.raises(FileError) as raised:
        read()
    return [(p.place.line, f"{p.cause} {p.fix}") for p in raised.value.problems]


def test_each_place_to_look_wins_over_the_next(write, monkeypatch):
    assert load_settings() == Settings()
    write("threads: 1")
    assert load_settings().threads == 1
    write("threads: 2", "qabot.yml")
    assert load_settings().threads == 2
    monkeypatch.setenv("QABOT_CONFIG", str(write("threads: 3", "a.yml")))
    assert load_settings().threads == 3
    assert load_settings(write("threads: 4", "b.yml")).threads == 4


@pytest.mark.parametrize("text", [RASA, "\ufeffpolicies: [", "language: en\n# pipeline:\n"])
def test_a_rasa_config_is_never_read_as_ours(write, text):
    write("", "domain.yml")
    rasa = write(text)
    assert load_settings().config_file is None
    with pytest.raises(QabotError, match="Rasa"):
        load_settings(rasa)


def test_a_config_that_was_asked_for_must_exist():
    with pytest.raises(QabotError, match=r"no config file at .*nowhere\.yml"):
        load_settings("nowhere.yml")


def test_every_mistake_is_reported_with_its_line_and_fix(write):
    write("treshold: 0.5\nthreads: many\nmessages:\n  falback: No\n  menu: [a]\nthreshold: 50\n")
    found = problems()
    assert [line for line, _ in found] == [1, 2, 4, 5, 6]
    for (_, said), wanted in zip(
        found,
        ["mean `threshold`", "integer", "mean `fallback`", "`messages.menu`", "equal to 1"],
        strict=True,
    ):
        assert wanted in said


@pytest.mark.parametrize(
    ("text", "line", "wanted"),
    [
        ("threads: 1\nthreads: 2\n", 2, "twice"),
        ("threads: 1\nthreshold：0.5\n", 2, "colon"),
        ("messages:\n\tfallback: No\n", 2, "tab"),
        ("messages:\n  fallback: Call us on line #2\n", 2, "quotes"),
        ("banks: faq/shop\n", 1, "`key: value`"),
        ("signals: poly-encoder\n", 1, "list"),
        ("- question: Hello\n", 1, "--bank"),
        ("messages:\n  fallback: 抱歉\n".encode("gbk"), 2, "encoding"),
    ],
)
def test_a_slip_is_named(write, text, line, wanted):
    write(text)
    [(at, said)] = problems()
    assert at == line
    assert wanted in said


def test_a_file_as_windows_saves_it_with_notes_and_empty_keys(write):
    write("\ufeffthreshold: 0.7 # strict\r\nserver:\r\nmessages:\r\n  fallback: No\r\n")
    settings = load_settings()
    assert (settings.threshold, settings.server, settings.messages.fallback) == (0.7, {}, "No")


def test_paths_start_from_the_configs_folder(write, tmp_path, monkeypatch):
    project = tmp_path / "project"
    write("", "project/models/mine/config.json")
    write("", "project/own.yml")
    config = write("bank: own.yml\nbanks: {a: ../faq}\nencoder: models/mine", "project/c.yml")
    monkeypatch.setenv("QABOT_HOME", "state")
    settings = load_settings("project/c.yml")
    assert settings.banks == {"a": tmp_path / "faq"}
    assert Path(settings.bank) == project / "own.yml"
    assert Path(settings.encoder) == project / "models/mine"
    assert settings.home == tmp_path / "state"
    monkeypatch.delenv("QABOT_HOME")
    assert load_settings(config).home == project / ".qabot"
    config.write_text("encoder: intfloat/e5-small-v2\nhome: var/bot")
    settings = load_settings(config)
    assert (settings.encoder, settings.home) == ("intfloat/e5-small-v2", project / "var/bot")


def test_a_section_is_checked_against_its_model(write):
    write("server:\n  port: 80\n  token: 010\nchannels:\n  chat:\n    tokn: s3cret\n")
    settings = load_settings()
    assert read_section(settings, "server", Server) == Server(port=80, token="010")
    assert problems(lambda: read_section(settings, "channels.chat", Server)) == [
        (5, "`channels.chat.port` is missing. Add it to the config."),
        (6, "The config has no setting `channels.chat.tokn`. Did you mean `token`?"),
    ]


def test_every_setting_suggested_in_the_example_config_is_valid(write, examples):
    example = (examples.parent / "config.yml").read_text(encoding="utf-8")
    write(re.sub(r"(?m)^#(?=\w|  )", "", example))
    assert {"threshold", "messages", "encoder", "home"} <= load_settings().model_fields_set


@hypothesis_settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([*Settings.model_fields, ": ", "- ", *"\n []{}1#~x"])))
def test_any_text_loads_or_is_refused_with_its_file(write, pieces):
    file = write("".join(pieces))
    try:
        assert load_settings().config_file == file
    except FileError as error:
        assert {problem.place.file for problem in error.problems} == {str(file)}
