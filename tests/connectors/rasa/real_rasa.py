"""Conversations with a real Rasa 3.6 server. `make test-rasa` installs one and runs this file."""

import os
import subprocess
import sys
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from qabot.cli import main

RASA = Path(os.environ.get("RASA_ENV", ".venv-rasa")).absolute() / "bin"
NO_TELEMETRY = {"RASA_TELEMETRY_ENABLED": "false"}
NEW_CARD = "一周内寄到 {name}。"

# A bot with a life of its own: a form, an intent with no rule, and a fallback response.
OWN_DOMAIN = """
intents: [order, inform, chat]
entities: [size]
slots:
  size: {type: text, mappings: [{type: from_entity, entity: size}]}
  region: {type: any, initial_value: eu, mappings: [{type: custom}]}
forms: {order_form: {required_slots: [size]}}
responses:
  utter_ask_size: [{text: "Which size?"}]
  utter_ordered: [{text: "Ordered {size}."}]
  utter_default: [{text: "Our own fallback."}]
"""
OWN_NLU = '[{intent: order, examples: "- buy a shirt"}, {intent: chat, examples: "- lost my card"}]'
FORM_RULES = """
- rule: Start the form
  steps: [{intent: order}, {action: order_form}, {active_loop: order_form}]
- rule: Finish the form
  condition: [{active_loop: order_form}]
  steps:
    - action: order_form
    - active_loop: null
    - slot_was_set: [{requested_slot: null}]
    - action: utter_ordered
"""


def edit(file, change):
    content = yaml.safe_load(file.read_text("utf-8"))
    change(content)
    file.write_text(yaml.safe_dump(content, allow_unicode=True), "utf-8")


def add_own_parts(domain):
    for key, value in yaml.safe_load(OWN_DOMAIN).items():
        domain[key] = (
            domain[key] + value if isinstance(value, list) else domain.get(key, {}) | value
        )


class Chat:
    def __init__(self, rasa):
        self._rasa, self._sender = rasa, uuid.uuid4().hex

    def send(self, text):
        message = {"sender": self._sender, "message": text}
        return self._rasa.post("/webhooks/rest/webhook", json=message).raise_for_status().json()

    def say(self, text):
        return [said["text"] for said in self.send(text) if "text" in said]

    def slots(self):
        return self._rasa.get(f"/conversations/{self._sender}/tracker").json()["slots"]


@pytest.fixture(scope="module", params=["as written", "with rules", "as the core fallback only"])
def kind(request):
    return request.param


@pytest.fixture(scope="module")
def rasa(kind, bank, serving, listening, tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    CliRunner().invoke(main, ["rasa", "init", str(project), "--bank", str(bank)])
    env = {}
    if kind != "as written":
        fallback = "utter_default" if kind == "with rules" else "action_default_fallback"
        env = {"QABOT_FILTERS": "region", "QABOT_FALLBACK_ACTION": fallback}
        rules = yaml.safe_load((project / "data/rules.yml").read_text())["rules"]
        rules = yaml.safe_load(FORM_RULES) + rules[0 if kind == "with rules" else 2 :]
        edit(project / "domain.yml", add_own_parts)
        edit(project / "data/nlu.yml", lambda file: file["nlu"].extend(yaml.safe_load(OWN_NLU)))
        edit(project / "data/rules.yml", lambda file: file.update(rules=rules))
    subprocess.run([RASA / "rasa", "train"], cwd=project, env=os.environ | NO_TELEMETRY, check=True)

    @contextmanager
    def action_server():
        if kind == "with rules":  # the copied file, under rasa-sdk 3.6 with nothing of ours
            command = [RASA / "python", "-m", "rasa_sdk", "--actions", "actions", "--port"]
            with (
                serving(banks={"main": bank}) as server,
                listening(command, "/health", project, QABOT_URL=server.url, **env) as actions,
            ):
                yield actions
        else:
            command = [sys.executable, "-m", "rasa_sdk", "--actions", "qabot.connectors.rasa", "-p"]
            with listening(command, "/health", project, QABOT_BANK=str(bank), **env) as actions:
                yield actions

    with action_server() as actions:
        endpoint = {"url": str(actions.base_url.join("/webhook"))}
        edit(project / "endpoints.yml", lambda file: file.update(action_endpoint=endpoint))
        command = [RASA / "rasa", "run", "--interface", "127.0.0.1", "--enable-api", "--port"]
        with listening(command, "/status", project, **NO_TELEMETRY) as rasa:
            yield rasa


@pytest.fixture
def chat(rasa):
    return Chat(rasa)


@pytest.fixture
def own_bot(kind, chat):
    if kind == "as written":
        pytest.skip("The project as written has no form or fallback of its own.")
    return chat


def test_each_question_is_answered_once_and_sets_the_slots(chat):
    for _ in range(2):
        assert chat.say("Talk to a person") == ["Passing you on."]
        assert chat.slots().items() >= {"qabot_entry": "person", "qabot_handoff": True}.items()
        assert chat.say("I lost my card") == ["Freeze it in the app."]
        assert chat.slots().items() >= {"qabot_entry": "lost", "qabot_confidence": 1}.items()


def test_buttons_and_numbers_pick(chat):
    (menu,) = chat.send("Tell me about cards")
    assert chat.say(menu["buttons"][1]["payload"]) == [NEW_CARD]
    chat.say("Tell me about cards")
    assert chat.say("2") == [NEW_CARD]


def test_a_restart_forgets_the_choices(chat):
    chat.say("Tell me about cards")
    assert chat.say("restart this chat") == ["Let's start again. What would you like to know?"]
    assert chat.say("2") != [NEW_CARD]


def test_a_miss_gets_one_fallback_and_the_talk_goes_on(kind, chat):
    (said,) = chat.say("qwzx plmk")
    assert said.startswith("Sorry" if kind == "as written" else "Our own fallback.")
    assert chat.say("Talk to a person") == ["Passing you on."]


def test_a_slot_filters(own_bot):
    assert own_bot.say("What does it cost") == ["Five euros."]


def test_a_question_in_a_form_is_answered_and_the_form_goes_on(own_bot):
    assert own_bot.say("buy a shirt") == ["Which size?"]
    assert own_bot.say("What does it cost") == ["Five euros.", "Which size?"]
    assert own_bot.say("I lost my card") == ["Freeze it in the app.", "Which size?"]
    assert own_bot.say("Tell me about cards") == ["Which card?", "Which size?"]
    assert own_bot.say('/qabot_pick{"qabot_id": "lost"}') == [
        "Freeze it in the app.",
        "Which size?",
    ]
    assert own_bot.say("qwzx plmk")[0] == "Our own fallback."
    assert own_bot.say('/inform{"size": "L"}') == ["Ordered L."]
