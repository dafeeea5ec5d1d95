"""WeChat Official Accounts, in plain and safe mode. The reply goes in the response."""

import base64
import os
import re
import secrets
import time
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha1

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.padding import PKCS7
from defusedxml.ElementTree import fromstring
from starlette.responses import PlainTextResponse, Response

from qabot.connectors.channels.channel import Channel, Message, Options, Refused, Request
from qabot.connectors.channels.signatures import check_equal, check_recent
from qabot.connectors.channels.text.fitting import shorten, utf8_length
from qabot.connectors.channels.text.spans import numbered_list, plain, reply_spans, spelt_out
from qabot.errors import QabotError
from qabot.reply import Reply

TEXT_BYTES = 2048
_PADDING = PKCS7(32 * 8)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class WeChatOptions(Options):
    app_id: str | None = None


class WeChat(Channel):
    options_type = WeChatOptions
    secret_is = "the Token in the account's server settings"
    replies_in_response = True
    # WeChat delivers again only when it gets no response in 5 s, so a late one must be later.
    seconds_to_reply = 5.5
    # It gives up within a minute, and the response that is kept holds the customer's OpenID.
    redelivery_days = 1 / 24

    def __init__(self, name: str, options: WeChatOptions) -> None:
        super().__init__(name, options)
        self._cipher = None
        if options.app_id or os.environ.get(self.variable("AES_KEY")):
            encoded = self.require("AES_KEY", "the account's EncodingAESKey")
            if not re.fullmatch("[A-Za-z0-9+/]{43}", encoded):
                raise QabotError(f"{self.variable('AES_KEY')} should have 43 letters and digits.")
            if not options.app_id:
                raise QabotError(f"Safe mode needs the account's AppID as channels.{name}.app_id.")
            key = base64.b64decode(encoded + "=")
            self._cipher = Cipher(algorithms.AES(key), modes.CBC(key[:16]))

    def handshake(self, request: Request) -> Response | None:
        if request.method != "GET":
            return None
        self._check(request, "signature")
        return PlainTextResponse(request.query["echostr"])

    def verify(self, request: Request) -> None:
        self._check(request, "signature")
        if self._cipher:
            self._check(request, "msg_signature", _fields(request.body).get("Encrypt", ""))

    def parse(self, request: Request) -> Iterator[Message]:
        sent, nonce = _fields(request.body), None
        if self._cipher:
            sent = _fields(self._decrypt(self._cipher, sent["Encrypt"]))
        elif "MsgType" not in sent and "Encrypt" in sent:
            raise Refused(f"The account is in safe mode. Set {self.variable('AES_KEY')}.", 400)
        else:
            nonce = request.query["signature"]
        is_event = sent["MsgType"] == "event"
        if is_event and sent["Event"] != "subscribe":
            return
        yield Message(
            sent.get("MsgId") or sent["CreateTime"],
            sent["FromUserName"],
            sent.get("Content") or sent.get("Recognition") or "",
            address={"ToUserName": sent["FromUserName"], "FromUserName": sent["ToUserName"]},
            notice="welcome" if is_event else None,
            nonce=nonce,
        )

    def acknowledge(self, messages: list[Message]) -> Response:
        return PlainTextResponse("success")

    def respond(self, message: Message, reply: Reply) -> Response:
        now = int(time.time())
        xml = _xml(**message.address, CreateTime=now, MsgType="text", Content=_fitted(reply))
        if self._cipher:
            encrypted, nonce = self._encrypt(self._cipher, xml), secrets.token_hex(8)
            signature = self._sign(str(now), nonce, encrypted)
            xml = _xml(Encrypt=encrypted, MsgSignature=signature, TimeStamp=now, Nonce=nonce)
        return Response(xml, media_type="application/xml")

    def _check(self, request: Request, name: str, *signed: str) -> None:
        timestamp, nonce = request.query.get("timestamp", ""), request.query.get("nonce", "")
        check_equal(request.query.get(name), self._sign(timestamp, nonce, *signed))
        check_recent(timestamp)

    def _sign(self, *items: str) -> str:
        return sha1("".join(sorted([self.secret, *items])).encode()).hexdigest()

    def _decrypt(self, cipher: Cipher[modes.CBC], encrypted: str) -> bytes:
        decryptor, unpadder = cipher.decryptor(), _PADDING.unpadder()
        padded = decryptor.update(base64.b64decode(encrypted)) + decryptor.finalize()
        packed = unpadder.update(padded) + unpadder.finalize()
        end = 20 + int.from_bytes(packed[16:20])
        if packed[end:] != self.options.app_id.encode():
            raise Refused("The message is for another AppID.")
        return packed[20:end]

    def _encrypt(self, cipher: Cipher[modes.CBC], xml: bytes) -> str:
        encryptor, padder = cipher.encryptor(), _PADDING.padder()
        packed = os.urandom(16) + len(xml).to_bytes(4) + xml + self.options.app_id.encode()
        padded = padder.update(packed) + padder.finalize()
        return base64.b64encode(encryptor.update(padded) + encryptor.finalize()).decode()


def _fitted(reply: Reply) -> str:
    """There is one reply to a message. When it is too long, the answer gives way first."""
    links = plain(spelt_out(reply_spans(replace(reply, text=""))))
    options = f"\n\n{numbered_list(reply.options)}" if reply.options else ""
    options = _without_tags(options)
    if utf8_length(options) > TEXT_BYTES // 2:
        options = "\n\n" + shorten(options, TEXT_BYTES // 2, utf8_length)
    answer = plain(spelt_out(reply_spans(replace(reply, links=(), image=None))))
    if utf8_length(links) > TEXT_BYTES // 4:
        answer, links = answer + links, ""
    end = _without_tags(links) + options
    return shorten(_without_tags(answer), TEXT_BYTES - utf8_length(end), utf8_length) + end


def _without_tags(text: str) -> str:
    """WeChat makes a link of `<a href>` in a text, and has no escape."""
    return re.sub(r"<(?=\s*/?\s*[aA]\b)", "＜", _NOT_XML.sub("", text))


def _fields(xml: bytes) -> dict[str, str]:
    return {field.tag: field.text or "" for field in fromstring(xml, forbid_dtd=True)}


def _xml(**fields: str | int) -> bytes:
    def content(value: str | int) -> str:
        if isinstance(value, int):
            return str(value)
        return "<![CDATA[" + value.replace("]]>", "]]]]><![CDATA[>") + "]]>"

    inner = "".join(f"<{name}>{content(value)}</{name}>" for name, value in fields.items())
    return f"<xml>{inner}</xml>".encode()
