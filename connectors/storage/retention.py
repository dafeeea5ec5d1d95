"""Deleting what has grown old, and what one customer asks to have deleted."""

import time

import sqlalchemy as sa

from qabot.connectors.storage.database import Database, metadata

# SQLite has one writer, and conversations must not wait long for their turn.
_ROWS_AT_ONCE = 2000
_PAUSE_SECONDS = 0.1


def delete_before(database: Database, column: sa.Column[float], moment: float) -> None:
    """Delete the rows whose time in `column`, which should be indexed, is before `moment`."""
    key = column.table.primary_key.columns
    oldest = sa.select(*key).where(column < moment).limit(_ROWS_AT_ONCE)
    statement = column.table.delete().where(sa.tuple_(*key).in_(oldest))
    while True:
        with database.begin(durable=False) as connection:
            if connection.execute(statement).rowcount < _ROWS_AT_ONCE:
                return
        time.sleep(_PAUSE_SECONDS)


def forget(database: Database, customer: str) -> int:
    """Delete a customer's rows from every table with a `customer` column; say how many."""
    with database.begin() as connection:
        return sum(
            connection.execute(table.delete().where(table.c.customer == customer)).rowcount
            for table in metadata.sorted_tables
            if "customer" in table.c
        )
