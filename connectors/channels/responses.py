"""Replies that go back in the webhook's own response. They are kept, for a redelivery."""

import asyncio
from contextlib import suppress

import sqlalchemy as sa
from starlette.responses import Response

from qabot.connectors.channels.tables import receipts
from qabot.connectors.storage.database import Database, DatabaseDown

LOOK_SECONDS = 0.1

_KEEP = receipts.update().where(receipts.c.key == sa.bindparam("receipt"))
_READY = sa.select(receipts.c.key, receipts.c.response).where(
    receipts.c.key.in_(sa.bindparam("keys", expanding=True)), receipts.c.response.is_not(None)
)


class Responses:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[str, list[asyncio.Future[Response]]] = {}
        self._wanted = asyncio.Event()

    def keep(self, connection: sa.Connection, receipt: str, response: Response) -> None:
        kept = [bytes(response.body).decode(), response.status_code, response.media_type]
        connection.execute(_KEEP, {"receipt": receipt, "response": kept})

    def give(self, receipt: str, response: Response) -> None:
        for waiter in self._waiting.get(receipt, ()):
            if not waiter.done():
                waiter.set_result(response)

    async def wait_for(self, receipt: str) -> Response:
        waiter = asyncio.get_running_loop().create_future()
        waiters = self._waiting.setdefault(receipt, [])
        waiters.append(waiter)
        self._wanted.set()
        try:
            return await waiter
        finally:
            waiters.remove(waiter)
            if not waiters:
                del self._waiting[receipt]

    async def keep_collecting(self) -> None:
        """Fetch what was prepared earlier or by another replica: one query, however many wait."""
        while await self._wanted.wait():
            await asyncio.sleep(LOOK_SECONDS)
            if not self._waiting:
                self._wanted.clear()
                continue
            with suppress(DatabaseDown):
                ready = await self._database.run(self._ready, list(self._waiting))
                for receipt, response in ready.items():
                    self.give(receipt, response)

    def _ready(self, keys: list[str]) -> dict[str, Response]:
        with self._database.begin(durable=False) as connection:
            rows = connection.execute(_READY, {"keys": keys})
            return {key: Response(body, code, media_type=kind) for key, (body, code, kind) in rows}
