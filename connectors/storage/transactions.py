"""Many small transactions from the event loop, arranged so that none waits long."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, TypeVar

from qabot.connectors.storage.database import PATIENCE_SECONDS, Database

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _Part:
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    durable: bool
    outcome: asyncio.Future[Any]


class Transactions:
    """SQLite has one writer and takes milliseconds to sync, so all that waits commits together.

    On PostgreSQL each commits alone, and those that are not durable take at most `connections`.
    """

    def __init__(
        self, database: Database, *, connections: int = 0, seconds: float = PATIENCE_SECONDS
    ) -> None:
        self._database, self._seconds = database, seconds
        self._share = asyncio.Semaphore(connections) if connections else nullcontext()
        self._waiting: list[_Part] = []
        self._committing: asyncio.Task[None] | None = None

    async def run(self, work: Callable[..., T], *arguments: Any, durable: bool = False) -> T:
        """Call `work(connection, *arguments)`, and return its result once it is committed."""
        part = _Part(work, arguments, durable, asyncio.get_running_loop().create_future())
        if self._database.is_sqlite:
            self._waiting.append(part)
            if self._committing is None or self._committing.done():
                self._committing = asyncio.create_task(self._commit_waiting())
        else:
            async with nullcontext() if durable else self._share:
                await self._commit([part])
        return await part.outcome

    async def _commit_waiting(self) -> None:
        while self._waiting:
            parts, self._waiting = self._waiting, []
            await self._commit(parts)

    async def _commit(self, parts: list[_Part]) -> None:
        def together() -> list[Any]:
            with self._database.begin(durable=any(part.durable for part in parts)) as connection:
                return [part.work(connection, *part.arguments) for part in parts]

        try:
            results = await self._database.run(together, seconds=self._seconds)
        except Exception as error:
            for part in parts:
                if len(parts) > 1:  # so that only the one at fault fails
                    await self._commit([part])
                elif not part.outcome.done():
                    part.outcome.set_exception(error)
        else:
            for part, result in zip(parts, results, strict=True):
                if not part.outcome.done():
                    part.outcome.set_result(result)
