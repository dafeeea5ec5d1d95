"""What the console reads from the query log. A page reads only what an index leads it to."""

import time
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from qabot.connectors.storage.database import Database
from qabot.connectors.storage.query_log import DAY, daily_counts, queries
from qabot.gaps.messages import Asked, Message, tally

_row, _day = queries.c, daily_counts.c
_COUNTS = [column.name for column in _day if not column.primary_key]


class Logged:
    """One bank's part of the log."""

    def __init__(self, database: Database, bank: str) -> None:
        self._database, self._bank = database, bank

    def missed(self, *, texts: int, rows: int | None = None, since: float = 0) -> list[Message]:
        """Fallbacks, clarifications and thumbs-down: the commonest `texts` of the latest `rows`."""
        sorts = (
            _row.kind == "fallback",
            _row.kind == "clarify",
            # `+ ""` keeps SQLite from walking every answer to find the few that were rated.
            (_row.feedback == "down") & (_row.kind + "" == "answer"),
        )
        disliked = sa.case((_row.kind == "answer", _row.entry_id)).label("disliked")
        columns = (_row.text, _row.picked, disliked, _row.time)
        parts = [self._latest(columns, sort & (_row.time >= since), rows) for sort in sorts]
        missed = sa.union_all(*(sa.select(part.subquery()) for part in parts)).subquery().c
        times = sa.func.count()
        statement = (
            sa.select(missed.text, times, missed.picked, missed.disliked)
            .group_by(missed.text, missed.picked, missed.disliked)
            .order_by(times.desc(), sa.func.max(missed.time).desc())
            .limit(texts)
        )
        return tally(Asked(*row) for row in self._read(statement))

    def answered(self, rows: int) -> list[Message]:
        latest = self._latest([_row.text], _row.kind == "answer", rows)
        return tally(Asked(text) for (text,) in self._read(latest))

    def stamp(self) -> tuple[Any, ...]:
        """It changes when `missed` may have, and costs the same however long the log is."""
        today = (_day.bank == self._bank) & (_day.day >= time.time() // DAY - 1)
        picked = (_row.bank == self._bank) & _row.picked.is_not(None)
        parts = (
            sa.select(sa.func.sum(_day.clarify + _day.fallback)).where(today),
            sa.select(sa.func.sum(_day.down)).where(today),
            sa.select(sa.func.max(_row.time)).where(picked),
            sa.select(sa.func.min(_row.time)),
        )
        return tuple(self._read(sa.select(*(part.scalar_subquery() for part in parts)))[0])

    def totals(self, by: str, first_day: int) -> dict[Any, dict[str, int]]:
        """Replies of each kind, hand-offs and ratings, for each `day` or each `entry_id`."""
        statement = (
            sa.select(_day[by], *(sa.func.sum(_day[name]) for name in _COUNTS))
            .where(_day.bank == self._bank, _day.day >= first_day)
            .group_by(_day[by])
        )
        rows = self._read(statement)
        return {key: dict(zip(_COUNTS, map(int, sums), strict=True)) for key, *sums in rows}

    def _latest(self, columns: Sequence[Any], sort: Any, rows: int | None) -> sa.Select[Any]:
        statement = sa.select(*columns).where(_row.bank == self._bank, sort, ~_row.is_pick)
        return statement.order_by(_row.time.desc()).limit(rows) if rows else statement

    def _read(self, statement: sa.Executable) -> Sequence[Any]:
        with self._database.begin() as connection:
            return connection.execute(statement).all()
