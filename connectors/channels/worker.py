"""Works through one channel's backlog: asks the bot, sends the reply, and tries again."""

import asyncio
import logging
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

import sqlalchemy as sa

from qabot.connectors.channels import metrics
from qabot.connectors.channels.answering import answer
from qabot.connectors.channels.backlog import Backlog, Lost, Task, Work
from qabot.connectors.channels.channel import Channel, Message
from qabot.connectors.channels.handoff import HandoffNotices
from qabot.connectors.channels.responses import Responses
from qabot.connectors.channels.sending import Http, Rejected, TryLater
from qabot.connectors.channels.tables import GIVE_UP_DAYS
from qabot.connectors.server.service import Service
from qabot.connectors.storage.conversations import Remembered
from qabot.connectors.storage.database import DatabaseDown
from qabot.connectors.storage.query_log import DAY
from qabot.connectors.storage.transactions import Transactions

AT_ONCE = 64  # conversations; enough for 100 messages a second to a service that takes 0.5 s
LOOK_SECONDS = 1.0  # for work left by other replicas; our own is started at once
FIRST_WAIT, LONGEST_WAIT, LONGEST_ASKED_WAIT = 0.5, 60, 3600
FAULTS_ALLOWED = 3  # a fault in a channel's own code must not hold a conversation up for long
FINISH_SECONDS = 5
# A message sent just before a person took over can still arrive marked as the bot's to answer.
QUIET_SECONDS = 5.0

T = TypeVar("T")
logger = logging.getLogger(__name__)


class Worker:
    def __init__(self, channel: Channel, service: Service, transactions: Transactions) -> None:
        self.channel, self._backlog = channel, Backlog(service.database, channel)
        self.responses = Responses(service.database)
        self.waiting = 0
        self._service, self._transactions = service, transactions
        self._notices = (
            HandoffNotices(channel, service.database) if channel.options.handoff_url else None
        )
        self._running: dict[int, asyncio.Task[None]] = {}
        self._woken = asyncio.Event()

    async def accept(self, messages: list[Message]) -> list[str]:
        """Return the messages' receipts once they are on disk."""
        receipts = await self._transactions.run(self._backlog.accept, messages, durable=True)
        self._wake()
        return receipts

    def _wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        http, renewing = Http(), asyncio.create_task(self._keep_claims())
        try:
            while True:
                if free := AT_ONCE - len(self._running):
                    for task in await self._store(self._backlog.claim, free, set(self._running)):
                        self._running[task.id] = asyncio.create_task(self._see_to(task, http))
                with suppress(TimeoutError):
                    async with asyncio.timeout(LOOK_SECONDS):
                        await self._woken.wait()
                self._woken.clear()
        finally:
            await self._wind_down()
            renewing.cancel()
            await http.close()

    async def _keep_claims(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            if self._running:
                await self._store(self._backlog.renew, list(self._running))
            self.waiting = await self._store(self._backlog.size)
            metrics.WAITING.labels(self.channel.name).set(self.waiting)

    async def _wind_down(self) -> None:
        """Let calls in flight end, as one cut short may be repeated; give back what remains."""
        if self._running:
            await asyncio.wait(self._running.values(), timeout=FINISH_SECONDS)
        unfinished = list(self._running)
        for running in self._running.values():
            running.cancel()
        if unfinished:
            with suppress(DatabaseDown):
                await self._transactions.run(self._backlog.release, unfinished)

    async def _see_to(self, task: Task, http: Http) -> None:
        try:
            await self._advance(task, http)
        except Lost:
            pass
        except Exception as error:
            with suppress(Lost):
                await self._after_failure(task, error)
        finally:
            del self._running[task.id]
            self._wake()

    async def _advance(self, task: Task, http: Http) -> None:
        if task.work.message:
            await self._answer(task, task.work.message)
        work = task.work
        sender = self._notices if work.is_handoff_notice else self.channel
        while work.calls:
            if sender is None:
                raise Rejected("the config no longer has a handoff_url")
            await sender.send(work.calls[0], http)
            metrics.CALLS.labels(self.channel.name, "sent").inc()
            await self._drop_call(task)
        if work.then_keep_quiet:
            await asyncio.sleep(QUIET_SECONDS)
            await self._store(self._backlog.empty_lane, task)

    async def _answer(self, task: Task, message: Message) -> None:
        """The reply and the conversation after it are stored together, or not at all."""
        channel, memory, receipt = self.channel, self._service.conversations, task.work.receipt
        key = (str(message.bank), channel.name, message.session)
        before = await self._store(memory.load, *key) if message.session else Remembered()
        message, reply, after = await answer(self._service, channel, message, before)
        work, response = Work(then_keep_quiet=reply.handoff and channel.takes_over), None
        if channel.replies_in_response:
            response = channel.respond(message, reply)
        else:
            work.calls = list(channel.render(message, reply))

        def store(connection: sa.Connection) -> None:
            self._backlog.save(connection, replace(task, work=work))
            if message.session:
                memory.save(connection, *key, after)
            if response:
                self.responses.keep(connection, receipt, response)
            if self._notices and (notice := self._notices.record(connection, message, reply)):
                notify = Work(calls=[notice], is_handoff_notice=True)
                self._backlog.add(connection, message.session, notify)

        await self._store(store)
        task.work, task.failures = work, 0
        if response:
            self.responses.give(receipt, response)
        if reply.handoff:
            self._wake()

    async def _after_failure(self, task: Task, error: Exception) -> None:
        name, wait = self.channel.name, min(FIRST_WAIT * 2 ** min(task.failures, 16), LONGEST_WAIT)
        if isinstance(error, TryLater):
            cause, wait = str(error), max(wait, min(error.seconds, LONGEST_ASKED_WAIT))
            is_final = time.time() - task.time > GIVE_UP_DAYS * DAY
        elif isinstance(error, Rejected):
            cause, is_final = str(error), True
        else:
            # An unknown error's own words may hold a token, so only its type and place are logged.
            cause = f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"
            is_final = task.failures + 1 >= FAULTS_ALLOWED
        metrics.CALLS.labels(name, "dropped" if is_final else "postponed").inc()
        if is_final:
            logger.error("The channel %s gave up on a reply: %s", name, cause)
            task.work.message = None
            await self._drop_call(task)
            await self._store(self._backlog.release, [task.id])
        else:
            logger.warning("The channel %s will try again in %g s: %s", name, wait, cause)
            await self._store(self._backlog.postpone, task, wait)
            asyncio.get_running_loop().call_later(wait + 0.01, self._wake)

    async def _drop_call(self, task: Task) -> None:
        del task.work.calls[:1]
        task.failures = 0
        await self._store(self._backlog.save, task)

    async def _store(self, work: Callable[..., T], *arguments: Any) -> T:
        """Sit out a database outage: letting go now would send the same reply again."""
        while True:
            with suppress(DatabaseDown):
                return await self._transactions.run(work, *arguments)
            await asyncio.sleep(LOOK_SECONDS)
