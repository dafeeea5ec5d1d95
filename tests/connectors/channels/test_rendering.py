"""Awkward replies, as each service would show them. The peers check each service's limits."""

import asyncio
import re

import httpx
import pytest
from starlette.datastructures import Headers

from qabot.bank import Link
from qabot.connectors.channels import Http, Request
from qabot.connectors.channels.configured import configured_channels
from qabot.reply import Option, Reply
from qabot.settings import Settings

from .peers import PEERS, Generic

every_service = pytest.mark.parametrize(
    "name", [peer.name for peer in PEERS if not issubclass(peer, Generic)]
)
LIVE_ELSEWHERE = (
    '<!channel> <at user_id="all">all</at> <a href="https://x.example">x</a> @everyone '
    "{{contact.email}} {% if x %} ]]> a*b*c *d* _e_ [f](mention://user/1/f) &amp;"
)


class OneBank(list):
    default = "main"


@pytest.fixture
def show(name, services, monkeypatch):
    """`show(reply)` gives what the customer sees. `show.calls` is what the service was sent."""
    peer, api = services.peers[name], services.apis[name]
    for variable, value in peer.environment().items():
        monkeypatch.setenv(variable, value)
    (channel,) = configured_channels(Settings(channels={name: peer.options()}), OneBank(["main"]))
    signed = peer.request(peer.say(7, "hello"))
    request = Request(
        "POST", Headers(signed.get("headers", {})), signed.get("params"), signed["content"]
    )
    (message,) = channel.parse(request)

    async def send(reply):
        http = Http()
        for call in channel.render(message, reply):
            await channel.send(call, http)
        await http.close()

    def show(reply):
        if peer.in_response:
            return [peer.read(httpx.Response(200, content=channel.respond(message, reply).body))]
        api.reset()
        asyncio.run(send(reply))
        show.calls = [call.json for call in api.calls]
        return [peer.read(call) for call in api.calls]

    return show


def options(count, title="Choice"):
    return tuple(Option(f"id-{n}", f"{title} {n}") for n in range(1, count + 1))


@every_service
def test_text_is_never_a_mention_a_template_or_markup(show):
    escaped = re.sub(r"([*_\[<&])", r"\\\1", LIVE_ELSEWHERE)
    (shown,) = show(Reply("answer", escaped))
    assert shown.text == LIVE_ELSEWHERE


@every_service
def test_a_long_answer_is_split_or_fitted_and_keeps_its_choices(name, show):
    text = "".join(f"第{n}条说明👨‍👩‍👧。" for n in range(1200))
    shown = show(Reply("answer", text, options=options(2)))
    if name.startswith("wechat"):
        kept, choices = shown[0].text.split("…\n\n")
        assert text.startswith(kept) and kept.endswith("。") and len(kept.encode()) > 1900
        assert choices == "1. Choice 1\n2. Choice 2"
    else:
        assert "".join(message.text for message in shown) == text
        assert [len(message.buttons) for message in shown] == [0] * (len(shown) - 1) + [2]


@every_service
@pytest.mark.parametrize("count", [1, 4, 11, 30])
def test_every_option_is_offered_in_order(show, count):
    (shown,) = show(Reply("clarify", "Which?", options=options(count)))
    offered = "\n".join([shown.text, *(label for label, _ in shown.buttons)])
    assert re.findall(r"Choice (\d+)", offered) == [str(n) for n in range(1, count + 1)]


@every_service
def test_long_titles_that_start_alike_stay_apart(show):
    (shown,) = show(Reply("clarify", "Which?", options=options(3, "How do I do this? " * 9)))
    assert len({str(value) for _, value in shown.buttons}) == 3 or "\n3. How" in shown.text


@every_service
def test_links_and_the_image_arrive(show):
    links = (Link("Track", "https://shop.example/track?a=._1&b_c=2"),)
    shown = show(Reply("answer", "Here.", links=links, image="https://shop.example/map.png"))
    sent = f"{shown} {getattr(show, 'calls', '')}"
    assert "Track" in shown[0].text
    assert (
        "https://shop.example/track?a=._1&b_c=2" in sent and "https://shop.example/map.png" in sent
    )


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("slack", "{'type': 'text', 'text': 'now', 'style': {'bold': True}}"),
        ("telegram", "{'type': 'bold', 'offset': 7, 'length': 3}"),
        ("telegram", "{'type': 'code', 'offset': 20, 'length': 6}"),
        ("whatsapp", "😀 Pay *now*, _or_ ~not~ *\\u200a@admin*"),
        ("feishu", "😀 Pay **now**, *or* ~~not~~ &#42;@admin&#42;"),
        ("dingtalk", r"😀 Pay **now**, *or* ~~not~~ \\*@admin\\*"),
        ("chatwoot", r"😀 Pay **now**, *or* ~~not~~ \\*@admin\\*"),
    ],
)
def test_styles_are_written_in_the_services_dialect(show, expected):
    show(Reply("answer", r"😀 Pay __now__, _or_ ~~not~~ \*@admin\*"))
    assert expected in str(show.calls)
