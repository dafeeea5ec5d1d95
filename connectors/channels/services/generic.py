"""A plain JSON webhook with the body of `/v1/ask`, signed to the Standard Webhooks scheme."""

import uuid
from collections.abc import Iterator
from typing import Any

from starlette.responses import JSONResponse, Response

from qabot.connectors.channels import standard_webhooks
from qabot.connectors.channels.channel import (
    Call,
    Channel,
    Message,
    Options,
    Refused,
    Request,
    Url,
)
from qabot.connectors.channels.sending import Http
from qabot.connectors.server.bodies import Question
from qabot.connectors.server.refusals import read_or_refuse
from qabot.reply import Reply


class GenericOptions(Options):
    reply_url: Url | None = None


class Generic(Channel):
    options_type = GenericOptions
    secret_is = standard_webhooks.SECRET_IS
    names_its_bank = True

    def __init__(self, name: str, options: GenericOptions) -> None:
        super().__init__(name, options)
        self.replies_in_response = options.reply_url is None
        self._webhook = standard_webhooks.StandardWebhook(self.secret, self.variable("SECRET"))

    def verify(self, request: Request) -> None:
        self._webhook.verify(request)

    def parse(self, request: Request) -> Iterator[Message]:
        asked = read_or_refuse(Question, request.body)
        if self.options.bank and asked.bank not in (None, self.options.bank):
            raise Refused("The config ties this channel to another bank.", 403)
        yield Message(
            request.headers["webhook-id"],
            asked.session or "",
            asked.text,
            asked.pick,
            bank=asked.bank,
            filters=asked.filters or {},
        )

    def acknowledge(self, messages: list[Message]) -> Response:
        return JSONResponse({}, 202)

    def respond(self, message: Message, reply: Reply) -> Response:
        return JSONResponse(_body(message, reply))

    def render(self, message: Message, reply: Reply) -> Iterator[Call]:
        about = {"in_reply_to": message.id, "session": message.session or None}
        yield Call(f"msg_{uuid.uuid4().hex}", {**_body(message, reply), **about})

    async def send(self, call: Call, http: Http) -> None:
        await self._webhook.send(self.options.reply_url, call, http)


def _body(message: Message, reply: Reply) -> dict[str, Any]:
    return {**reply.to_json(), "reply_id": message.reply_id}
