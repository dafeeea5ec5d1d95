from concurrent.futures import ThreadPoolExecutor

import pytest

from qabot.bank.reading import read_bank
from qabot.cases import Case, read_cases
from qabot.connectors.console import workbench
from qabot.kept_cases import keep_cases, kept_cases
from qabot.settings import Settings

JUNK = "qwzx plmk"


def bank_of(server):
    return read_bank(server.file, Settings())


def test_asking_and_looking_change_nothing(server, review, small_bank):
    page = review(JUNK, "QWZX plmk!", "Paying by card")
    assert "Asked 2 times" in page.text
    assert len(page.soup.select(".gap")) == 1
    assert server.file.read_bytes() == small_bank.read_bytes()
    assert kept_cases(server.source) == []


@pytest.mark.parametrize(
    ("button", "written", "cases"),
    [
        ("Add to this entry", lambda bank: bank.by_id["human"].questions, [Case(JUNK, "human")]),
        ("Only looks like it", lambda bank: bank.by_id["human"].not_questions, [Case(JUNK, None)]),
        ("Out of scope", lambda bank: bank.out_of_scope, [Case(JUNK, None)]),
        ("Dismiss", None, []),
    ],
)
def test_a_decision_is_written_kept_and_undone(server, review, small_bank, button, written, cases):
    page = review(JUNK).press(button, other="talk to a person")

    assert not page.soup.select(".gap")
    assert kept_cases(server.source) == cases
    if written:
        assert JUNK in written(bank_of(server))
    else:
        assert server.file.read_bytes() == small_bank.read_bytes()

    assert "Undone" in page.press("Undo").text
    assert server.file.read_bytes() == small_bank.read_bytes()
    assert kept_cases(server.source) == []
    assert JUNK in review().text


def test_an_out_of_scope_line_can_be_taken_out_later(server, editor, review):
    review(JUNK).press("Out of scope")
    editor.open("/bank?q=qwzx").press("Remove").press("Save")
    assert bank_of(server).out_of_scope == ()


def test_undo_brings_back_the_label_that_a_decision_replaced(server, review):
    keep_cases(server.source, [Case(JUNK, "hours")])
    review(JUNK).press("Out of scope").press("Undo")
    assert kept_cases(server.source) == [Case(JUNK, "hours")]


def test_a_gap_becomes_an_entry_and_cases_that_eval_reads(server, editor, review, tmp_path):
    form = review(JUNK).press("Write a new entry", message=[JUNK, "taken out"])
    form.press("Preview", questions=f"Odd letters\n{JUNK}", answer="Try again.").press("Save")

    (file := tmp_path / "cases.jsonl").write_bytes(editor.http.get("/cases.jsonl").content)
    assert read_cases(file, bank_of(server), Settings()) == [Case(JUNK, "odd-letters")]
    assert "Try again." in editor.open(f"/try?q={JUNK}").text


def test_picks_and_thumbs_down_become_suggestions(server, review, secret):
    server.ask("Pay bill", session="a")
    server.ask("", session="a", pick="pay-bank")
    rated = {"reply_id": server.ask("When are you open?")["reply_id"], "rating": "down"}
    server.http.post("/v1/feedback", json=rated).raise_for_status()

    assert review().soup.select_one("[name=entry][checked]")["value"] == "pay-bank"
    gaps = server.http.get("/console/api/gaps", headers={"Authorization": f"Bearer {secret}"})
    first = {gap["messages"][0]: (gap["kind"], gap["suggestions"][0]) for gap in gaps.json()}
    assert first.keys() == {"Pay bill", "When are you open?"}
    assert (first["Pay bill"][0], first["Pay bill"][1]["picks"]) == ("phrasing", 1)
    assert first["When are you open?"][1]["dislikes"] == 1


def test_the_api_reads_the_files_no_more_often_for_more_gaps(server, review, secret, monkeypatch):
    reads, version_of = [], workbench.version_of
    monkeypatch.setattr(workbench, "version_of", lambda path: reads.append(1) or version_of(path))

    def gaps_and_reads(*asked):
        review(*asked)
        reads.clear()
        gaps = server.http.get("/console/api/gaps", headers={"Authorization": f"Bearer {secret}"})
        return len(gaps.json()), len(reads)

    few, more = gaps_and_reads(JUNK), gaps_and_reads("Do you sell giraffes?", "will it rain")
    assert (few[0] < more[0], few[1]) == (True, more[1])


def test_a_decision_that_cannot_work_says_why(server, review, small_bank):
    page = review(JUNK)
    assert "Tick at least" in page.press("Dismiss", message=[]).text
    assert "Choose an entry" in page.press("Add to this entry", other="no such thing").text
    assert "already a question" in page.press("Out of scope", message="talk to a person").text
    assert server.file.read_bytes() == small_bank.read_bytes()


def test_decisions_made_at_once_are_all_kept(server, review):
    page, texts = review(JUNK), [f"way number {number}" for number in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda t: page.press("Add to this entry", message=t, other="human"), texts))
    assert set(bank_of(server).by_id["human"].questions[1:]) == set(texts)
    assert len(kept_cases(server.source)) == 6


def test_an_address_or_a_number_does_not_find_everyone_who_gave_one(server, editor):
    server.ask("I am ann@example.com, on 020 7946 0000", session="ann")
    page = editor.open("/customers")
    for clue in ("bob@example.com", "+44 161 496 0000"):
        assert "No customer" in page.press("Find", clue=clue).text
    assert "1 message" in page.press("Find", clue="I am ann@example.com").text


def test_one_customer_is_forgotten_everywhere(server, editor, review, secret):
    review("zzkq vrrp", session="bob")
    review(JUNK, "zebra xylophone 100%", session="ann").press("Out of scope", message=JUNK)

    assert "No customer" in editor.open("/customers").press("Find", clue="z%x").text
    assert f"there: {JUNK}" in editor.open("/customers").press("Find", clue="ann").text
    found = editor.open("/customers").press("Find", clue="XYLOPHONE")
    assert "was deleted" in found.press("Delete their data").text

    assert "zebra" not in editor.open("/review").text
    assert "zzkq vrrp" in review().text
    assert kept_cases(server.source) == []
    stored = [file for file in server.source.state.rglob("*.json") if "builds" not in file.parts]
    assert stored and not any("qwzx" in file.read_text() for file in stored)

    key = {"Authorization": f"Bearer {secret}"}
    forgotten = server.http.post("/console/api/forget", json={"session": "bob"}, headers=key)
    assert forgotten.json()["deleted"] > 0
    assert "Nothing to review" in review().text
