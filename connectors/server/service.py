"""Everything one server process shares, and the jobs that run beside its requests."""

import asyncio
import logging
import os
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress

import sqlalchemy as sa

from qabot.config import read_section
from qabot.connectors.server.access import Access
from qabot.connectors.server.desk import Desk
from qabot.connectors.server.live_banks import LiveBanks
from qabot.connectors.server.settings import ServerSettings
from qabot.connectors.storage.conversations import Conversations, conversations
from qabot.connectors.storage.database import Database, DatabaseDown
from qabot.connectors.storage.query_log import DAY, QueryLog, queries
from qabot.connectors.storage.retention import delete_before, forget
from qabot.settings import Settings
from qabot.source import Source

Job = Callable[[], Awaitable[None]]

SWEEP_SECONDS = 600

logger = logging.getLogger(__name__)


class Service:
    def __init__(self, sources: Sequence[Source], settings: Settings) -> None:
        self.settings = settings
        self.server = read_section(settings, "server", ServerSettings)
        self.access = Access(self.server)
        self.banks = LiveBanks(sources, settings)
        self.database = Database.from_settings(settings)
        self.log = QueryLog(self.database)
        self.conversations = Conversations(self.database, settings.session_minutes * 60)
        cores = settings.threads or os.cpu_count() or 1
        self.desk = Desk(
            self.banks, self.database, self.conversations, self.log, self.server, cores
        )
        self.links: dict[str, str] = {}  # pages to point out at start-up, by name
        # Each is a column of times, and how many days after its time a row is deleted.
        self.retention: list[tuple[sa.Column[float], float]] = [
            (conversations.c.expires, 0),
            (queries.c.time, self.server.log_days),
        ]
        # Each runs from start-up until it is cancelled, and is started again if it fails.
        self.jobs: list[Job] = [
            self.banks.keep_fresh,
            self.database.keep_connected,
            self.log.keep_writing,
            self._keep_sweeping,
        ]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await asyncio.to_thread(self.database.connect)
        await self.banks.load()
        tasks = [asyncio.create_task(_restarting(job)) for job in self.jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self.desk.close()
            with suppress(DatabaseDown):
                await self.database.run(self.log.write)
            self.database.close()

    async def forget(self, customer: str) -> int:
        """Delete all that is kept of `database.customer(session)`; say how many rows it was."""
        await self.database.run(self.log.write)
        return await self.database.run(forget, self.database, customer)

    def sweep(self) -> None:
        """Delete the rows that have outlived their `retention`. It blocks."""
        for column, days in self.retention:
            delete_before(self.database, column, time.time() - days * DAY)

    async def _keep_sweeping(self) -> None:
        while True:
            with suppress(DatabaseDown):
                await asyncio.to_thread(self.sweep)
            await asyncio.sleep(SWEEP_SECONDS)


async def _restarting(job: Job) -> None:
    while True:
        try:
            return await job()
        except Exception:
            logger.exception("A background job failed, and will start again.")
            await asyncio.sleep(1)
