"""The action under the real rasa-sdk action server, in process and calling a qabot server."""

import asyncio
import shutil
import sys

import pytest
from rasa_sdk.executor import ActionExecutor

from qabot.connectors.rasa import ActionQabot, action, engine

ACTION_SERVER = [sys.executable, "-m", "rasa_sdk", "--actions"]
NEW_CARD = "一周内寄到 {name}。"


class Chat:
    """Keeps the tracker between calls to the action, as Rasa does."""

    def __init__(self, call, **slots):
        self._call, self.slots, self.events = call, {"region": None, **slots}, []
        self.active_loop = {}

    def say(self, text, intent="nlu_fallback"):
        self.latest = {"text": text, "intent": {"name": intent}}
        self.events.append({"event": "user", "text": text})
        return self.run()[0]

    def run(self):
        tracker = {
            "sender_id": "ann",
            "slots": self.slots,
            "latest_message": self.latest,
            "events": self.events,
            "active_loop": self.active_loop,
        }
        result = self._call({"next_action": "action_qabot", "tracker": tracker, "domain": {}})
        self.returned = [(e["event"], e.get("name")) for e in result["events"]]
        self.slots |= {e["name"]: e["value"] for e in result["events"] if e["event"] == "slot"}
        self.events += [
            {"event": "action", "name": "action_qabot"},
            *({"event": "bot", "metadata": said} for said in result["responses"]),
            *result["events"],
        ]
        return result["responses"]


@pytest.fixture(scope="module")
def server(serving, bank):
    with serving(banks={"main": bank}, env={"QABOT_API_KEY": "k3y"}) as server:
        yield server


@pytest.fixture(scope="module", params=["in process", "one copied file"])
def call(request, listening, bank, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "config.yml").write_text("recipe: default.v1\nlanguage: en\n")
    if request.param == "in process":
        package, env = "qabot.connectors.rasa", {"QABOT_BANK": str(bank)}
    else:
        shutil.copy(action.__file__, folder / "actions.py")
        (folder / "qabot.py").write_text("raise ImportError('qabot is not installed here')")
        url = request.getfixturevalue("server").url
        package, env = "actions", {"QABOT_URL": url, "QABOT_API_KEY": "k3y"}
    command = [*ACTION_SERVER, package, "--port"]
    with listening(command, "/health", folder, QABOT_FILTERS="region", **env) as http:
        yield lambda body: http.post("/webhook", json=body).raise_for_status().json()


@pytest.fixture
def call_here(bank, monkeypatch):
    """Through the SDK's executor in this process, for tests that change the environment."""
    monkeypatch.setenv("QABOT_BANK", str(bank))
    monkeypatch.setattr(engine, "ENGINE", engine.Engine())
    executor = ActionExecutor()
    executor.register_action(ActionQabot)
    return lambda body: asyncio.run(executor.run(body)).model_dump()


def test_an_answer_comes_with_its_links_and_image(call):
    said = Chat(call).say("when are you open")
    assert said["text"] == "Nine to five.\nMap: https://shop.example/map"
    assert said["image"] == "https://shop.example/door.png"


def test_a_follow_up_is_picked_by_button_or_by_number(call):
    chat = Chat(call)
    buttons = chat.say("Tell me about cards")["buttons"]
    assert [button["title"] for button in buttons] == ["I lost my card", "A new one"]
    assert chat.say(buttons[1]["payload"], "qabot_pick")["text"] == NEW_CARD
    chat.say("Tell me about cards")
    assert chat.say("2")["text"] == NEW_CARD


@pytest.mark.parametrize("between", ["restart", "session_started", "user"])
def test_a_number_means_nothing_once_the_talk_has_moved_on(call, between):
    chat = Chat(call)
    chat.say("Tell me about cards")
    chat.events.append({"event": between})
    assert chat.say("2")["text"] != NEW_CARD


def test_a_button_still_works_after_other_talk(call):
    chat = Chat(call)
    button = chat.say("Tell me about cards")["buttons"][1]
    chat.events.append({"event": "user"})
    assert chat.say(button["payload"], "qabot_pick")["text"] == NEW_CARD


def test_a_slot_filters(call):
    assert Chat(call, region="eu").say("What does it cost")["text"] == "Five euros."
    assert Chat(call, region=["us"]).say("What does it cost")["text"] == "Six dollars."


def test_only_declared_slots_are_set(call):
    chat = Chat(call, qabot_entry=None, qabot_handoff=None)
    chat.say("Talk to a person")
    assert chat.slots == {"region": None, "qabot_entry": "person", "qabot_handoff": True}
    chat.say("qwzx plmk")
    assert chat.slots == {"region": None, "qabot_entry": None, "qabot_handoff": False}


def test_as_the_core_fallback_it_rewinds_then_sets_slots_and_resumes_a_form(call):
    chat = Chat(call, qabot_entry=None)
    chat.active_loop = {"name": "order_form"}
    chat.say("When are you open?", intent="ask_something")
    assert chat.returned == [("rewind", None), ("slot", "qabot_entry"), ("followup", "order_form")]


def test_called_twice_for_one_message_it_answers_once(call):
    chat = Chat(call, qabot_entry=None)
    chat.say("When are you open?")
    assert chat.returned == [("slot", "qabot_entry")]
    assert chat.run() == [] and chat.returned[0] == ("rewind", None)
    assert chat.slots["qabot_entry"] == "hours"


@pytest.mark.parametrize(
    "text", [None, "", "/qabot_pick{", '/qabot_pick{"qabot_id": 1}', "x" * 20_000]
)
def test_odd_input_gets_the_fallback_text(call, text):
    assert Chat(call).say(text)["text"].startswith("Sorry")


def test_a_miss_and_a_hand_off_can_go_to_the_bots_own_actions(call_here, monkeypatch):
    monkeypatch.setenv("QABOT_FALLBACK_ACTION", "action_default_fallback")
    monkeypatch.setenv("QABOT_HANDOFF_ACTION", "action_call_agent")
    chat = Chat(call_here)
    for _ in range(2):
        assert chat.say("qwzx plmk")["text"] is None
        assert chat.returned == [("followup", "action_default_fallback")]
    assert "pass you to a person" in chat.say("qwzx plmk")["text"]
    assert chat.returned == [("followup", "action_call_agent")]


def test_a_missing_bank_gives_the_fallback_text_and_a_log_line(call_here, monkeypatch, caplog):
    monkeypatch.setenv("QABOT_BANK", "no-such-bank")
    assert Chat(call_here).say("怎么退款")["text"].startswith("抱歉")
    assert "There is no bank called no-such-bank" in caplog.text


def test_a_refusing_server_gives_the_fallback_text(call_here, server, monkeypatch, caplog):
    monkeypatch.setenv("QABOT_URL", server.url)
    assert Chat(call_here).say("When are you open?")["text"].startswith("Sorry")
    assert "said 401" in caplog.text


def test_an_edit_goes_live_and_a_broken_file_does_not(
    call_here, bank, eventually, caplog, monkeypatch
):
    monkeypatch.setattr(engine, "LOOK_SECONDS", 0)
    original = bank.read_text("utf-8")

    def answer():
        return Chat(call_here).say("I lost my card")["text"]

    try:
        assert answer() == "Freeze it in the app."
        bank.write_text("- anwser: [", "utf-8")
        eventually(lambda: answer() == "Freeze it in the app." and "last good" in caplog.text)
        bank.write_text(original.replace("Freeze it", "Block it"), "utf-8")
        eventually(lambda: answer() == "Block it in the app.")
    finally:
        bank.write_text(original, "utf-8")
