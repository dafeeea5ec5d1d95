import re
import time

import httpx
import pytest

from qabot.connectors.console import door
from qabot.connectors.console.app import PAGES
from qabot.connectors.console.screen import words_in


@pytest.mark.parametrize("route", [*PAGES, "GET /api/gaps", "POST /api/forget"])
def test_nothing_is_shown_or_done_without_the_secret_even_on_loopback(server, route):
    method, path = route.split()
    headers = {"Authorization": "Bearer wrong"}
    response = server.http.request(
        method, f"/console{path}", headers=headers, json={"session": "x"}
    )
    assert response.status_code == 401
    assert "shop" not in response.text


def test_a_wrong_secret_or_a_chosen_one_in_a_link_signs_nobody_in(server, secret):
    for response in (
        server.http.post("/console/sign-in", data={"secret": "错"}),
        server.http.get("/console/sign-in", params={"secret": secret}),
    ):
        assert (response.status_code, dict(response.cookies)) == (401, {})


def test_with_no_secret_set_the_printed_link_signs_in(serve, small_bank):
    server = serve(env={"QABOT_ADMIN_SECRET": ""}, banks={"shop": small_bank})
    assert server.http.post("/console/sign-in", data={"secret": ""}).status_code == 401
    response = server.http.get(server.service.links["Console"], follow_redirects=True)
    assert (response.status_code, response.url.query) == (200, b"")
    assert "HttpOnly" in response.history[0].headers["set-cookie"]
    assert "frame-ancestors 'none'" in response.headers["content-security-policy"]


def test_guessing_is_limited_and_a_replica_can_go_without_the_console(serve, small_bank, secret):
    options = {"env": {"QABOT_ADMIN_SECRET": secret}, "banks": {"shop": small_bank}}
    http = serve(server={"visitor_requests_per_minute": 2}, **options).http
    tries = [http.post("/console/sign-in", data={"secret": s}) for s in ("a", "b", secret)]
    assert [response.status_code for response in tries] == [401, 401, 429]
    assert serve(server={"console": False}, **options).http.get("/console/").status_code == 404


def test_a_form_needs_its_own_persons_token_and_must_come_from_the_console(server, editor, sign_in):
    before = server.file.read_bytes()
    own, others = (
        one.open("/").soup.find(attrs={"name": "token"})["value"]
        for one in (editor, sign_in(server))
    )
    decision = {"action": "out_of_scope", "message": "Pizza?"}
    for token, site in [("", "same-origin"), (others, "same-origin"), (own, "same-site")]:
        sent = editor.http.post(
            "/review", data={**decision, "token": token}, headers={"Sec-Fetch-Site": site}
        )
        assert sent.status_code == 403
    assert server.file.read_bytes() == before
    editor.http.post("/review", data={**decision, "token": own}).raise_for_status()
    assert server.file.read_bytes() != before


def test_a_sign_in_ends_and_cannot_be_stretched(server, editor, sign_in, monkeypatch):
    [(name, value)] = editor.http.cookies.items()
    later = f"{int(time.time()) + 10**6}.{value.partition('.')[2]}"
    stretched = httpx.get(f"{server.url}/console/", cookies={name: later}, trust_env=False)
    assert stretched.status_code == 401
    assert editor.open("/").press("Sign out").status == 401

    monkeypatch.setattr(door, "SIGNED_IN_SECONDS", -1)
    sent = server.http.post("/console/sign-in", data={"secret": "open sesame"})
    cookie = sent.headers["set-cookie"].partition(";")[0]
    assert server.http.get("/console/", headers={"Cookie": cookie}).status_code == 401


def test_chinese_has_every_word_with_the_same_blanks():
    from qabot.confidence import doubts

    english, chinese = words_in("en"), words_in("zh")
    for key in (key for key in english if not key.endswith("_one") and key != "date"):
        assert {*re.findall("{.*?}", english[key])} == {*re.findall("{.*?}", chinese[key])}
    reasons = [one.reason for one in vars(doubts).values() if isinstance(one, doubts.Doubt)]
    assert reasons and set(reasons) <= chinese.keys()
