"""What all channels share, end to end."""

import logging

import pytest
from standardwebhooks import Webhook

from qabot.connectors.channels.configured import configured_channels
from qabot.connectors.channels.tables import tasks
from qabot.errors import QabotError
from qabot.settings import Settings

from .peers import PEERS, Generic
from .peers.peer import texts


def on(wanted=lambda peer: True):
    return pytest.mark.parametrize("name", [peer.name for peer in PEERS if wanted(peer)])


on_those_that_call_back = on(lambda peer: not peer.in_response)


@pytest.fixture
def customer(name, customer_of):
    return customer_of(name)


@on()
def test_a_question_is_answered(customer):
    assert texts(customer.say("when are you open")) == ["Nine to five."]


@on(lambda peer: hasattr(peer, "press"))
def test_a_button_picks_its_entry_however_long_the_id(customer):
    (menu,) = customer.say("Tell me about cards")
    assert [label for label, _ in menu.buttons] == ["I lost my card", "A new one"]
    press = customer.peer.press(customer.id, menu.buttons[1][1])
    assert texts(customer.deliver(press)) == ["It comes in a week."]


@on()
def test_a_number_picks_only_for_whoever_was_offered_it(name, customer, customer_of):
    (menu,) = customer.say("Tell me about cards")
    assert menu.buttons or menu.text.endswith("1. I lost my card\n2. A new one")
    assert texts(customer_of(name).say("2")) != ["It comes in a week."]
    assert texts(customer.say("2")) == ["It comes in a week."]


@on()
def test_a_picture_gets_a_polite_reply(customer):
    (reply,) = customer.deliver(customer.peer.picture(customer.id))
    assert "I can only read text" in reply.text


@on(lambda peer: not issubclass(peer, Generic))
def test_edits_receipts_and_the_bots_own_messages_get_none(customer):
    replies = [customer.deliver(body) for body in customer.peer.ignorable(customer.id)]
    assert replies and not any(replies)


@on()
def test_a_redelivery_is_answered_once(customer):
    customer.say("Tell me about cards")
    two = customer.peer.say(customer.id, "2")
    first, again = customer.deliver(two), customer.deliver(two)
    assert texts(first) == ["It comes in a week."]
    assert again == (first if customer.peer.in_response else [])


@on()
def test_a_wrong_or_missing_signature_is_refused(customer):
    body = customer.peer.say(customer.id, "When are you open?")
    assert customer.post(body, secret="d3Jvbmctc2VjcmV0").status_code == 401
    request = customer.peer.request(body)
    for content in (request["content"], b"", b"\xff{"):
        assert customer.server.http.post(request["url"], content=content).status_code == 401
    assert customer.shown() == []


@on(lambda peer: peer.is_timed)
@pytest.mark.parametrize("age", [86_400, -86_400])
def test_a_signature_from_another_day_is_refused(customer, age):
    assert customer.post(customer.peer.say(customer.id, "hours"), age=age).status_code == 401


@on(lambda peer: peer.name not in ("telegram", "dingtalk"))
def test_a_signature_is_good_for_one_body(customer):
    first, second = (customer.peer.request(customer.peer.say(customer.id, t)) for t in "ab")
    customer.server.http.post(**first).raise_for_status()
    forged = customer.server.http.post(**{**first, "content": second["content"]})
    assert forged.status_code == 401
    customer.shown()


@on_those_that_call_back
def test_replies_outlast_errors_stay_in_order_and_log_no_secret(customer, caplog):
    caplog.set_level(logging.DEBUG)
    customer.api.failures = [(503, {}, {}), customer.peer.throttled, (500, "<html>", {})]
    for text in ("When are you open?", "Tell me about cards", "1"):
        customer.post(customer.peer.say(customer.id, text)).raise_for_status()
    assert texts(customer.shown()) == ["Nine to five.", "Which card?", "Freeze it in the app."]
    assert caplog.text.count("will try again") == 3
    assert not [
        s for s in (*customer.peer.secrets().values(), customer.peer.token) if s in caplog.text
    ]


@on_those_that_call_back
def test_a_rejected_or_redirected_reply_is_dropped_and_the_next_goes_out(customer, services):
    customer.api.failures = [(400, {}, {}), (307, {}, {"Location": services.team.url})]
    assert customer.say("When are you open?") == customer.say("When are you open?") == []
    assert texts(customer.say("I lost my card")) == ["Freeze it in the app."]
    assert len(customer.api.attempts) == 3 and not services.team.attempts


@on()
def test_a_hand_off_is_reported_with_the_conversation(name, customer, services, eventually):
    services.team.failures = [(502, {}, {})]
    customer.say("When are you open?")
    assert customer.say("Talk to a person")[0].text == "Passing you on."
    (notice,) = eventually(lambda: services.team.calls)
    data = Webhook(Generic.secret).verify(notice.content, notice.headers)["data"]
    assert (data["channel"], data["bank"]) == (name, "main") and str(customer.id) in data["session"]
    assert [(turn["customer"], turn["bot"]) for turn in data["conversation"]] == [
        ("When are you open?", "Nine to five."),
        ("Talk to a person", "Passing you on."),
    ]
    assert len({attempt.headers["webhook-id"] for attempt in services.team.attempts}) == 1


@on()
def test_no_secret_waits_in_the_database(customer, services, eventually):
    services.team.open.clear()
    customer.api.open.clear()
    customer.post(customer.peer.say(customer.id, "Talk to a person"))
    eventually(lambda: services.team.attempts)
    waiting = str(customer.server.rows(tasks))
    assert "Passing you on" in waiting
    assert not [secret for secret in customer.peer.secrets().values() if secret in waiting]
    services.team.open.set()
    customer.api.open.set()
    customer.shown()


@on()
def test_it_will_not_start_without_each_secret(name, services, every_channel, monkeypatch):
    peer = services.peers[name]
    settings = Settings(channels={name: peer.options()})
    for missing in peer.environment():
        for variable, value in peer.environment().items():
            monkeypatch.setenv(variable, " " if variable == missing else value)
        with pytest.raises(QabotError, match=missing):
            configured_channels(settings, every_channel.service.banks)
