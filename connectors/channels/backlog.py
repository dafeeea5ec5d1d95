"""One channel's unfinished work, kept in the database so that any replica can finish it."""

import threading
import time
import uuid
from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import asdict, dataclass, field
from typing import Any, Self

import sqlalchemy as sa

from qabot.connectors.channels.channel import Call, Message, Refused
from qabot.connectors.channels.tables import receipts, tasks
from qabot.connectors.storage.database import Database

# A claim lapses unless it is renewed, so this is how long a killed process's work waits.
LEASE_SECONDS = 10.0

# SQLite has one writer, and makes the others sleep. Taking turns here is far quicker.
_SQLITE_WRITER = threading.Lock()

_earlier = tasks.alias("earlier")
_IS_DUE = tasks.c.due <= sa.bindparam("now")
_OF_CHANNEL = tasks.c.channel == sa.bindparam("name")
_READY = (
    sa.select(tasks.c.id)
    .where(_OF_CHANNEL, _IS_DUE)
    .where(~sa.exists().where(_earlier.c.lane == tasks.c.lane, _earlier.c.id < tasks.c.id))
    .order_by(tasks.c.id)
    .limit(sa.bindparam("most"))
)
_THESE = tasks.c.id.in_(sa.bindparam("ids", expanding=True))
_OURS = tasks.c.owner == sa.bindparam("us")
_HELD = (tasks.c.id == sa.bindparam("task"), _OURS)
_CLAIM = tasks.update().where(_THESE, _IS_DUE).returning(tasks)
_RENEW = tasks.update().where(_THESE, _OURS)
_CHANGE, _FINISH = tasks.update().where(*_HELD), tasks.delete().where(*_HELD)
_RECEIPT = receipts.c.key == sa.bindparam("receipt")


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
    """Methods block: call them through `Database.run`."""

    def __init__(self, database: Database, channel: str) -> None:
        self._database, self._channel = database, channel
        self._us = uuid.uuid4().hex
        self._receive = database.insert(receipts).on_conflict_do_nothing().returning(receipts.c.key)
        is_sqlite = database.url.get_backend_name() == "sqlite"
        self._turn: AbstractContextManager[Any] = _SQLITE_WRITER if is_sqlite else nullcontext()

    @contextmanager
    def writing(self, *, durable: bool = False) -> Iterator[sa.Connection]:
        with self._turn, self._database.begin(durable=durable) as connection:
            yield connection

    def accept(self, messages: Sequence[Message]) -> list[str]:
        """Put the new ones on disk. Return the receipt of each, new or not."""
        keys = [self._sign("receipt", message.session, message.id) for message in messages]
        with self.writing(durable=True) as connection:
            for key, message in zip(keys, messages, strict=True):
                nonce = message.nonce and self._sign("nonce", message.nonce)
                row = {"key": key, "nonce": nonce, "time": time.time()}
                if connection.execute(self._receive, row).first():
                    self.add(connection, message.session, Work(key, message))
                elif not connection.scalar(
                    sa.select(sa.exists().where(_RECEIPT)), {"receipt": key}
                ):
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
        connection.execute(tasks.insert(), {**row, "time": time.time(), "due": 0, "failures": 0})

    def claim(self, most: int, running: Collection[int]) -> list[Task]:
        """Take the first task of each lane, if it is due and nobody has it."""
        now = time.time()
        with self._database.begin(durable=False) as connection:
            ready = connection.scalars(_READY, {"name": self._channel, "now": now, "most": most})
            ids = [id_ for id_ in ready if id_ not in running]
        if not ids:
            return []
        with self.writing() as connection:
            lease = {"owner": self._us, "due": now + LEASE_SECONDS}
            rows = connection.execute(_CLAIM, {"ids": ids, "now": now, **lease}).all()
        return [Task(r.id, r.lane, r.time, r.failures, Work.from_json(r.work)) for r in rows]

    def renew(self, ids: list[int], seconds: float | None = None) -> None:
        due = time.time() + (LEASE_SECONDS if seconds is None else seconds)
        with self.writing() as connection:
            connection.execute(_RENEW, {"ids": ids, "us": self._us, "due": due})

    def save(self, task: Task) -> None:
        with self.writing() as connection:
            self.save_in(connection, task)

    def save_in(self, connection: sa.Connection, task: Task) -> None:
        """Record how far the task has got; one with nothing left to do is deleted."""
        held, work = {"task": task.id, "us": self._us}, task.work
        if work.calls or work.then_keep_quiet:
            changed = connection.execute(_CHANGE, {**held, "work": asdict(work), "failures": 0})
        else:
            changed = connection.execute(_FINISH, held)
        if not changed.rowcount:
            raise Lost

    def postpone(self, task: Task, seconds: float) -> None:
        later = {"owner": None, "due": time.time() + seconds, "failures": task.failures + 1}
        with self.writing() as connection:
            connection.execute(_CHANGE, {"task": task.id, "us": self._us, **later})

    def empty_lane(self, task: Task) -> None:
        with self.writing() as connection:
            connection.execute(tasks.delete().where(tasks.c.lane == task.lane))

    def size(self) -> int:
        with self._database.begin(durable=False) as connection:
            count = sa.select(sa.func.count()).where(_OF_CHANNEL)
            return connection.execute(count, {"name": self._channel}).scalar_one()

    def keep_response(self, connection: sa.Connection, receipt: str, response: list[Any]) -> None:
        change = receipts.update().where(_RECEIPT)
        connection.execute(change, {"receipt": receipt, "response": response})

    def response(self, receipt: str) -> list[Any] | None:
        with self._database.begin(durable=False) as connection:
            wanted = sa.select(receipts.c.response).where(_RECEIPT)
            return connection.scalar(wanted, {"receipt": receipt})

    def _sign(self, purpose: str, *parts: str) -> str:
        return self._database.sign(f"channel {purpose}", ascii((self._channel, *parts)))
