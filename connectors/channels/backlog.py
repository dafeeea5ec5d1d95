"""One channel's unfinished work, kept in the database so that any replica can finish it."""

import time
import uuid
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Self

import sqlalchemy as sa

from qabot.connectors.channels.channel import Call, Channel, Message, Refused
from qabot.connectors.channels.tables import RECEIPT_DAYS, receipts, tasks
from qabot.connectors.storage.database import Database
from qabot.connectors.storage.query_log import DAY

# A claim lapses unless it is renewed, so this is how long a killed process's work waits.
LEASE_SECONDS = 10.0

_earlier = tasks.alias("earlier")
_IS_DUE = tasks.c.due <= sa.bindparam("now")
_OF_CHANNEL = tasks.c.channel == sa.bindparam("name")
_READY = (
    sa.select(tasks.c.id)
    .where(_OF_CHANNEL, _IS_DUE)
    .where(~sa.exists().where(_earlier.c.lane == tasks.c.lane, _earlier.c.id < tasks.c.id))
    .order_by(tasks.c.id)
    .limit(sa.bindparam("most"))
    .with_for_update(skip_locked=True, of=tasks)  # so that replicas never wait for each other
)
_THESE = tasks.c.id.in_(sa.bindparam("ids", expanding=True))
_OURS = tasks.c.owner == sa.bindparam("us")
_HELD = (tasks.c.id == sa.bindparam("task"), _OURS)
_CLAIM = tasks.update().where(_THESE, _IS_DUE).returning(tasks)
_RENEW = tasks.update().where(_THESE, _OURS)
_CHANGE, _FINISH = tasks.update().where(*_HELD), tasks.delete().where(*_HELD)
_HAS_RECEIPT = sa.select(sa.exists().where(receipts.c.key == sa.bindparam("key")))
_ADD, _COUNT = tasks.insert(), sa.select(sa.func.count()).where(_OF_CHANNEL)


class Lost(Exception):
    """The task has passed to another replica, or its customer was forgotten."""


@dataclass
class Work:
    """First a message to answer, then the calls that remain of its reply."""

    receipt: str = ""
    message: Message | None = None
    calls: list[Call] = field(default_factory=list)
    is_handoff_notice: bool = False
    then_keep_quiet: bool = False

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        message = stored["message"] and Message(**stored["message"])
        return cls(**{**stored, "message": message, "calls": [Call(**c) for c in stored["calls"]]})


@dataclass
class Task:
    id: int
    lane: str
    time: float
    failures: int
    work: Work


class Backlog:
    """Each method is one part of a transaction: see `Transactions.run`."""

    def __init__(self, database: Database, channel: Channel) -> None:
        self._database, self._channel = database, channel.name
        # All receipts are swept at one age, so those that are to go sooner start out older.
        self._receipt_age = (RECEIPT_DAYS - channel.redelivery_days) * DAY
        self._us = uuid.uuid4().hex
        self._receive = database.insert(receipts).on_conflict_do_nothing().returning(receipts.c.key)

    def accept(self, connection: sa.Connection, messages: Sequence[Message]) -> list[str]:
        """Add the new ones. Return the receipt of each, new or not."""
        keys = [self._sign("receipt", message.session, message.id) for message in messages]
        for key, message in zip(keys, messages, strict=True):
            nonce = message.nonce and self._sign("nonce", message.nonce)
            row = {"key": key, "nonce": nonce, "time": time.time() - self._receipt_age}
            if connection.execute(self._receive, row).first():
                self.add(connection, message.session, Work(key, message))
            elif not connection.scalar(_HAS_RECEIPT, {"key": key}):
                raise Refused("That signature has been used for another message.")
        return keys

    def add(self, connection: sa.Connection, session: str, work: Work) -> None:
        # Notices have their own lane, so that a slow hand-off address keeps no customer waiting.
        purpose = "notices" if work.is_handoff_notice else "replies"
        row = {
            "channel": self._channel,
            "lane": self._sign(purpose, session) if session else uuid.uuid4().hex,
            "customer": self._database.customer(session),
            "work": asdict(work),
        }
        connection.execute(_ADD, {**row, "time": time.time(), "due": 0, "failures": 0})

    def claim(self, connection: sa.Connection, most: int, running: Collection[int]) -> list[Task]:
        """Take the first task of each lane, if it is due and nobody has it."""
        now = time.time()
        ready = connection.scalars(_READY, {"name": self._channel, "now": now, "most": most})
        ids = [id_ for id_ in ready if id_ not in running]
        lease = {"owner": self._us, "due": now + LEASE_SECONDS}
        rows = connection.execute(_CLAIM, {"ids": ids, "now": now, **lease}) if ids else ()
        return [Task(r.id, r.lane, r.time, r.failures, Work.from_json(r.work)) for r in rows]

    def renew(self, connection: sa.Connection, ids: list[int]) -> None:
        due = time.time() + LEASE_SECONDS
        connection.execute(_RENEW, {"ids": ids, "us": self._us, "due": due})

    def release(self, connection: sa.Connection, ids: list[int]) -> None:
        connection.execute(_RENEW, {"ids": ids, "us": self._us, "due": 0, "owner": None})

    def save(self, connection: sa.Connection, task: Task) -> None:
        """Record how far the task has got; one with nothing left to do is deleted."""
        held, work = {"task": task.id, "us": self._us}, task.work
        if work.calls or work.then_keep_quiet:
            changed = connection.execute(_CHANGE, {**held, "work": asdict(work), "failures": 0})
        else:
            changed = connection.execute(_FINISH, held)
        if not changed.rowcount:
            raise Lost

    def postpone(self, connection: sa.Connection, task: Task, seconds: float) -> None:
        later = {"owner": None, "due": time.time() + seconds, "failures": task.failures + 1}
        connection.execute(_CHANGE, {"task": task.id, "us": self._us, **later})

    def empty_lane(self, connection: sa.Connection, task: Task) -> None:
        connection.execute(tasks.delete().where(tasks.c.lane == task.lane))

    def size(self, connection: sa.Connection) -> int:
        return connection.execute(_COUNT, {"name": self._channel}).scalar_one()

    def _sign(self, purpose: str, *parts: str) -> str:
        return self._database.sign(f"channel {purpose}", ascii((self._channel, *parts)))
