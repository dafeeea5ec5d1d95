import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from qabot import Bot
from qabot.building.build import KEPT_BUILDS, build
from qabot.building.calibrate import calibrate
from qabot.builds import builds_folder, current_build, describe_build
from qabot.cases import Case
from qabot.encoder import Encoder
from qabot.settings import Settings
from qabot.source import find_source

TOPICS = "parcel refund invoice voucher password warranty address battery charger manual".split()  # noqa: SIM905
ENTRY = "- id: {0}\n  question: Tell me about the {0}\n  answer: See the {0} page for details.\n"
NEW = "- id: pets\n  question: Can I bring my dog?\n  answer: Dogs are welcome here.\n"


@pytest.fixture
def settings(tmp_path):
    return Settings(home=tmp_path / "home")


@pytest.fixture
def source(tmp_path, settings):
    (tmp_path / "faq.yml").write_text("".join(map(ENTRY.format, TOPICS)))
    return find_source(tmp_path / "faq.yml", settings)


def append(source, text):
    source.path.write_text(source.path.read_text() + text)


def python(code, settings, **env):
    env = {**os.environ, "QABOT_HOME": str(settings.home), **env}
    return subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)


def test_a_build_is_reused_until_the_bank_or_the_settings_change(source, settings):
    first = build(source, settings)
    source.path.touch()
    assert current_build(source, settings.model_copy(update={"threshold": 0.9})) == first
    assert current_build(source, settings.model_copy(update={"signals": ()})) is None
    append(source, NEW)
    assert current_build(source, settings) is None


def test_an_edit_embeds_only_what_changed(source, settings, monkeypatch):
    build(source, settings)
    encoded, encode = [], Encoder.encode
    monkeypatch.setattr(
        Encoder, "encode", lambda self, *a: encoded.append(a[0]) or encode(self, *a)
    )
    append(source, NEW)
    assert describe_build(build(source, settings))["drift"] == 2
    assert encoded == ["can i bring my dog", "can i bring my dog? dogs are welcome here"]
    assert describe_build(build(source, settings, refit=True))["drift"] == 0
    assert len(encoded) == 2


def test_entries_come_and_go_and_old_builds_are_pruned(source, settings):
    original = source.path.read_text()
    for number in range(KEPT_BUILDS + 2):
        source.path.write_text(f"# {number}\n" + (NEW if number % 2 else "") + original)
        bot = Bot.load(source.path, settings=settings)
        assert bot.ask("are dogs allowed?").entry_id == ("pets" if number % 2 else None)
        assert bot.ask("tell me about your warranty").entry_id == "warranty"
    assert sum(path.is_dir() for path in builds_folder(source).iterdir()) == KEPT_BUILDS


def test_editing_and_asking_use_neither_torch_nor_the_network(tmp_path, settings, examples):
    bank = tmp_path / "shop.yml"
    bank.write_text((examples / "shop-en" / "orders.yml").read_text())
    for name in ("account.yml", "small-talk.yml"):
        (tmp_path / name).write_text((examples / "shop-en" / name).read_text())
    Bot.load(tmp_path, settings=settings)
    (tmp_path / "new.yml").write_text(NEW)
    done = python(
        "import sys\n"
        "sys.addaudithook(lambda event, _: event == 'socket.connect' and sys.exit('network'))\n"
        "from qabot import Bot\n"
        f"print(Bot.load({str(tmp_path)!r}).ask('can i bring a dog').entry_id)\n"
        "print({'torch', 'transformers', 'sklearn'} & set(sys.modules))",
        settings,
    )
    assert done.stdout.split() == ["pets", "set()"], done.stderr


@pytest.mark.parametrize("name", ["graph.hnsw", "bank.json", "space.points.npy", "checksums.json"])
@pytest.mark.parametrize("damage", ["flip", "cut", "delete"])
def test_a_damaged_build_is_made_again(source, settings, name, damage):
    expected = Bot.load(source.path, settings=settings).ask("my refund")
    file = current_build(source, settings) / name
    content = bytearray(file.read_bytes())
    content[len(content) // 2] ^= 1
    file.unlink()
    if damage != "delete":
        file.write_bytes(content if damage == "flip" else content[:20])
    assert current_build(source, settings) is None
    assert Bot.load(source.path, settings=settings).ask("my refund") == expected


def test_a_build_killed_as_it_writes_leaves_nothing_to_clean(source, settings):
    killed = python(
        "import os, numpy; numpy.save = lambda *_: os._exit(9)\n"
        f"from qabot import Bot; Bot.load({str(source.path)!r})",
        settings,
    )
    assert killed.returncode == 9
    assert (
        Bot.load(source.path, settings=settings).ask("tell me about the manual").entry_id
        == "manual"
    )
    assert [p for p in builds_folder(source).iterdir() if p.is_dir()] == [
        current_build(source, settings)
    ]


def test_builds_at_once_agree(source, settings):
    with ThreadPoolExecutor(3) as pool:
        bots = list(pool.map(lambda _: Bot.load(source.path, settings=settings), range(3)))
    assert len({bot.ask("my invoice") for bot in bots}) == 1


def test_calibration_moves_confidence_and_outlasts_edits(source, settings):
    def confidence():
        return Bot.load(source.path, settings=settings).ask("I dropped the charger").confidence

    before = confidence()
    cases = [
        Case(f"{start} {topic}", None)
        for topic in TOPICS
        for start in ("I lost the", "burn my", "who made the")
    ]
    calibrate(source, settings, cases)
    assert confidence() < before / 2
    append(source, NEW)
    build(source, settings, refit=True)
    assert confidence() < before / 2
