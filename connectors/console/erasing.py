"""Finding one customer in the log, and deleting what is kept of them."""

import re
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from qabot.connectors.console.review_queue import note_erasure
from qabot.connectors.server.service import Service
from qabot.connectors.storage.masking import mask
from qabot.connectors.storage.query_log import queries
from qabot.connectors.storage.retention import forget
from qabot.kept_cases import drop_cases

MOST_FOUND = 20
_MASKED = re.compile(r"\[(?:email|number)\]")
_row = queries.c


def customers_who(service: Service, clue: str) -> list[str]:
    """The one with this session or reply id, or else those who last wrote these words."""
    service.log.write()
    known = (_row.customer == service.database.customer(clue)) | (_row.id == clue.replace("\0", ""))
    searches: list[sa.ColumnElement[bool]] = [known]
    # Every address or number is logged as the same mask, so one alone would find strangers.
    if _MASKED.sub("", words := mask(clue)).strip():
        searches.append(_row.text.icontains(words, autoescape=True))
    for wanted in searches:
        latest = sa.select(_row.customer).where(wanted, _row.customer.is_not(None))
        if rows := _read(service, latest.order_by(_row.time.desc()).limit(50 * MOST_FOUND)):
            return [*dict.fromkeys(row.customer for row in rows)][:MOST_FOUND]
    return []


def said_by(service: Service, customer: str) -> Sequence[Any]:
    """Their questions, the latest first."""
    columns = sa.select(_row.time, _row.bank, _row.channel, _row.text)
    return _read(service, columns.where(_row.customer == customer).order_by(_row.time.desc()))


def erase(service: Service, customer: str) -> int:
    """Their rows in every table, and their words among the kept cases. Says how many rows."""
    service.log.write()
    said = said_by(service, customer)
    # The cases go first: once the rows are gone, nothing leads to them.
    for live in service.banks:
        drop_cases(live.source, [row.text for row in said if row.bank == live.name])
    deleted = forget(service.database, customer)
    for live in service.banks:
        note_erasure(live.source)
    return deleted


def _read(service: Service, statement: sa.Select[Any]) -> Sequence[Any]:
    with service.database.begin() as connection:
        return connection.execute(statement).all()
