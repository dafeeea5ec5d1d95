import pytest

from qabot.bank.reading import read_bank
from qabot.cases import Case
from qabot.kept_cases import keep_cases
from qabot.settings import Settings

HUMAN = "/bank/entry?id=human"


def entries(server):
    return read_bank(server.file, Settings()).by_id


def test_search_looks_in_questions_and_answers(editor):
    found = editor.open("/bank?q=iban USE&page=99").soup.select(".entries a")
    assert [link.text for link in found] == ["Paying by transfer"]


def test_a_form_sent_back_as_it_came_changes_nothing(server, editor):
    for id_ in entries(server):
        assert "Nothing would change" in editor.open(f"/bank/entry?id={id_}").press("Preview").text


def test_the_preview_shows_what_would_move_and_saves_nothing(server, editor, small_bank):
    keep_cases(server.source, [Case("talk to a PERSON", "human")])
    page = editor.open("/bank?q=human").press("Disable")
    assert "Talk to a person" in page.soup.select("#moved tr")[1].text
    assert "now wrong" in page.text
    assert server.file.read_bytes() == small_bank.read_bytes()

    page.press("Save")
    assert not entries(server)["human"].enabled


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"questions": " "}, "at least one question"),
        ({"answer": ""}, "needs an answer"),
        ({"links": "Here | javascript:alert(1)"}, "not a web address"),
        ({"follow_ups": "huors"}, "Did you mean `hours`"),
    ],
)
def test_a_mistake_is_named_and_the_typing_is_kept(editor, typed, said):
    page = editor.open(HUMAN).press("Preview", not_questions="my long text", **typed)
    assert (page.status, said in page.text, "my long text" in page.text) == (422, True, True)


def test_two_editors_of_one_entry_get_a_conflict(server, editor, sign_in):
    first, second = (one.open(HUMAN) for one in (editor, sign_in(server)))
    previewed = second.press("Preview", answer="Second.")
    first.press("Preview", answer="First.").press("Save")

    refused = previewed.press("Save")
    assert refused.status == 409
    for form in (second.press("Preview", answer="Second."), refused.press("Keep editing")):
        assert (form.status, form.soup.ins.text) == (409, "First.")
        assert form.soup.find(attrs={"name": "answer"}).text.strip() == "Second."
    assert entries(server)["human"].answer == "First."

    form.press("Preview").press("Save")
    assert entries(server)["human"].answer == "Second."


def test_a_file_changed_on_disk_is_a_conflict_and_both_edits_can_stand(server, editor):
    previewed = editor.open(HUMAN).press("Preview", answer="Mine.")
    server.file.write_text(server.file.read_text().replace("Use any card.", "Theirs."))

    again = previewed.press("Save")
    assert (again.status, entries(server)["human"].answer) == (409, "One moment.")
    saved = again.press("Save")
    assert [entries(server)[id_].answer for id_ in ("human", "pay-card")] == ["Mine.", "Theirs."]

    server.file.write_text(text := server.file.read_text() + "# later\n")
    assert (saved.press("Undo").status, server.file.read_text()) == (409, text)


def test_undo_goes_back_step_by_step_and_never_takes_back_an_unseen_change(editor, server):
    older = editor.open(HUMAN).press("Preview", answer="One.").press("Save")
    newer = editor.open(HUMAN).press("Preview", answer="Two.").press("Save")
    assert older.press("Undo").status == 409
    undone = newer.press("Undo")
    assert entries(server)["human"].answer == "One."
    undone.press("Undo")
    assert entries(server)["human"].answer == "One moment."


def test_an_upload_adds_and_updates_and_removes_nothing(server, editor):
    sheet = "问题,答案\nwhen are you OPEN,Always.\n怎么退款,三天到账。\n".encode("gbk")
    files, before = {"sheet": ("新.csv", sheet)}, entries(server)["hours"]
    assert "Upload it again with another" in editor.open("/bank").press("Preview", files).text

    page = editor.open("/bank").press("Preview", files, encoding="GBK")
    assert "1 new, 1 changed" in page.text
    page.press("Save")
    now = entries(server)
    assert (now["hours"].answer, now["怎么退款"].answer) == ("Always.", "三天到账。")
    assert (now["hours"].questions, now["hours"].links) == (before.questions, before.links)


def test_an_uploaded_row_updates_the_entry_of_its_own_region(server, editor):
    files = {"sheet": ("us.csv", b"question,answer,metadata\nIs tax included?,No.,region: us\n")}
    editor.open("/bank").press("Preview", files).press("Save")
    answers = {id_: e.answer for id_, e in entries(server).items() if "region" in e.metadata}
    assert answers == {"vat-eu": "VAT is included.", "vat-us": "No."}


def test_an_uploaded_row_for_another_region_leaves_the_first_regions_answer(server, editor):
    for answer, region in (("Five euros.", "eu"), ("Six dollars.", "us"), ("$7.", "us")):
        sheet = f"question,answer,metadata\nWhat is the fee?,{answer},region: {region}\n"
        editor.open("/bank").press("Preview", {"sheet": ("fee.csv", sheet.encode())}).press("Save")
    fees = {e.metadata["region"]: e.answer for e in entries(server).values() if "fee" in e.id}
    assert fees == {("eu",): "Five euros.", ("us",): "$7."}


def test_a_download_uploaded_again_changes_nothing(editor):
    files = {"sheet": ("bank.xlsx", editor.http.get("/bank.xlsx").content)}
    assert "Nothing would change" in editor.open("/bank").press("Preview", files).text
    assert (
        "Choose an Excel" in editor.open("/bank").press("Preview", {"sheet": ("a.pdf", b"")}).text
    )


def test_a_broken_file_is_shown_and_the_last_good_bank_can_still_be_tried(server, editor):
    server.file.write_text("- question: Hi\n  anwser: Hello\n")
    assert "bank.yml:2" in editor.open("/bank").text
    assert "One moment." in editor.open("/try?q=Talk to a person").text


@pytest.mark.parametrize("button", ["Preview", "Save"])
def test_typing_outlasts_a_file_that_is_broken_meanwhile(server, editor, button):
    page, typed, good = editor.open(HUMAN), {"answer": "Two\nlines."}, server.file.read_text()
    if button == "Save":
        page, typed = page.press("Preview", **typed), {}
    server.file.write_text(good + "  - anwser: x\n")
    refused = page.press(button, **typed)
    assert "bank.yml:" in refused.text

    server.file.write_text(good)
    again = refused.press("Try again")
    if button == "Preview":
        again.press("Save")
    assert entries(server)["human"].answer == "Two\nlines."


def test_a_spreadsheet_bank_is_made_editable_in_one_click(
    serve, sign_in, secret, small_bank, tmp_path
):
    (sheet := tmp_path / "faq.csv").write_text(text := "question,answer\nHello?,Hi.\nBye?,Bye.\n")
    banks = {"shop": small_bank, "sheet": sheet}
    editor = sign_in(serve(env={"QABOT_ADMIN_SECRET": secret}, banks=banks))
    for page in ("/bank/entry?id=hello&", "/bank/entry?", "/review?"):
        assert "Make it editable" in editor.open(f"{page}bank=sheet").text

    editor.open("/bank?bank=sheet").press("Make it editable")
    editor.open("/bank/entry?bank=sheet&id=hello").press("Preview", answer="Hey.").press("Save")

    assert read_bank(sheet, Settings()).by_id["hello"].answer == "Hey."
    assert sheet.read_text() == text
