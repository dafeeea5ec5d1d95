"""The help desk: finds the bank, recalls the conversation, asks the bot and logs the reply."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

from qabot.connectors.server import metrics
from qabot.connectors.server.back_room import BackRoom
from qabot.connectors.server.live_banks import LiveBanks
from qabot.connectors.server.refusals import Refusal
from qabot.connectors.server.settings import ServerSettings
from qabot.connectors.storage.conversations import Conversations, Remembered
from qabot.connectors.storage.database import Database, DatabaseDown
from qabot.connectors.storage.query_log import QueryLog, Rating
from qabot.connectors.storage.transactions import Transactions
from qabot.reply import Reply

Filters = Mapping[str, str | Sequence[str]]

MOST_THREADS = 2  # only the encoder releases the GIL, so further cores want further workers
MEMORY_SECONDS = 2  # a reply without memory is better than a longer wait


@dataclass(frozen=True, slots=True)
class Answered:
    """A reply, and the id under which it is logged and can be rated."""

    reply: Reply
    id: str | None


class Desk:
    """Every way in asks here. Its methods are for the event loop, and never block it."""

    def __init__(
        self,
        banks: LiveBanks,
        database: Database,
        conversations: Conversations,
        log: QueryLog,
        limits: ServerSettings,
        cores: int,
    ) -> None:
        self._banks, self._conversations = banks, conversations
        self._memory = Transactions(database, seconds=MEMORY_SECONDS)
        self._log, self._limits = log, limits
        # Batches queue apart, so that no customer waits behind one.
        self._questions, self._batches = BackRoom(min(cores, MOST_THREADS)), BackRoom(1)
        self._waiting = 0

    async def ask(
        self,
        text: str,
        *,
        channel: str,
        bank: str | None = None,
        session: str | None = None,
        filters: Filters | None = None,
        pick: str | None = None,
    ) -> Answered:
        """`pick` is the entry id of a button. Raises `Refusal` when too many are waiting."""
        bank = self._banks.find(bank).name
        with self._admitted(1):
            before = await self._recall(bank, channel, session) if session else Remembered()
            answered, after = await self.respond(
                text,
                before,
                channel=channel,
                bank=bank,
                session=session,
                filters=filters,
                pick=pick,
            )
            if session:
                await self._remember(bank, channel, session, after)
        return answered

    async def respond(
        self,
        text: str,
        before: Remembered,
        *,
        channel: str,
        bank: str | None = None,
        session: str | None = None,
        filters: Filters | None = None,
        pick: str | None = None,
    ) -> tuple[Answered, Remembered]:
        """`ask` for a caller that keeps the conversation, and a queue, of its own."""
        started = time.perf_counter()
        live = self._banks.find(bank)
        bot = live.bot
        reply, conversation = await self._questions.do(
            lambda: None if pick else bot.engine.read(text),
            lambda read: bot.respond(text, before.conversation, filters, pick=pick, read=read),
        )
        is_pick = pick is not None
        if before.clarified and reply.entry_id and reply.entry_id in before.conversation.options:
            self._log.record_pick(before.clarified, reply.entry_id)
            is_pick = True
        answered = self._record(live.name, channel, session, text, reply, is_pick)
        metrics.REPLY_SECONDS.observe(time.perf_counter() - started)
        return answered, Remembered(conversation, answered.id if reply.kind == "clarify" else None)

    async def ask_many(
        self,
        texts: Sequence[str],
        *,
        channel: str,
        bank: str | None = None,
        filters: Filters | None = None,
    ) -> list[Answered]:
        live = self._banks.find(bank)
        with self._admitted(len(texts)):
            replies = await self._batches.do(
                lambda: texts, partial(live.bot.ask_many, filters=filters)
            )
        return [
            self._record(live.name, channel, None, text, reply, is_pick=False)
            for text, reply in zip(texts, replies, strict=True)
        ]

    async def rate(self, reply_id: str, rating: Rating, bank: str | None = None) -> None:
        """Return only once the rating is on disk."""
        with self._admitted(1):
            found = await self._log.rate(reply_id, rating, bank)
        if not found:
            raise Refusal(404, "No reply with that id is in the log.")
        metrics.FEEDBACK.labels(rating).inc()

    def close(self) -> None:
        self._questions.close()
        self._batches.close()

    @contextmanager
    def _admitted(self, questions: int) -> Iterator[None]:
        if self._waiting and self._waiting + questions > self._limits.max_waiting:
            raise Refusal(503, "The server is busy. Try again shortly.", retry_after=1)
        self._waiting += questions
        try:
            yield
        finally:
            self._waiting -= questions

    async def _recall(self, *key: str) -> Remembered:
        try:
            return await self._memory.run(self._conversations.load, *key)
        except DatabaseDown:
            return Remembered()

    async def _remember(self, bank: str, channel: str, session: str, now: Remembered) -> None:
        with suppress(DatabaseDown):
            await self._memory.run(self._conversations.save, bank, channel, session, now)

    def _record(
        self, bank: str, channel: str, session: str | None, text: str, reply: Reply, is_pick: bool
    ) -> Answered:
        metrics.REPLIES.labels(bank, channel, reply.kind).inc()
        if not self._limits.log_days:
            return Answered(reply, None)
        return Answered(
            reply, self._log.record(bank, channel, session, text, reply, is_pick=is_pick)
        )
