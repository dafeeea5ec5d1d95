"""DingTalk: a robot in HTTP mode. Replies go to the address that comes with each message."""

from collections.abc import Iterator
from urllib.parse import quote

from starlette.responses import JSONResponse, Response

from qabot.connectors.channels.channel import (
    BaseUrl,
    Call,
    Channel,
    Message,
    Options,
    Refused,
    Request,
)
from qabot.connectors.channels.sending import Http, Rejected, TryLater
from qabot.connectors.channels.signatures import check_equal, check_recent, hmac_base64
from qabot.connectors.channels.text.dialects import markdown
from qabot.connectors.channels.text.fitting import shorten, split
from qabot.connectors.channels.text.spans import plain, reply_spans
from qabot.reply import Reply

# DingTalk states no limit on length, so TEXT is a cautious one.
TEXT, PREVIEW, LABEL, BUTTONS = 3000, 30, 40, 5
_PASSING_ERRORS = (-1, 130101, 410100)  # busy, or sending too fast


class DingTalkOptions(Options):
    api_url: BaseUrl = "https://oapi.dingtalk.com"


class DingTalk(Channel):
    options_type = DingTalkOptions
    secret_is = "the app's AppSecret (Client Secret)"

    def verify(self, request: Request) -> None:
        timestamp = request.headers.get("timestamp", "")
        signature = hmac_base64(self.secret, f"{timestamp}\n{self.secret}".encode())
        check_equal(request.headers.get("sign"), signature)
        # The signature leaves the body out, so the window is shorter than the hour DingTalk allows.
        check_recent(timestamp, per_second=1000)

    def parse(self, request: Request) -> Iterator[Message]:
        sent = request.json
        if sent["senderId"] == sent.get("chatbotUserId") or "errorMessage" in sent:
            return
        # Only the rest of the address is kept, so no spelling of it can lead to another host.
        origin, webhook = f"{self.options.api_url}/", sent["sessionWebhook"]
        if not webhook.startswith(origin):
            raise Refused(f"sessionWebhook is not under {origin}.", 400)
        content = sent.get("text") or sent.get("content") or {}
        runs = "".join(run.get("text", "") for run in content.get("richText", ()))
        text = (content.get("content") or content.get("recognition") or runs).strip()
        yield Message(
            sent["msgId"],
            f"{sent['conversationId']}:{sent['senderId']}",
            text,
            address={"path": webhook.removeprefix(origin)},
            notice="welcome" if sent["msgtype"] == "text" and not text else None,
        )

    def acknowledge(self, messages: list[Message]) -> Response:
        return JSONResponse({"msgtype": "empty"})

    def render(self, message: Message, reply: Reply) -> Iterator[Call]:
        # A button makes the customer say its title, so titles have to differ.
        titles = [option.title for option in reply.options]
        has_buttons = 0 < len(set(titles)) == len(titles) <= BUTTONS
        pieces = list(split(reply_spans(reply, numbered=not has_buttons), TEXT, markdown))
        for piece in pieces:
            kind = "actionCard" if has_buttons and piece is pieces[-1] else "markdown"
            content: dict[str, object] = {
                "title": shorten(plain(piece), PREVIEW),
                "text": markdown(piece),
            }
            if kind == "actionCard":
                content |= {"btnOrientation": "0", "btns": [_button(title) for title in titles]}
            yield Call(message.address["path"], {"msgtype": kind, kind: content})

    async def send(self, call: Call, http: Http) -> None:
        outcome = await http.post(f"{self.options.api_url}/{call.path}", call.body)
        outcome.check()
        if code := outcome.json.get("errcode"):
            raise (TryLater if code in _PASSING_ERRORS else Rejected)(f"errcode {code}")


def _button(title: str) -> dict[str, str]:
    say = f"dtmd://dingtalkclient/sendMessage?content={quote(title, safe='')}"
    return {"title": shorten(title, LABEL), "actionURL": say}
