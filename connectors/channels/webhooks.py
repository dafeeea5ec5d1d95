"""/webhooks/NAME: verify a delivery, put it on disk, and only then acknowledge it."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import replace

import fastapi
from starlette.responses import Response

from qabot.bot import MAX_TEXT
from qabot.connectors.channels.answering import answer
from qabot.connectors.channels.channel import Message, Refused, Request
from qabot.connectors.channels.configured import configured_channels
from qabot.connectors.channels.tables import RETENTION
from qabot.connectors.channels.worker import Worker
from qabot.connectors.server.refusals import Refusal
from qabot.connectors.server.service import Service
from qabot.connectors.storage.conversations import Remembered
from qabot.connectors.storage.database import DatabaseDown
from qabot.connectors.storage.engines import CONNECTIONS
from qabot.connectors.storage.transactions import Transactions

MAX_BODY_BYTES = 3 * 1024 * 1024  # the most that WhatsApp sends
MAX_WAITING = 10_000
COMPLAINT_SECONDS = 10  # anyone can reach a webhook, so refusals must not be able to fill the log

# What reading a body of the wrong shape raises. XML's errors are SyntaxErrors.
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, SyntaxError, RecursionError)

logger = logging.getLogger(__name__)


def install(app: fastapi.FastAPI, service: Service) -> None:
    router = fastapi.APIRouter(max_body_size=MAX_BODY_BYTES, include_in_schema=False)
    # The other connections stay free for acknowledgements and for the API.
    transactions = Transactions(service.database, connections=CONNECTIONS // 2)
    for channel in configured_channels(service.settings, service.banks):
        worker = Worker(channel, service, transactions)
        webhook = Webhook(worker, service)
        router.add_api_route(f"/webhooks/{channel.name}", webhook.receive, methods=["GET", "POST"])
        service.jobs += [worker.run, worker.responses.keep_collecting]
    service.retention += RETENTION
    app.include_router(router)


class Webhook:
    def __init__(self, worker: Worker, service: Service) -> None:
        self._channel, self._worker, self._service = worker.channel, worker, service
        self._complain_at = 0.0

    async def receive(self, delivery: fastapi.Request) -> Response:
        body = await delivery.body()
        request = Request(delivery.method, delivery.headers, delivery.query_params, body)
        try:
            read = self._read(request)
            return read if isinstance(read, Response) else await self._accept(read)
        except Refused as refused:
            if time.monotonic() > self._complain_at:
                self._complain_at = time.monotonic() + COMPLAINT_SECONDS
                logger.warning("The channel %s refused a request. %s", self._channel.name, refused)
            raise Refusal(refused.status, str(refused)) from None

    def _read(self, request: Request) -> Response | list[Message]:
        channel = self._channel
        try:
            if handshake := channel.handshake(request):
                return handshake
            channel.verify(request)
            messages = list(channel.parse(request))
        except _MALFORMED:
            raise Refused("The request does not have the shape this channel reads.", 400) from None
        return [self._as_kept(message) for message in messages]

    def _as_kept(self, message: Message) -> Message:
        """With its bank named, and no more of its text than shows that it is too long."""
        bank = self._service.banks.find(self._channel.options.bank or message.bank)
        return replace(message, bank=bank.name, text=message.text[: MAX_TEXT + 1])

    async def _accept(self, messages: list[Message]) -> Response:
        channel, worker = self._channel, self._worker
        if not messages:
            return channel.acknowledge(messages)
        if worker.waiting >= MAX_WAITING:
            raise Refusal(503, "Too many replies are waiting to be sent.", retry_after=30)
        try:
            receipts = await worker.accept(messages)
        except DatabaseDown:
            # What can't be stored is not acknowledged, and the service delivers it again.
            if not channel.replies_in_response:
                raise
            message, reply, _ = await answer(self._service, channel, messages[0], Remembered())
            return channel.respond(message, reply)
        if not channel.replies_in_response:
            return channel.acknowledge(messages)
        with suppress(TimeoutError):
            async with asyncio.timeout(channel.seconds_to_reply):
                return await worker.responses.wait_for(receipts[0])
        raise Refusal(503, "The reply is not ready. Deliver the message again.", retry_after=1)
