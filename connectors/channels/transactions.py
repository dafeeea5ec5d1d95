"""The channels' use of the database, arranged so that acknowledgements never wait long."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, TypeVar

from qabot.connectors.storage.database import Database
from qabot.connectors.storage.engines import CONNECTIONS

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _Write:
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    durable: bool
    outcome: asyncio.Future[Any]


class Transactions:
    """SQLite has one writer and takes milliseconds to sync, so all that waits commits together."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._has_one_writer = database.url.get_backend_name() == "sqlite"
        self._waiting: list[_Write] = []
        self._committing: asyncio.Task[None] | None = None
        # The other connections stay free for acknowledgements and for the API.
        self._background = asyncio.Semaphore(CONNECTIONS // 2)

    async def read(self, work: Callable[..., T], *arguments: Any) -> T:
        async with self._background:
            return await self._database.run(work, *arguments)

    async def write(self, work: Callable[..., T], *arguments: Any, durable: bool = False) -> T:
        """Call `work(connection, *arguments)`, and return its result once it is committed."""
        write = _Write(work, arguments, durable, asyncio.get_running_loop().create_future())
        if self._has_one_writer:
            self._waiting.append(write)
            if self._committing is None or self._committing.done():
                self._committing = asyncio.create_task(self._commit_waiting())
        else:
            async with nullcontext() if durable else self._background:
                await self._commit([write])
        return await write.outcome

    async def _commit_waiting(self) -> None:
        while self._waiting:
            writes, self._waiting = self._waiting, []
            await self._commit(writes)

    async def _commit(self, writes: list[_Write]) -> None:
        def together() -> list[Any]:
            with self._database.begin(durable=any(write.durable for write in writes)) as connection:
                return [write.work(connection, *write.arguments) for write in writes]

        try:
            results = await self._database.run(together)
        except Exception as error:
            for write in writes:
                if len(writes) > 1:  # so that only the one at fault fails
                    await self._commit([write])
                elif not write.outcome.done():
                    write.outcome.set_exception(error)
        else:
            for write, result in zip(writes, results, strict=True):
                if not write.outcome.done():
                    write.outcome.set_result(result)
