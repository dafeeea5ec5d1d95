import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from qabot import Bot
from qabot.builds import builds_folder
from qabot.connectors.server import live_banks
from qabot.connectors.server.live_banks import served_sources
from qabot.connectors.server.rewording import reworded
from qabot.folders import locked
from qabot.settings import Settings
from qabot.source import find_source

QUESTION = "Paying by card"


@pytest.fixture(scope="module")
def file(small_bank, tmp_path_factory):
    return shutil.copyfile(small_bank, tmp_path_factory.mktemp("live") / "bank.yml")


@pytest.fixture(scope="module")
def server(serving, file):
    with serving(banks={"live": file}) as server:
        yield server


def save(file, text):
    draft = file.with_suffix(".draft")
    draft.write_text(text)
    draft.replace(file)


def error(server):
    return server.http.get("/v1/banks").json()["banks"][0]["error"]


def test_edits_go_live_and_no_request_fails(server, file, small_bank, eventually):
    done = threading.Event()

    def keep_asking():
        answers = set()
        while not done.wait(0.005):
            answers.add(server.ask(QUESTION)["entry_id"])
        return answers

    with ThreadPoolExecutor(1) as threads:
        asking = threads.submit(keep_asking)
        try:
            edited = small_bank.read_text().replace("any card", "a debit card")
            file.write_text(edited + "  - {id: pets, question: Are dogs allowed, answer: Yes}\n")
            eventually(lambda: server.ask("Are dogs allowed")["entry_id"] == "pets")
        finally:
            done.set()
    assert server.ask(QUESTION)["text"] == "Use a debit card."
    assert asking.result() == {"pay-card"}


def test_answers_are_reworded_while_a_build_runs(server, file, eventually):
    bank, original = server.service.banks.find("live"), file.read_text()
    server.run(bank.refresh())
    with locked(builds_folder(bank.source)):  # which holds the build up
        for wording in ("Ask at the desk.", "Ask by phone."):
            save(file, original.replace("One moment.", wording))
            eventually(lambda wording=wording: server.ask("Talk to a person")["text"] == wording)
        assert bank.is_reloading
        save(file, original)
    eventually(lambda: server.ask("Talk to a person")["text"] == "One moment.")


def test_a_broken_or_missing_file_leaves_the_last_good_bank(server, file, eventually):
    good, answer = file.read_text(), server.ask(QUESTION)["text"]
    save(file, "faqs:\n  - question: Hello\n    anwser: Hi\n")
    eventually(lambda: "bank.yml:3" in (error(server) or ""))
    health = server.http.get("/healthz")
    assert (health.status_code, health.json()["status"]) == (200, "degraded")
    file.unlink()
    eventually(lambda: "bank.yml:3" not in error(server))
    assert server.ask(QUESTION)["text"] == answer
    file.write_text(good)
    eventually(lambda: error(server) is None)


def test_a_restart_with_a_broken_file_serves_the_last_good_bank(server, file, serve):
    good, answer = file.read_text(), server.ask(QUESTION)["text"]
    file.write_text("faqs: [")
    restarted = serve(banks={"live": file})
    assert (restarted.ask(QUESTION)["text"], "bank.yml" in error(restarted)) == (answer, True)
    file.write_text(good)


def test_a_build_made_afresh_goes_live(server, file, eventually):
    bank = server.service.banks.find("live")
    server.run(bank.refresh())
    before = bank.bot
    os.utime(server.run(bank.build()))
    eventually(lambda: bank.bot is not before)


def test_an_upgrade_under_a_running_server_starts_no_endless_rebuilding(server, monkeypatch):
    bank = server.service.banks.find("live")
    monkeypatch.setattr(live_banks, "fingerprint", lambda *_: "a name the builder never gives")
    for _ in range(2):
        server.run(bank.refresh())
    assert not bank.is_stale()


@pytest.mark.parametrize(
    ("old", "new", "answer"),
    [
        ("Use any card.", "Use a debit card.", "Use a debit card."),
        ("Use any card.", "Use a debit card.\n  - {question: Hi, answer: Hi}", "Use a debit card."),
        ("Use any card.", "Use the firm's card.\n    metadata: {audience: staff}", "Use any card."),
    ],
)
def test_only_wording_goes_live_before_its_build(small_bank, tmp_path, old, new, answer):
    edited = tmp_path / "bank.yml"
    edited.write_text(small_bank.read_text().replace(old, new))
    bot = Bot.load(small_bank, settings=Settings())
    assert reworded(bot, find_source(edited, bot.settings)).ask(QUESTION).text == answer
    assert bot.ask(QUESTION).text == "Use any card."


def test_naming_a_bank_serves_it_alone(small_bank, examples):
    settings = Settings(banks={"small": small_bank, "shop": examples / "shop-en"}, bank="shop")
    assert [source.name for source in served_sources(None, settings)] == ["shop", "small"]
    assert [source.name for source in served_sources("small", settings)] == ["small"]
