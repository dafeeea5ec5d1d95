"""Slack: the Events API, and presses of buttons."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qs

from starlette.responses import JSONResponse, Response

from qabot.connectors.channels.channel import (
    BaseUrl,
    Call,
    Channel,
    Message,
    Options,
    Request,
    button_value,
)
from qabot.connectors.channels.sending import Http, Rejected, TryLater
from qabot.connectors.channels.signatures import check_equal, check_recent, hmac_hex
from qabot.connectors.channels.text.fitting import shorten, split
from qabot.connectors.channels.text.spans import Span, image_url, plain, reply_spans
from qabot.reply import Reply

TEXT, LABEL, VALUE, BUTTONS = 3000, 75, 2000, 25
_PASSING_ERRORS = {
    "ratelimited",
    "rate_limited",
    "internal_error",
    "fatal_error",
    "service_unavailable",
    "request_timeout",
    "invalid_auth",
    "token_expired",
}


class SlackOptions(Options):
    api_url: BaseUrl = "https://slack.com/api"


class Slack(Channel):
    options_type = SlackOptions
    secret_is = "the app's Signing Secret"

    def __init__(self, name: str, options: SlackOptions) -> None:
        super().__init__(name, options)
        self._token = self.require("TOKEN", "the app's Bot User OAuth Token")

    def handshake(self, request: Request) -> Response | None:
        self.verify(request)
        event = _event(request)
        if event.get("type") != "url_verification":
            return None
        return JSONResponse({"challenge": event["challenge"]})

    def verify(self, request: Request) -> None:
        timestamp = request.headers.get("x-slack-request-timestamp", "")
        signature = hmac_hex(self.secret, f"v0:{timestamp}:".encode() + request.body)
        check_equal(request.headers.get("x-slack-signature"), f"v0={signature}")
        check_recent(timestamp)

    def parse(self, request: Request) -> Iterator[Message]:
        body = _event(request)
        if body.get("type") == "block_actions":
            press, chat = body["actions"][0], body["container"]["channel_id"]
            thread = (body.get("message") or {}).get("thread_ts")
            if press["action_id"].startswith("qabot-"):
                user = body["user"]["id"]
                yield _message(press["action_ts"], chat, thread, user, pick=press["value"])
            return
        event = body.get("event", {})
        bots = {grant.get("user_id") for grant in body.get("authorizations", ()) if grant["is_bot"]}
        if (
            event.get("type") not in ("message", "app_mention")
            or event.get("subtype") not in (None, "file_share", "thread_broadcast")
            or event.get("edited")
            or event.get("bot_id")
            or event["user"] in bots
        ):
            return
        direct = event.get("channel_type") == "im" or event["channel"].startswith("D")
        thread = event.get("thread_ts") or (None if direct else event["ts"])
        text = _as_read(event.get("text") or "")
        notice = None if text or event.get("files") else "welcome"
        # One post can come as a message and as a mention, with different event ids but one `ts`.
        yield _message(
            event["ts"], event["channel"], thread, event["user"], text=text, notice=notice
        )

    def acknowledge(self, messages: list[Message]) -> Response:
        return Response()

    def render(self, message: Message, reply: Reply) -> Iterator[Call]:
        def post(text: str, blocks: list[dict[str, Any]]) -> Call:
            # `text` is only the notification, but `<!channel>` would still be live in it.
            body = {"text": html.escape(text, quote=False), "mrkdwn": False, "blocks": blocks}
            return Call("chat.postMessage", {**message.address, **body, "unfurl_links": False})

        pieces = list(split(reply_spans(reply, image=False), TEXT))
        for piece in pieces:
            buttons = _buttons(reply) if piece is pieces[-1] else []
            yield post(shorten(plain(piece), TEXT // 5), [_rich_text(piece), *buttons])
        if url := image_url(reply):
            yield post(url, [{"type": "image", "image_url": url, "alt_text": shorten(url, LABEL)}])

    async def send(self, call: Call, http: Http) -> None:
        outcome = await http.post(
            f"{self.options.api_url}/{call.path}",
            call.body,
            {"Authorization": f"Bearer {self._token}"},
        )
        error = outcome.json.get("error")
        outcome.check(error)
        if error in _PASSING_ERRORS:
            raise TryLater(str(error), outcome.headers.get("retry-after"))
        if error:
            raise Rejected(error)


def _event(request: Request) -> Any:
    if request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded"):
        return json.loads(parse_qs(request.body.decode()).get("payload", ["{}"])[0])
    return request.json


def _message(id_: str, chat: str, thread: str | None, user: str, **said: Any) -> Message:
    address = {"channel": chat, **({"thread_ts": thread} if thread else {})}
    return Message(id_, f"{chat}:{thread or ''}:{user}", address=address, **said)


def _as_read(text: str) -> str:
    """Without mentions, and with `<address|label>` as the label."""
    text = re.sub(r"<[@!][^<>]*>", "", text)
    return html.unescape(re.sub(r"<(?:[^<>|]*\|)?([^<>|]*)>", r"\1", text)).strip()


def _rich_text(spans: list[Span]) -> dict[str, Any]:
    """Slack's mrkdwn has no escape for `*` or `_`. In rich text nothing needs one."""
    elements = [
        {
            **({"type": "link", "url": span.url} if span.url else {"type": "text"}),
            "text": span.text,
            **({"style": dict.fromkeys(sorted(span.styles), True)} if span.styles else {}),
        }
        for span in spans
    ]
    return {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": elements}]}


def _buttons(reply: Reply) -> list[dict[str, Any]]:
    buttons = [
        {
            "type": "button",
            "action_id": f"qabot-{number}",
            "text": {"type": "plain_text", "text": shorten(option.title, LABEL), "emoji": False},
            "value": button_value(option.id, VALUE),
        }
        for number, option in enumerate(reply.options)
    ]
    return [
        {"type": "actions", "elements": buttons[start : start + BUTTONS]}
        for start in range(0, len(buttons), BUTTONS)
    ]
