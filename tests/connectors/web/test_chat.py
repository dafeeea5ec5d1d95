"""The chat page and the widget, in Chromium."""

import pytest
from playwright.sync_api import expect

from qabot.connectors.storage.query_log import queries

expect.set_options(timeout=30_000)

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="300"/>'


@pytest.fixture(scope="module")
def server(serving, small_bank):
    chat = {"small": {"title": "Ask <us>", "greeting": 'It\'s "good" to see you'}}
    limits = {"public_chat": chat, "visitor_requests_per_minute": 1000}
    with serving(env={"QABOT_API_KEY": "k"}, banks={"small": small_bank}, server=limits) as server:
        yield server


@pytest.fixture
def chat(page, server):
    picture = {"body": PICTURE, "content_type": "image/svg+xml"}
    page.route("http://localhost/door.png", lambda route: route.fulfill(**picture))
    page.goto(server.url)
    return page


def say(chat, text):
    chat.get_by_role("textbox").fill(text)
    chat.get_by_role("textbox").press("Enter")


def last_reply(chat):
    return chat.locator(".bot").last


def test_an_answer_shows_its_markdown_picture_link_and_follow_up(chat):
    say(chat, "When are you open?")
    answer = last_reply(chat)
    expect(answer.locator("strong")).to_have_text("9 to 5")
    expect(answer).to_contain_text("<img src=x onerror=alert(1)>")
    expect(answer.get_by_role("link")).to_have_text("Find a shop")
    expect(answer.locator("img")).to_have_js_property("naturalWidth", 900)
    answer.get_by_role("button", name="And on holidays?").click()
    expect(last_reply(chat)).to_contain_text("We close on holidays.")


def test_everyones_text_stays_text(chat):
    expect(chat.get_by_role("heading")).to_have_text("Ask <us>")
    say(chat, "<b>bold</b> **move**")
    expect(chat.locator(".visitor")).to_have_text("<b>bold</b> **move**")


def test_a_keyboard_alone_picks_a_choice_and_rates_it(chat, server):
    chat.keyboard.type("Pay bill\n")
    expect(last_reply(chat).get_by_role("button")).to_have_count(2)
    chat.keyboard.press("Shift+Tab")
    chat.keyboard.press("Enter")
    expect(last_reply(chat)).to_contain_text("Use ")
    chat.keyboard.press("Shift+Tab")
    chat.keyboard.press("Space")
    expect(chat.get_by_role("button", name="This didn't help", pressed=True)).to_be_visible()
    offer, answer = server.rows(queries)[-2:]
    assert (offer.picked, answer.feedback) == (answer.entry_id, "down")


def test_enter_while_composing_does_not_send(page, server):
    page.goto(f"{server.url}/chat?lang=zh-CN")
    input_method = page.context.new_cdp_session(page)
    draft = {"text": "tuikuan", "selectionStart": 7, "selectionEnd": 7}
    input_method.send("Input.imeSetComposition", draft)
    enter = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13}
    input_method.send("Input.dispatchKeyEvent", enter)
    input_method.send("Input.insertText", {"text": "退款"})
    expect(page.get_by_placeholder("请输入您的问题")).to_have_value("退款")
    page.keyboard.press("Enter")
    expect(page.locator(".visitor")).to_have_text(["退款"])


def test_the_conversation_survives_a_reload(chat):
    say(chat, "Pay bill")
    expect(last_reply(chat).get_by_role("button")).to_have_count(2)
    chat.reload()
    say(chat, "1")
    expect(chat.locator(".visitor")).to_have_text(["Pay bill", "1"])
    expect(last_reply(chat)).to_contain_text("Use ")


def test_a_failed_question_can_be_sent_again(chat):
    chat.route("**/chat/ask", lambda route: route.abort(), times=1)
    say(chat, "Paying by card")
    chat.get_by_role("button", name="Try again").click()
    expect(last_reply(chat)).to_contain_text("Use any card.")


def test_nothing_is_wider_than_a_phone(chat):
    chat.set_viewport_size({"width": 320, "height": 568})
    say(chat, "w" * 300)
    say(chat, "When are you open?")
    expect(last_reply(chat).locator("img")).to_have_js_property("naturalWidth", 900)
    assert chat.locator("#log").evaluate("log => log.scrollWidth") <= 320
    expect(chat.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)


def test_one_script_tag_puts_the_chat_on_another_site(page, server, tmp_path):
    site = tmp_path / "site.html"
    site.write_text(f'<script src="{server.url}/widget.js"></script><h1>A shop</h1>')
    page.goto(site.as_uri())
    page.evaluate("addEventListener('qabot:handoff', () => document.title = 'handed off')")
    launcher = page.get_by_role("button", name="Help")
    launcher.press("Enter")
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("textbox")).to_be_focused()
    page.keyboard.type("Talk to a person\n")
    expect(page).to_have_title("handed off")
    page.keyboard.press("Escape")
    expect(page.locator("iframe")).to_be_hidden()
    expect(launcher).to_be_focused()


def test_the_api_documentation_needs_no_other_host(page, server):
    page.goto(f"{server.url}/docs")
    expect(page.get_by_text("/v1/ask/batch")).to_be_visible()
