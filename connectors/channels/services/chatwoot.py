"""Chatwoot: an agent bot, which hands the conversation to a person and then keeps quiet."""

from collections.abc import Iterator
from typing import Any

from qabot.connectors.channels.channel import BaseUrl, Call, Channel, Message, Options, Request
from qabot.connectors.channels.sending import Http
from qabot.connectors.channels.signatures import check_equal, check_recent, hmac_hex
from qabot.connectors.channels.text.dialects import markdown
from qabot.connectors.channels.text.fitting import split
from qabot.connectors.channels.text.spans import reply_spans
from qabot.reply import Reply

TEXT = 150_000
# Chatwoot passes a reply on to the customer's own service, which may take no more than this.
RELAYED_TEXT = 1000
_WIDGET = "Channel::WebWidget"


class ChatwootOptions(Options):
    api_url: BaseUrl = "https://app.chatwoot.com"


class Chatwoot(Channel):
    options_type = ChatwootOptions
    secret_is = "the agent bot's webhook secret (not its access token)"
    takes_over = True

    def __init__(self, name: str, options: ChatwootOptions) -> None:
        super().__init__(name, options)
        self._token = self.require("TOKEN", "the agent bot's access token")

    def verify(self, request: Request) -> None:
        timestamp = request.headers.get("x-chatwoot-timestamp", "")
        signature = hmac_hex(self.secret, f"{timestamp}.".encode() + request.body)
        check_equal(request.headers.get("x-chatwoot-signature"), f"sha256={signature}")
        check_recent(timestamp)

    def parse(self, request: Request) -> Iterator[Message]:
        sent = request.json
        event = sent["event"]
        if event not in ("message_created", "message_updated") or sent.get("private"):
            return
        chat = sent["conversation"]
        if chat["status"] != "pending":  # a person has it
            return
        account, number = int(sent["account"]["id"]), int(chat["id"])
        id_, session = f"{event}:{sent['id']}", f"{account}:{number}"
        address = {
            "path": f"accounts/{account}/conversations/{number}",
            "is_widget": chat.get("channel", _WIDGET) == _WIDGET,
        }
        # A press of a button comes as an update of the bot's own message.
        if pressed := (sent.get("content_attributes") or {}).get("submitted_values"):
            if event == "message_updated" and sent.get("content_type") == "input_select":
                pick = pressed[-1]["value"]
                yield Message(f"{id_}:{pick}", session, pick=pick, address=address)
        elif event == "message_created" and sent["message_type"] in ("incoming", 0):
            yield Message(id_, session, sent.get("content") or "", address=address)

    def render(self, message: Message, reply: Reply) -> Iterator[Call]:
        path, is_widget = message.address["path"], message.address["is_widget"]
        spans = reply_spans(reply, numbered=not is_widget)
        pieces = list(split(spans, TEXT if is_widget else RELAYED_TEXT, markdown))
        for piece in pieces:
            body: dict[str, Any] = {"content": markdown(piece), "message_type": "outgoing"}
            if is_widget and reply.options and piece is pieces[-1]:
                items = [{"title": option.title, "value": option.id} for option in reply.options]
                body |= {"content_type": "input_select", "content_attributes": {"items": items}}
            yield Call(f"{path}/messages", body)
        if reply.handoff:
            yield Call(f"{path}/toggle_status", {"status": "open"})

    async def send(self, call: Call, http: Http) -> None:
        url = f"{self.options.api_url}/api/v1/{call.path}"
        (await http.post(url, call.body, {"api_access_token": self._token})).check()
