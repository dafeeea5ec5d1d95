"""Every question and what came of it. Rows are written in batches; feedback at once."""

import asyncio
import secrets
import threading
import time
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, Literal

import sqlalchemy as sa

from qabot.connectors.storage.database import Database, DatabaseDown, metadata
from qabot.connectors.storage.masking import mask
from qabot.reply import Reply

Rating = Literal["up", "down"]

WRITE_SECONDS = 0.25
MAX_UNWRITTEN = 20_000  # rows kept through an outage; the oldest go first
MAX_LOGGED_TEXT = 1000
DAY = 86_400
_ROWS_AT_ONCE = 500
_IN_TRANSIT_SECONDS = 3  # a reply this young may still be in another replica's batch
_COUNTED = ("answer", "clarify", "fallback", "handoff", "up", "down")

queries = sa.Table(
    "qabot_queries",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),  # the reply's id; sorts by time
    sa.Column("time", sa.Double, nullable=False, index=True),  # seconds since 1970
    sa.Column("bank", sa.String, nullable=False),
    sa.Column("channel", sa.String, nullable=False),
    sa.Column("customer", sa.String(32)),  # Database.customer(session)
    sa.Column("text", sa.Text, nullable=False),  # masked
    sa.Column("kind", sa.String(8), nullable=False),
    sa.Column("entry_id", sa.String),  # the entry answered, or else the best candidate
    sa.Column("confidence", sa.Double, nullable=False),
    sa.Column("handoff", sa.Boolean, nullable=False),
    sa.Column("is_pick", sa.Boolean, nullable=False),  # it took an option, so is no question
    sa.Column("picked", sa.String),  # of a clarify: the choice that the customer then took
    sa.Column("feedback", sa.String(4)),
    sa.Index("ix_qabot_queries_kind", "bank", "kind", "time"),
)


def _index_where_set(name: str, *columns: str) -> sa.Index:
    """Most rows leave these columns empty, and then cost the index nothing."""
    is_set = queries.c[name].is_not(None)
    indexed = (queries.c[column] for column in columns)
    return sa.Index(
        f"ix_qabot_queries_{name}", *indexed, sqlite_where=is_set, postgresql_where=is_set
    )


_index_where_set("customer", "customer", "time")
_index_where_set("feedback", "bank", "feedback", "time")
_index_where_set("picked", "bank", "time")

# Running totals, so that an overview costs the same however long the log is. They hold nothing
# about any customer, and outlast the rows they count.
daily_counts = sa.Table(
    "qabot_daily_counts",
    metadata,
    sa.Column("bank", sa.String, primary_key=True),
    sa.Column("day", sa.Integer, primary_key=True),  # days since 1970, in UTC
    sa.Column("entry_id", sa.String, primary_key=True),  # empty unless an entry was answered
    *(sa.Column(name, sa.Integer, nullable=False) for name in _COUNTED),
)


class QueryLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unwritten: deque[dict[str, Any]] = deque(maxlen=MAX_UNWRITTEN)
        self._picks: deque[tuple[str, str]] = deque(maxlen=MAX_UNWRITTEN)
        self._writing = threading.Lock()
        self._add_rows = database.insert(queries).on_conflict_do_nothing()
        insert = database.insert(daily_counts)
        self._add_counts = insert.on_conflict_do_update(
            index_elements=daily_counts.primary_key,
            set_={name: daily_counts.c[name] + insert.excluded[name] for name in _COUNTED},
        )

    def record(
        self,
        bank: str,
        channel: str,
        session: str | None,
        text: str,
        reply: Reply,
        *,
        is_pick: bool = False,
        at: float | None = None,
    ) -> str:
        """Queue a row, without blocking, and return the reply's id."""
        at = time.time() if at is None else at
        reply_id = f"{int(at * 1000):012x}{secrets.token_hex(10)}"
        best = reply.candidates[0].id if reply.candidates else None
        self._unwritten.append(
            {
                "id": reply_id,
                "time": at,
                "bank": bank,
                "channel": channel,
                "customer": session,
                "text": mask(text)[:MAX_LOGGED_TEXT],
                "kind": reply.kind,
                "entry_id": reply.entry_id or best,
                "confidence": reply.confidence,
                "handoff": reply.handoff,
                "is_pick": is_pick,
            }
        )
        return reply_id

    def record_pick(self, reply_id: str, entry_id: str) -> None:
        """Note which of a reply's choices the customer took."""
        self._picks.append((reply_id, entry_id))

    def write(self) -> None:
        """Write all that is queued. What an outage interrupts stays queued."""
        with self._writing:
            for _ in range(0, len(self._unwritten), _ROWS_AT_ONCE):
                count = min(len(self._unwritten), _ROWS_AT_ONCE)
                rows = [self._unwritten.popleft() for _ in range(count)]
                try:
                    self._write_rows(rows)
                except DatabaseDown:
                    self._unwritten.extendleft(reversed(rows))
                    raise
            for _ in range(len(self._picks)):
                self._write_next_pick()

    async def keep_writing(self) -> None:
        while True:
            await asyncio.sleep(WRITE_SECONDS)
            if self._unwritten or self._picks:
                with suppress(DatabaseDown):
                    await self._database.run(self.write)

    async def rate(self, reply_id: str, rating: Rating, bank: str | None = None) -> bool:
        """Whether the reply exists, in `bank` if one is named. If so, the rating is on disk."""
        while not await self._database.run(self._write_rating, reply_id, rating, bank):
            if not _may_be_in_transit(reply_id):
                return False
            await asyncio.sleep(WRITE_SECONDS)
        return True

    def _write_rows(self, rows: list[dict[str, Any]]) -> None:
        hashed = [
            {**row, "customer": self._database.customer(row["customer"])}
            if row["customer"] is not None
            else row
            for row in rows
        ]
        changes = ((row, {row["kind"]: 1, "handoff": row["handoff"]}) for row in rows)
        with self._database.begin(durable=False) as connection:
            connection.execute(self._add_rows, hashed)
            self._count(connection, changes)

    def _write_next_pick(self) -> None:
        reply_id, entry_id = self._picks[0]
        with self._database.begin(durable=False) as connection:
            statement = queries.update().where(queries.c.id == reply_id).values(picked=entry_id)
            found = connection.execute(statement).rowcount
        self._picks.popleft()
        if not found and _may_be_in_transit(reply_id):
            self._picks.append((reply_id, entry_id))

    def _write_rating(self, reply_id: str, rating: Rating, bank: str | None) -> bool:
        self.write()
        wanted = [queries.c.id == reply_id, *([queries.c.bank == bank] if bank else [])]
        with self._database.begin() as connection:
            # An update that changes nothing locks the row, so two clicks are counted as one.
            locking = queries.update().where(*wanted).values(feedback=queries.c.feedback)
            row = connection.execute(locking.returning(queries)).mappings().first()
            if row is not None and row["feedback"] != rating:
                connection.execute(queries.update().where(*wanted).values(feedback=rating))
                withdrawn = {row["feedback"]: -1} if row["feedback"] else {}
                self._count(connection, [(row, {rating: 1, **withdrawn})])
        return row is not None

    def _count(
        self, connection: sa.Connection, changes: Iterable[tuple[Mapping[Any, Any], dict[Any, int]]]
    ) -> None:
        totals: defaultdict[tuple[str, int, str], Counter[str]] = defaultdict(Counter)
        for row, change in changes:
            entry_id = row["entry_id"] if row["kind"] == "answer" else ""
            totals[row["bank"], int(row["time"] // DAY), entry_id].update(change)
        # In sorted order, two replicas can't each hold a row that the other waits for.
        rows = [
            {"bank": bank, "day": day, "entry_id": entry_id}
            | {name: int(counts[name]) for name in _COUNTED}
            for (bank, day, entry_id), counts in sorted(totals.items())
        ]
        connection.execute(self._add_counts, rows)


def _may_be_in_transit(reply_id: str) -> bool:
    return abs(time.time() - int(reply_id[:12], 16) / 1000) < _IN_TRANSIT_SECONDS
