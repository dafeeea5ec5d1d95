import pytest

from qabot.connectors.server.access import RateLimit
from qabot.connectors.server.refusals import Refusal
from qabot.errors import FileError

QUESTION = {"text": "When are you open?"}


@pytest.fixture(scope="module")
def keyless(serving, small_bank):
    with serving(banks={"small": small_bank}) as server:
        yield server


@pytest.fixture(scope="module")
def public(serving, small_bank):
    chat = {"open": {"filters": {"region": "eu", "audience": "customer"}}}
    with serving(
        env={"QABOT_API_KEY": "old-key, new-key"},
        banks={"private": small_bank, "open": small_bank},
        bank="private",
        server={"public_chat": chat, "allowed_origins": ["https://shop.example.com"]},
    ) as server:
        yield server


def visit(server, text, **fields):
    return server.http.post("/chat/ask", json={"text": text, **fields})


@pytest.mark.parametrize(
    "header",
    [{"Host": "rebound.example"}, {"X-Forwarded-For": "127.0.0.1"}, {"Forwarded": "for=unknown"}],
)
def test_without_keys_only_this_machine_is_served(keyless, header):
    assert keyless.http.post("/v1/ask", json=QUESTION).status_code == 200
    assert keyless.http.post("/v1/ask", json=QUESTION, headers=header).status_code == 401
    assert keyless.http.post("/chat/ask", json=QUESTION, headers=header).status_code == 404


@pytest.mark.parametrize("path", ["/v1/ask", "/chat/ask"])
@pytest.mark.parametrize("header", [{}, {"Content-Type": "text/plain"}])
def test_what_another_site_can_send_unasked_is_refused(keyless, path, header):
    assert keyless.http.post(path, content='{"text": "hi"}', headers=header).status_code == 422


def test_cors_is_open_only_to_listed_origins(keyless, public):
    def allowed(server, origin):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        return (
            "access-control-allow-origin" in server.http.options("/v1/ask", headers=headers).headers
        )

    assert allowed(public, "https://shop.example.com")
    assert not allowed(public, "https://other.example.com")
    assert not allowed(keyless, "https://shop.example.com")
    headers = {"Origin": "https://shop.example.com", "Authorization": "Bearer new-key"}
    answered = public.http.post("/v1/ask", json=QUESTION, headers=headers)
    assert answered.headers["access-control-allow-origin"] == headers["Origin"]


def test_with_keys_all_but_health_and_public_chat_need_one(public):
    paths = public.http.get("/openapi.json").json()["paths"]
    statuses = {
        path: public.http.request(method, path).status_code
        for path, methods in paths.items()
        for method in methods
    }
    open_to_all = {path for path, status in statuses.items() if status != 401}
    assert open_to_all == {"/healthz", "/chat/ask", "/chat/feedback"}


@pytest.mark.parametrize(
    ("key", "status"), [(b"old-key", 200), (b"new-key", 200), (b"new", 401), (b"\xe9", 401)]
)
def test_any_listed_key_is_accepted(public, key, status):
    headers = {"Authorization": b"Bearer " + key}
    assert public.http.post("/v1/ask", json=QUESTION, headers=headers).status_code == status


def test_a_question_without_a_key_is_refused_before_it_is_read(public):
    assert public.http.post("/v1/ask", json={}).status_code == 401


def test_a_visitor_sees_answers_and_nothing_of_how_they_were_found(public):
    reply = visit(public, "Is tax included?").json()
    assert reply["text"] == "VAT is included."
    assert not {"candidates", "confidence", "entry_id"} & set(reply)


def test_a_visitor_cannot_get_round_the_filters(public):
    assert visit(public, "Is tax included?", filters={"region": "us"}).status_code == 422
    assert "STAFF50" not in visit(public, "What is the staff discount code?").text
    picked = visit(public, "", pick="staff-discount")
    assert picked.status_code == 200
    assert "STAFF50" not in picked.text


def test_a_private_bank_looks_like_no_bank(public):
    private, missing = (visit(public, "hi", bank=name) for name in ("private", "missing"))
    assert (private.status_code, private.text) == (404, missing.text)


def test_a_visitor_cannot_choose_a_session(public):
    session = visit(public, "Pay bill", session="ann").json()["session"]
    for forged in ("ann", session.partition(".")[0], "é." + session.partition(".")[2]):
        reply = visit(public, "1", session=forged).json()
        assert not reply["text"].startswith("Use ")
        assert reply["session"] not in (forged, session)
    reply = visit(public, "1", session=session).json()
    assert (reply["text"][:4], reply["session"]) == ("Use ", session)


def test_rates_are_limited_for_each_caller(serve, small_bank):
    limits = {"visitor_requests_per_minute": 1, "api_requests_per_minute": 1}
    server = serve(
        env={"QABOT_API_KEY": "a,b"},
        banks={"small": small_bank},
        server={"public_chat": {"small": None}, **limits},
    )

    def statuses(path, header, values):
        responses = (server.http.post(path, json=QUESTION, headers={header: v}) for v in values)
        return [(response.status_code, "retry-after" in response.headers) for response in responses]

    expected = [(200, False), (429, True), (200, False)]
    assert statuses("/v1/ask", "Authorization", ["Bearer a", "Bearer a", "Bearer b"]) == expected
    addresses = ["2001:db8::1", "2001:db8::2", "192.0.2.1"]
    assert statuses("/chat/ask", "X-Forwarded-For", addresses) == expected


def test_a_limited_caller_may_ask_again_when_told():
    now = 0
    limit = RateLimit(2, clock=lambda: now)
    limit.take("ann")
    limit.take("ann")
    with pytest.raises(Refusal) as refused:
        limit.take("ann")
    now = refused.value.retry_after
    limit.take("ann")
    assert now == 30


def test_a_misspelt_public_bank_stops_the_start(serve):
    with pytest.raises(FileError, match=r"names shop, but .* The banks are: shop-en"):
        serve(server={"public_chat": {"shop": None}})
