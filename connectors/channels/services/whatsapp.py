"""WhatsApp: the Cloud API."""

import re
import time
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote

from starlette.responses import PlainTextResponse, Response

from qabot.connectors.channels.channel import (
    BaseUrl,
    Call,
    Channel,
    Message,
    Options,
    Request,
    button_value,
)
from qabot.connectors.channels.sending import Http, TryLater
from qabot.connectors.channels.signatures import check_equal, hmac_hex
from qabot.connectors.channels.text.dialects import marked_up
from qabot.connectors.channels.text.fitting import shorten, split, utf16_length
from qabot.connectors.channels.text.spans import Span, image_url, reply_spans, spelt_out
from qabot.reply import Option, Reply

TEXT, TEXT_WITH_BUTTONS, VALUE = 4096, 1024, 200
BUTTONS, LABEL = 3, 20
ROWS, ROW_TITLE, ROW_DESCRIPTION = 10, 24, 72
REDELIVERY_SECONDS = 7 * 24 * 3600
_PASSING_ERRORS = {4, 190, 80007, 130429, 131048, 131056}  # throttled, or the token has expired
_NOT_MESSAGES = ("reaction", "system", "edit", "revoke")
_MARKS = {"italic": "_", "bold": "*", "strike": "~"}
_URL_OR_OPENING_MARK = re.compile(r"https?://\S+|(?<![^\W_])([*_~`])(?=\S)")


class WhatsAppOptions(Options):
    api_url: BaseUrl = "https://graph.facebook.com/v26.0"


class WhatsApp(Channel):
    options_type = WhatsAppOptions
    secret_is = "the Meta app's App Secret"

    def __init__(self, name: str, options: WhatsAppOptions) -> None:
        super().__init__(name, options)
        self._token = self.require("TOKEN", "a system user's access token")
        self._verify_token = self.require("VERIFY_TOKEN", "the verify token you give to Meta")

    def handshake(self, request: Request) -> Response | None:
        if request.method != "GET":
            return None
        check_equal(request.query.get("hub.verify_token"), self._verify_token)
        return PlainTextResponse(request.query["hub.challenge"])

    def verify(self, request: Request) -> None:
        signature = hmac_hex(self.secret, request.body)
        check_equal(request.headers.get("x-hub-signature-256"), f"sha256={signature}")

    def parse(self, request: Request) -> Iterator[Message]:
        changes = [c["value"] for entry in request.json["entry"] for c in entry.get("changes", ())]
        arrived = [(sent, change) for change in changes for sent in change.get("messages", ())]
        for sent, change in sorted(arrived, key=lambda pair: int(pair[0]["timestamp"])):
            # The signature has no time in it. Older than this, a message can only be a replay.
            is_replay = time.time() - int(sent["timestamp"]) > REDELIVERY_SECONDS
            if is_replay or sent["type"] in _NOT_MESSAGES:
                continue
            # A customer with a username may have no phone number.
            if phone := sent.get("from"):
                to = {"to": phone}
            else:
                to = {"recipient": sent.get("from_user_id") or change["contacts"][0]["user_id"]}
            ours, content = change["metadata"]["phone_number_id"], sent.get(sent["type"])
            content = content if isinstance(content, dict) else {}
            press = content.get("button_reply") or content.get("list_reply") or {}
            yield Message(
                sent["id"],
                f"{ours}:{phone or to['recipient']}",
                content.get("body") or content.get("caption") or content.get("text") or "",
                press.get("id"),
                {"number": ours, "to": to},
                "welcome" if sent["type"] == "request_welcome" else None,
            )

    def render(self, message: Message, reply: Reply) -> Iterator[Call]:
        def call(kind: str, content: dict[str, Any]) -> Call:
            body = {"messaging_product": "whatsapp", **message.address["to"], "type": kind}
            path = f"{quote(message.address['number'], safe='')}/messages"
            return Call(path, {**body, kind: content})

        has_buttons = 0 < len(reply.options) <= ROWS
        spans = spelt_out(reply_spans(reply, image=False, numbered=not has_buttons))
        pieces = list(split(spans, TEXT, _write))
        if has_buttons:
            # The text above buttons has a lower limit than text alone.
            pieces[-1:] = split(pieces[-1], TEXT_WITH_BUTTONS, _write)
        for piece in pieces:
            if has_buttons and piece is pieces[-1]:
                choices = _choices(reply.options, reply.language)
                yield call("interactive", {**choices, "body": {"text": _write(piece)}})
            else:
                yield call("text", {"body": _write(piece)})
        if url := image_url(reply):
            yield call("image", {"link": url})

    async def send(self, call: Call, http: Http) -> None:
        outcome = await http.post(
            f"{self.options.api_url}/{call.path}",
            call.body,
            {"Authorization": f"Bearer {self._token}"},
        )
        code = outcome.json.get("error", {}).get("code")
        if code in _PASSING_ERRORS:
            raise TryLater(f"error {code}", outcome.headers.get("retry-after"))
        outcome.check(code and f"error {code}")


def _write(spans: list[Span]) -> str:
    return "".join(marked_up(span, _MARKS, _escape) for span in spans)


def _escape(text: str) -> str:
    """There is no escape. A mark opens nothing before a space, so it gets the thinnest one."""
    return _URL_OR_OPENING_MARK.sub(lambda found: found[0] + ("\u200a" if found[1] else ""), text)


def _choices(options: Sequence[Option], language: str) -> dict[str, Any]:
    """Buttons if every title fits on one, else a list. Titles have to differ."""
    titles = {option.title for option in options}
    if len(titles) == len(options) <= BUTTONS and max(map(utf16_length, titles)) <= LABEL:
        buttons = [
            {"type": "reply", "reply": {"id": button_value(o.id, VALUE), "title": o.title}}
            for o in options
        ]
        return {"type": "button", "action": {"buttons": buttons}}
    rows = []
    for number, option in enumerate(options, 1):
        title = f"{number}. {option.title}"
        rows.append({"id": button_value(option.id, VALUE), "title": shorten(title, ROW_TITLE)})
        if rows[-1]["title"] != title:
            rows[-1]["description"] = shorten(option.title, ROW_DESCRIPTION)
    opener = "请选择" if language.startswith("zh") else "Choose"
    return {"type": "list", "action": {"button": opener, "sections": [{"rows": rows}]}}
