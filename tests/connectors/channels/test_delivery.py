"""What was acknowledged is answered, once and in order, whatever happens meanwhile."""

import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import yaml

from qabot.connectors.channels import backlog, webhooks, worker
from qabot.connectors.channels.tables import RECEIPT_DAYS, receipts, tasks, transcripts
from qabot.connectors.storage.conversations import conversations
from qabot.connectors.storage.query_log import queries

from .peers.peer import texts


def test_a_killed_process_leaves_its_replies_to_the_next(
    services, customer_of, serve, eventually, tmp_path
):
    setup = services.setup("telegram", env={"QABOT_DATABASE_URL": f"sqlite:///{tmp_path}/q.sqlite"})
    config = {"banks": {"main": str(services.bank)}, "channels": setup["channels"]}
    (tmp_path / "config.yml").write_text(yaml.safe_dump(config))
    peer, api = services.peers["telegram"], services.apis["telegram"]
    api.open.clear()
    api.failures = [(503, {}, {})]  # for the call that the kill cuts short
    short_lease = f"import {backlog.__name__} as b, qabot.cli as c; b.LEASE_SECONDS = 1; c.main()"
    with subprocess.Popen(
        [sys.executable, "-c", short_lease, "serve", "--port", "0"],
        cwd=tmp_path,
        env=os.environ | setup["env"],
        stderr=subprocess.PIPE,
        text=True,
    ) as first:
        try:
            url = next(found[0] for line in first.stderr if (found := re.search("http://.*", line)))
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
                for text in ("Tell me about cards", "2"):
                    http.post(**peer.request(peer.say(1, text))).raise_for_status()
            eventually(lambda: api.attempts)
        finally:
            first.kill()
    api.open.set()
    shown = customer_of("telegram", serve(**setup)).shown()
    assert texts(shown) == ["Which card?", "It comes in a week."]


def test_replicas_answer_each_message_once_and_in_order(services, customer_of, serve, database_url):
    setup = services.setup("telegram", "generic", env={"QABOT_DATABASE_URL": database_url})
    replicas = [serve(**setup), serve(**setup)]
    customers = [customer_of("telegram", replicas[0]) for _ in range(6)]

    def deliver_to_both(peer, body):
        request = peer.request(body)
        with ThreadPoolExecutor(2) as both:
            return list(both.map(lambda r: r.http.post(**request).raise_for_status(), replicas))

    for text in ("When are you open?", "Tell me about cards", "1"):
        for customer in customers:
            deliver_to_both(customer.peer, customer.peer.say(customer.id, text))
    customers[0].shown()
    for customer in customers:
        sent = [c.json["text"] for c in customer.api.attempts if c.json["chat_id"] == customer.id]
        assert sent == ["Nine to five.", "Which card?", "Freeze it in the app."]

    generic = services.peers["generic"]
    one, other = deliver_to_both(generic, generic.say(1, "When are you open?"))
    assert one.json() == other.json() and one.json()["reply_id"]


def test_a_stalled_service_holds_up_no_other(customer_of, eventually):
    stalled = [customer_of("telegram") for _ in range(worker.AT_ONCE + 5)]
    api = stalled[0].api
    api.open.clear()
    for customer in stalled:
        customer.post(customer.peer.say(customer.id, "When are you open?")).raise_for_status()
    eventually(lambda: len(api.attempts) >= worker.AT_ONCE)
    assert texts(customer_of("slack").say("I lost my card")) == ["Freeze it in the app."]
    assert not api.calls
    api.open.set()
    assert len(stalled[0].shown()) == len(stalled)


def test_a_throttled_chat_waits_as_told_and_others_go_on(services, customer_of, serve, eventually):
    server = serve(**services.setup("slack"))
    throttled, other = customer_of("slack", server), customer_of("slack", server)
    throttled.api.failures = [(429, {}, {"Retry-After": "600"})]
    throttled.post(throttled.peer.say(throttled.id, "When are you open?"))
    (task,) = eventually(lambda: [task for task in server.rows(tasks) if task.failures])
    assert task.due > time.time() + 500
    other.post(other.peer.say(other.id, "I lost my card"))
    (call,) = eventually(lambda: other.api.calls)
    assert call.json["channel"] == f"D{other.id}"


def test_a_reply_is_given_up_after_a_day(customer_of, monkeypatch, caplog):
    monkeypatch.setattr(worker, "GIVE_UP_DAYS", 0)
    customer = customer_of("slack")
    customer.api.failures = [(503, {}, {})]
    assert customer.say("When are you open?") == []
    assert "gave up on a reply: HTTP 503" in caplog.text


def test_nothing_is_acknowledged_that_cannot_be_kept(customer_of, every_channel, monkeypatch):
    slack = customer_of("slack")
    with monkeypatch.context() as outage:
        outage.setattr(every_channel.service.database, "connect", lambda: None)
        outage.setattr(every_channel.service.database, "is_up", False)
        assert slack.post(slack.peer.say(slack.id, "When are you open?")).status_code == 503
        assert texts(customer_of("wechat").say("When are you open?")) == ["Nine to five."]
    monkeypatch.setattr(webhooks, "MAX_WAITING", 0)
    assert slack.post(slack.peer.say(slack.id, "When are you open?")).status_code == 503


def test_an_engine_failure_gives_the_fallback_text(customer_of, every_channel, monkeypatch):
    monkeypatch.setattr(every_channel.service.banks.find("main"), "bot", None)
    (reply,) = customer_of("slack").say("When are you open?")
    assert reply.text.startswith("Sorry, I don't have an answer")


def test_a_message_too_long_to_read_is_told_so(customer_of):
    (reply,) = customer_of("slack").say("word " * 3000)
    assert "more than I can read" in reply.text


@pytest.mark.parametrize("body", [[], {"entry": 1}, {"entry": [{"changes": [{}]}]}, None])
def test_a_signed_body_of_the_wrong_shape_is_a_400(customer_of, body):
    assert customer_of("whatsapp").post(body).status_code == 400


def test_what_is_kept_expires_and_can_be_forgotten(services, customer_of, serve, monkeypatch):
    server = serve(**services.setup("generic"))
    leaving, staying = customer_of("generic", server), customer_of("generic", server)
    leaving.say("My number is 07700 900123")
    staying.say("When are you open?")
    server.run(server.service.forget(server.service.database.customer(f"u{leaving.id}")))
    assert [row.turn["customer"] for row in server.rows(transcripts)] == ["When are you open?"]
    assert "900123" not in str(server.rows(receipts))

    later = time.time() + RECEIPT_DAYS * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    server.service.sweep()
    assert server.rows(receipts) == server.rows(transcripts) == server.rows(conversations) == []
    assert len(server.rows(queries)) == 1


def test_a_wechat_customers_id_is_kept_for_an_hour(services, customer_of, serve, monkeypatch):
    server, start = serve(**services.setup("wechat")), time.time()
    customer = customer_of("wechat", server)
    customer.say("When are you open?")
    for minutes, is_kept in ((55, True), (65, False)):
        monkeypatch.setattr(time, "time", lambda minutes=minutes: start + 60 * minutes)
        server.service.sweep()
        assert (str(customer.id) in str([row.response for row in server.rows(receipts)])) == is_kept


def test_a_reply_sent_during_a_database_outage_is_not_sent_again(
    services, customer_of, serve, eventually, postgresql
):
    server = serve(**services.setup("slack", env={"QABOT_DATABASE_URL": postgresql.new_database()}))
    customer = customer_of("slack", server)
    customer.api.open.clear()
    for text in ("Tell me about cards", "1"):
        customer.post(customer.peer.say(customer.id, text)).raise_for_status()
    eventually(lambda: customer.api.attempts)
    postgresql.stop()
    try:
        customer.api.open.set()
        eventually(lambda: customer.api.calls and not server.service.database.is_up)
    finally:
        postgresql.start()
    eventually(lambda: len(customer.api.calls) >= 2)
    assert texts(customer.shown()) == ["Which card?", "Freeze it in the app."]
