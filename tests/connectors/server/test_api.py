import asyncio

import pytest
import schemathesis
from hypothesis import given
from prometheus_client.parser import text_string_to_metric_families
from schemathesis.specs.openapi import checks

from qabot.connectors.server.refusals import Refusal
from qabot.connectors.storage.query_log import queries


@pytest.fixture(scope="module")
def server(serving, small_bank, examples):
    banks = {"small": small_bank, "shop": examples / "shop-en"}
    limits = {"max_batch": 3, "max_waiting": 20, "visitor_requests_per_minute": 100_000}
    with serving(banks=banks, bank="small", server=limits) as server:
        yield server


def logged(server, reply):
    return next(row for row in server.rows(queries) if row.id == reply["reply_id"])


def test_the_reply_is_the_one_the_library_gives(server, shop_en):
    question = "my parcel has not come"
    reply = server.ask(question, bank="shop")
    assert logged(server, reply)[2:6] == ("shop", "api", None, question)
    assert reply == {**shop_en.ask(question).to_json(), "reply_id": reply["reply_id"]}


def test_a_batch_is_answered_in_order_with_its_filters(server):
    body = {"texts": ["Is tax included?", "qwzx plmk"], "filters": {"region": ["us"]}}
    replies = server.http.post("/v1/ask/batch", json=body).json()["replies"]
    assert [reply["entry_id"] for reply in replies] == ["vat-us", None]
    assert logged(server, replies[1]).kind == "fallback"


def test_a_choice_is_picked_only_in_its_own_session_and_bank(server):
    offer = server.ask("Pay bill", session="ann")
    second = offer["options"][1]["id"]
    assert server.ask("2", session="bob")["entry_id"] != second
    assert server.ask("2", session="ann", bank="shop")["entry_id"] != second
    picked = server.ask("2", session="ann")
    assert picked["entry_id"] == second
    assert (logged(server, offer).picked, logged(server, picked).is_pick) == (second, True)


def test_feedback_is_stored_on_its_reply(server):
    reply = server.ask("When are you open?")
    body = {"reply_id": reply["reply_id"], "rating": "down"}
    assert server.http.post("/v1/feedback", json=body).status_code == 204
    assert logged(server, reply).feedback == "down"


def test_banks_health_and_metrics(server):
    banks = server.http.get("/v1/banks").json()["banks"]
    assert [(bank["name"], bank["default"]) for bank in banks] == [("small", True), ("shop", False)]
    assert server.http.get("/healthz").json()["status"] == "ok"

    def answers():
        families = text_string_to_metric_families(server.http.get("/metrics").text)
        wanted = ("qabot_replies_total", {"bank": "small", "channel": "api", "kind": "answer"})
        return sum(s.value for family in families for s in family.samples if s[:2] == wanted)

    before = answers()
    server.ask("When are you open?")
    assert answers() == before + 1


@pytest.mark.parametrize(
    ("path", "body", "status", "said"),
    [
        ("ask", {"question": "hi"}, 422, "text: Field required"),
        ("ask", {"text": "hi", "filters": {"plan": 1}}, 422, "filters.plan: Input should be"),
        ("ask/batch", {"texts": ["hi", 2]}, 422, "texts.1: Input should be"),
        ("ask", {"text": "x" * 10_001}, 422, "at most 10000 characters"),
        ("ask", {"text": "x" * 1_000_000}, 413, "Too Large"),
        ("ask", {"text": "hi", "filter": {"region": "eu"}}, 422, "filter: Extra inputs"),
        ("ask", {"text": "hi", "bank": "../shop"}, 404, "no such bank"),
        ("ask/batch", {"texts": ["hi"] * 4}, 422, "at most 3"),
        ("feedback", {"reply_id": "0" * 32, "rating": "up"}, 404, "No reply"),
    ],
)
def test_a_request_past_a_limit_is_refused_with_the_cause(server, path, body, status, said):
    response = server.http.post(f"/v1/{path}", json=body)
    assert response.status_code == status
    assert said in response.text


@pytest.mark.parametrize(
    "body", [b"{", b"\xff", b"[" * 100_000, rb'{"text": "\ud800"}', rb'{"text": "a", "\ud800": 1}']
)
def test_a_body_that_cannot_be_read_is_the_callers_fault(server, body):
    response = server.http.post(
        "/v1/ask", content=body, headers={"Content-Type": "application/json"}
    )
    assert response.status_code in (400, 422)


def test_a_body_as_windows_saves_it_is_read(server):
    body = '{"text": "Paying by card"}\r\n'.encode("utf-8-sig")
    headers = {"Content-Type": "application/json; charset=utf-8"}
    assert server.http.post("/v1/ask", content=body, headers=headers).json()["kind"] == "answer"


def test_a_body_of_unstated_length_is_limited_too(server):
    chunks = (b" " * 100_000 for _ in range(11))
    headers = {"Content-Type": "application/json"}
    assert server.http.post("/v1/ask", content=chunks, headers=headers).status_code == 413


def test_overload_is_refused_and_passes(server):
    async def flood():
        asking = (server.service.desk.ask("Pay bill", channel="api") for _ in range(30))
        return await asyncio.gather(*asking, return_exceptions=True)

    refused = [result.status for result in server.run(flood()) if isinstance(result, Refusal)]
    assert refused == [503] * 10
    assert server.ask("Pay bill")["kind"] == "clarify"


def test_several_banks_and_no_default_need_a_name(serve, small_bank):
    server = serve(banks={"one": small_bank, "two": small_bank})
    assert server.http.post("/v1/ask", json={"text": "Pay bill"}).status_code == 422


def test_with_no_days_of_log_nothing_is_logged(serve, small_bank):
    server = serve(banks={"small": small_bank}, server={"log_days": 0})
    assert server.ask("Pay bill")["reply_id"] is None
    assert server.rows(queries) == []


def test_a_rasa_client_gets_buttons_that_work(server):
    def say(message, **more):
        body = {"sender": "ann", "message": message, **more}
        return server.http.post("/webhooks/rest/webhook", json=body).json()

    text, image = say("When are you open?")
    assert text["text"].endswith("Find a shop: https://example.com/shops")
    assert image == {"recipient_id": "ann", "image": "http://localhost/door.png"}
    assert say(text["buttons"][0]["payload"])[0]["text"] == "We close on holidays."
    [tax] = say("Is tax included?", metadata={"filters": {"region": "eu"}})
    assert tax == {"recipient_id": "ann", "text": "VAT is included."}
    assert say("Talk to a person")[-1]["custom"] == {"handoff": True}
    assert say(None) == []
    assert server.http.get("/webhooks/rest/").json() == {"status": "ok"}


def test_every_response_is_one_that_the_openapi_document_describes(server):
    document = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    described = [checks.status_code_conformance, checks.response_schema_conformance]

    @given(document.as_strategy())
    def call(case):
        case.call_and_validate(checks=[schemathesis.checks.not_a_server_error, *described])

    call()
