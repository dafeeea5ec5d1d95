"""The whole loop in Chromium, from a customer's miss to the live bot's answer."""

import pytest

HOSTILE = "Do <b>penguins</b> dream of frozen {{fish}} in Antarctica?"


@pytest.fixture
def console(page, server, secret):
    page.goto(f"{server.url}/console/")
    page.get_by_label("Admin secret").fill(secret)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("heading", name="Overview").wait_for()
    return page


def test_a_missed_question_ends_as_a_live_answer(console, server, review, eventually, monkeypatch):
    asked = ["Do you sell giraffes?", "do you sell giraffes", "can I buy a giraffe"]
    review(*asked, HOSTILE, "Paying by card")
    console.reload()
    assert console.locator(".tiles dd").all_inner_texts()[:2] == ["5", "1 20%"]

    console.get_by_role("link", name="Review").click()
    console.get_by_text(HOSTILE).wait_for()
    giraffes = console.locator(".gap", has_text="Asked 3 times")
    giraffes.get_by_role("button", name="Write a new entry").click()
    console.locator("[name=answer]").fill("Only **toy** ones.\n\nNo: real ones #1")
    console.get_by_role("button", name="Preview").click()
    console.get_by_text("2 known questions would get a different answer").wait_for()
    console.get_by_role("button", name="Keep editing").click()
    console.get_by_role("button", name="Preview").click()
    console.get_by_role("button", name="Save", exact=True).click()
    console.get_by_text("Saved.").wait_for()
    assert console.locator(".gap").count() == 1

    console.get_by_role("link", name="Try it").click()
    console.get_by_label("Question").fill(asked[2])
    console.keyboard.press("Enter")
    assert console.locator("#reply strong").inner_text() == "toy"

    with monkeypatch.context() as patch:
        patch.delattr(server.live, "is_stale")
        eventually(lambda: server.ask(asked[2])["kind"] == "answer")
        assert server.ask(asked[0])["text"] == "Only **toy** ones.\n\nNo: real ones #1"
        assert server.file.read_text().startswith("# A bank whose every question")

        console.get_by_role("link", name="Bank", exact=True).click()
        console.get_by_role("button", name="Undo").click()
        eventually(lambda: server.ask(asked[2])["kind"] != "answer")


def test_a_review_in_chinese_on_a_phone(console, server, review):
    review("啊啊啊")
    console.set_viewport_size({"width": 375, "height": 700})
    console.get_by_role("link", name="中文").click()
    for tab in ("知识库", "试一试", "客户数据", "概览", "待处理"):
        console.get_by_role("link", name=tab, exact=True).click()
        console.get_by_role("heading", name=tab).wait_for()
        assert console.evaluate("document.documentElement.scrollWidth") == 375

    console.get_by_label("搜索条目").fill("human")
    console.keyboard.press("Enter")
    console.get_by_role("button", name="加入该条目").click()
    console.get_by_text("为“Talk to a person”添加了问法。").wait_for()
    assert "- 啊啊啊\n" in server.file.read_text()


def test_typing_outlasts_the_back_button_and_so_does_a_conflict(console, server, editor):
    console.goto(f"{server.url}/console/bank/entry?id=human")
    console.locator("[name=answer]").fill("Mine.")
    console.get_by_role("button", name="Preview").click()
    console.get_by_role("heading", name="Before you save").wait_for()
    editor.open("/bank/entry?id=human").press("Preview", answer="Theirs.").press("Save")

    console.go_back()
    assert console.locator("[name=answer]").input_value() == "Mine."
    console.get_by_role("button", name="Preview").click()
    assert console.locator("ins").inner_text() == "Theirs."
    assert "Someone changed the bank" in console.get_by_role("alert").inner_text()


def test_typing_outlasts_the_end_of_a_sign_in(console, server, secret):
    console.goto(f"{server.url}/console/bank/entry?id=human")
    console.locator("[name=answer]").fill("Mine.")
    console.context.clear_cookies()
    console.get_by_role("button", name="Preview").click()
    console.get_by_label("Admin secret").fill(secret)
    with console.context.expect_page() as opened:
        console.get_by_role("button", name="Sign in").click()
    opened.value.get_by_role("heading", name="Overview").wait_for()

    console.reload()
    console.get_by_role("button", name="Try again").click()
    console.get_by_role("button", name="Save", exact=True).click()
    console.get_by_text("Saved.").wait_for()
    assert "answer: Mine." in server.file.read_text()
