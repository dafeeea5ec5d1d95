"""Telegram: the Bot API."""

import re
from collections.abc import Iterator
from typing import Any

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
from qabot.connectors.channels.sending import Http, TryLater
from qabot.connectors.channels.signatures import check_equal
from qabot.connectors.channels.text.fitting import shorten, split, utf16_length
from qabot.connectors.channels.text.spans import Span, image_url, plain, reply_spans, spelt_out
from qabot.errors import QabotError
from qabot.reply import Reply

TEXT, LABEL, VALUE, BUTTONS = 4096, 64, 64, 100
_ENTITIES = {"bold": "bold", "italic": "italic", "strike": "strikethrough", "code": "code"}
_MEDIA = {"photo", "sticker", "voice", "audio", "video", "video_note", "animation", "document"}
_MEDIA |= {"location", "contact", "poll", "dice"}
_ADDRESSED = re.compile(r"^/(\w+)(?:@\w+)?|(?<!\w)@\w+bot\b", re.IGNORECASE | re.ASCII)
_MENTION = re.compile(r"((?<![\w/])@\w{4,32})", re.ASCII)


class TelegramOptions(Options):
    api_url: BaseUrl = "https://api.telegram.org"


class Telegram(Channel):
    options_type = TelegramOptions
    secret_is = "the secret_token that you give to setWebhook"

    def __init__(self, name: str, options: TelegramOptions) -> None:
        super().__init__(name, options)
        self._token = self.require("TOKEN", "the bot's token from BotFather")
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", self.secret):
            raise QabotError(
                f"Telegram takes only letters, digits, _ and - in {self.variable('SECRET')}."
            )

    def verify(self, request: Request) -> None:
        check_equal(request.headers.get("x-telegram-bot-api-secret-token"), self.secret)

    def parse(self, request: Request) -> Iterator[Message]:
        update = request.json
        press = update.get("callback_query")
        sent = (press or update).get("message")
        sender = (press or sent or {}).get("from")
        if not sent or not sender or sender["is_bot"]:
            return
        to = {"chat_id": sent["chat"]["id"]}
        if sent.get("is_topic_message"):
            to["message_thread_id"] = sent["message_thread_id"]
        id_, session = str(update["update_id"]), f"{to['chat_id']}:{sender['id']}"
        text = sent.get("text") or sent.get("caption") or ""
        if press:
            address = {"to": to, "press": press["id"]}
            yield Message(id_, session, pick=press.get("data"), address=address)
        elif text or _MEDIA & sent.keys():
            command = _ADDRESSED.match(text)
            # A command is read as its word, so `/refund` asks "refund".
            asked = _ADDRESSED.sub(lambda found: found[1] or "", text).strip()
            is_opening = (command and command[1] in ("start", "help")) or (text and not asked)
            yield Message(id_, session, asked, None, {"to": to}, "welcome" if is_opening else None)

    def acknowledge(self, messages: list[Message]) -> Response:
        if messages and (press := messages[0].address.get("press")):
            # The button spins until this is called.
            return JSONResponse({"method": "answerCallbackQuery", "callback_query_id": press})
        return super().acknowledge(messages)

    def render(self, message: Message, reply: Reply) -> Iterator[Call]:
        to, numbered = message.address["to"], len(reply.options) > BUTTONS
        spans = reply_spans(reply, image=False, numbered=numbered)
        pieces = list(split([linked for span in spans for linked in _linkable(span)], TEXT))
        for piece in pieces:
            body = {**to, "text": plain(piece), "entities": list(_entities(piece))}
            if piece is pieces[-1] and reply.options and not numbered:
                rows = [
                    [{"text": shorten(o.title, LABEL), "callback_data": button_value(o.id, VALUE)}]
                    for o in reply.options
                ]
                body["reply_markup"] = {"inline_keyboard": rows}
            yield Call("sendMessage", body)
        if url := image_url(reply):
            yield Call("sendPhoto", {**to, "photo": url})

    async def send(self, call: Call, http: Http) -> None:
        outcome = await http.post(f"{self.options.api_url}/bot{self._token}/{call.path}", call.body)
        if seconds := outcome.json.get("parameters", {}).get("retry_after"):
            raise TryLater("too many requests", seconds)
        outcome.check(str(outcome.json.get("description", "")).replace(self._token, "…"))


def _linkable(span: Span) -> list[Span]:
    """Telegram links text only to web addresses, and finds @names anywhere but in code."""
    if span.url and span.url.lower().startswith("http"):
        return [span]
    return [
        Span(part, frozenset({"code"}) if number % 2 else spelt.styles)
        for spelt in spelt_out([span])
        for number, part in enumerate(_MENTION.split(spelt.text))
    ]


def _entities(spans: list[Span]) -> Iterator[dict[str, Any]]:
    """Styles go beside the text, so there is no markup to escape."""
    offset = 0
    for span in spans:
        place = {"offset": offset, "length": utf16_length(span.text)}
        offset += place["length"]
        if span.url:
            yield {"type": "text_link", "url": span.url, **place}
        styles = ["code"] if "code" in span.styles else sorted(span.styles)  # code takes no other
        yield from ({"type": _ENTITIES[style], **place} for style in styles)
