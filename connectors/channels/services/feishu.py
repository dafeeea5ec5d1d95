"""Feishu and Lark: encrypted events and card callbacks."""

import asyncio
import base64
import json
import re
import time
import uuid
from collections.abc import Iterator
from hashlib import sha256
from typing import Any
from urllib.parse import quote

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.padding import PKCS7
from starlette.responses import JSONResponse, Response

from qabot.connectors.channels.channel import (
    BaseUrl,
    Call,
    Channel,
    Message,
    Options,
    Refused,
    Request,
    button_value,
)
from qabot.connectors.channels.sending import Http, Rejected, TryLater
from qabot.connectors.channels.signatures import check_equal, check_recent
from qabot.connectors.channels.text.dialects import markdown_with_entities
from qabot.connectors.channels.text.fitting import shorten, split, utf8_length
from qabot.connectors.channels.text.spans import reply_spans
from qabot.reply import Option, Reply

# A card may have 30 KB, with its buttons and the escapes that JSON adds.
TEXT_BYTES, LABEL, VALUE, BUTTONS = 10_000, 100, 200, 10
REDELIVERY_SECONDS = 8 * 3600
_RENEW_EARLY_SECONDS = 600
_TOKEN_EXPIRED, _THROTTLED = 99991663, (99991400, 230020)


class FeishuOptions(Options):
    app_id: str
    api_url: BaseUrl = "https://open.feishu.cn"


class LarkOptions(FeishuOptions):
    api_url: BaseUrl = "https://open.larksuite.com"


class Feishu(Channel):
    options_type = FeishuOptions
    secret_is = "the app's Encrypt Key"

    def __init__(self, name: str, options: FeishuOptions) -> None:
        super().__init__(name, options)
        self._verify_token = self.require("VERIFY_TOKEN", "the app's Verification Token")
        self._app_secret = self.require("APP_SECRET", "the app's App Secret")
        self._token, self._renew_at, self._renewing = "", 0.0, asyncio.Lock()

    def handshake(self, request: Request) -> Response | None:
        # It comes unsigned, so every failure must look alike or it would be a padding oracle.
        try:
            event = self._decrypt(request)
            if event["type"] == "url_verification":
                check_equal(event["token"], self._verify_token)
                return JSONResponse({"challenge": event["challenge"]})
        except (ValueError, LookupError, TypeError, AttributeError, Refused):
            pass
        return None

    def verify(self, request: Request) -> None:
        timestamp = request.headers.get("x-lark-request-timestamp", "")
        signed = timestamp + request.headers.get("x-lark-request-nonce", "") + self.secret
        signature = sha256(signed.encode() + request.body).hexdigest()
        check_equal(request.headers.get("x-lark-signature"), signature)
        check_recent(timestamp, REDELIVERY_SECONDS)

    def parse(self, request: Request) -> Iterator[Message]:
        body = self._decrypt(request)
        header, event = body["header"], body["event"]
        if header["event_type"] == "card.action.trigger":
            card, value = event["context"], event["action"].get("value") or {}
            session = f"{card['open_chat_id']}:{event['operator']['open_id']}"
            if "qabot" in value:
                address = {"message": card["open_message_id"]}
                yield Message(header["event_id"], session, pick=value["qabot"], address=address)
        elif header["event_type"] == "im.message.receive_v1":
            sent, sender = event["message"], event["sender"]
            if sender["sender_type"] == "user":
                text = _text(sent)
                yield Message(
                    sent["message_id"],  # a redelivery may have a new event id
                    f"{sent['chat_id']}:{sender['sender_id']['open_id']}",
                    text,
                    address={"message": sent["message_id"]},
                    notice="welcome" if sent["message_type"] == "text" and not text else None,
                )

    def render(self, message: Message, reply: Reply) -> Iterator[Call]:
        numbered = len(reply.options) > BUTTONS
        spans = reply_spans(reply, numbered=numbered)
        pieces = list(split(spans, TEXT_BYTES, markdown_with_entities, utf8_length))
        for piece in pieces:
            elements = [{"tag": "markdown", "content": markdown_with_entities(piece)}]
            if piece is pieces[-1] and not numbered:
                elements += map(_button, reply.options)
            card = json.dumps({"schema": "2.0", "body": {"elements": elements}}, ensure_ascii=False)
            yield Call(
                f"im/v1/messages/{quote(message.address['message'], safe='')}/reply",
                # Feishu drops a retry that has the uuid of a reply it has already taken.
                {"msg_type": "interactive", "content": card, "uuid": uuid.uuid4().hex},
            )

    async def send(self, call: Call, http: Http) -> None:
        headers = {"Authorization": f"Bearer {await self._tenant_token(http)}"}
        outcome = await http.post(
            f"{self.options.api_url}/open-apis/{call.path}", call.body, headers
        )
        code = outcome.json.get("code")
        if code == _TOKEN_EXPIRED:
            self._renew_at = 0
            raise TryLater("the tenant token has expired")
        if code in _THROTTLED or outcome.status == 429:
            raise TryLater("throttled", outcome.headers.get("x-ogw-ratelimit-reset"))
        outcome.check(code and f"code {code}")
        if code:
            raise Rejected(f"code {code}")

    async def _tenant_token(self, http: Http) -> str:
        async with self._renewing:
            if time.monotonic() >= self._renew_at:
                outcome = await http.post(
                    f"{self.options.api_url}/open-apis/auth/v3/tenant_access_token/internal",
                    {"app_id": self.options.app_id, "app_secret": self._app_secret},
                )
                if "tenant_access_token" not in outcome.json:
                    code = outcome.json.get("code")
                    raise TryLater(f"no tenant token: HTTP {outcome.status}, code {code}")
                self._token = outcome.json["tenant_access_token"]
                self._renew_at = time.monotonic() + outcome.json["expire"] - _RENEW_EARLY_SECONDS
            return self._token

    def _decrypt(self, request: Request) -> Any:
        packed = base64.b64decode(request.json["encrypt"])
        key = sha256(self.secret.encode()).digest()
        decryptor = Cipher(algorithms.AES(key), modes.CBC(packed[:16])).decryptor()
        unpadder = PKCS7(128).unpadder()
        padded = decryptor.update(packed[16:]) + decryptor.finalize()
        return json.loads(unpadder.update(padded) + unpadder.finalize())


class Lark(Feishu):
    options_type = LarkOptions


def _text(sent: dict[str, Any]) -> str:
    content = json.loads(sent["content"])
    if sent["message_type"] == "post":
        lines = ["".join(run.get("text", "") for run in line) for line in content["content"]]
        return "\n".join([content.get("title") or "", *lines]).strip()
    text = content["text"] if sent["message_type"] == "text" else ""
    return re.sub(r"@_(?:user_\d+|all)", "", text).strip()


def _button(option: Option) -> dict[str, Any]:
    return {
        "tag": "button",
        "text": {"tag": "plain_text", "content": shorten(option.title, LABEL)},
        "behaviors": [{"type": "callback", "value": {"qabot": button_value(option.id, VALUE)}}],
    }
