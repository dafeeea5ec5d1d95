"""The database: SQLite by default, PostgreSQL by URL. An outage is noticed once, not per call."""

import asyncio
import hmac
import logging
import os
import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, Self, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from qabot.connectors.storage.engines import CONNECTIONS, open_engine, parse_url
from qabot.errors import QabotError
from qabot.settings import Settings

FORMAT = 1  # raise it when an existing table changes; a new table needs no new format
URL_VARIABLE = "QABOT_DATABASE_URL"
PATIENCE_SECONDS = 10
_SCHEMA_LOCK = int.from_bytes(b"qabot")
_OUTAGES = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.TimeoutError)

T = TypeVar("T")
logger = logging.getLogger(__name__)

# Every table declared on this is created when the database is first used.
metadata = sa.MetaData()

_about = sa.Table(
    "qabot_about",
    metadata,
    sa.Column("format", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("secret", sa.String(64), nullable=False),
)


class DatabaseDown(QabotError):
    def __init__(self) -> None:
        super().__init__("The database can't be reached. Try again shortly.")


class Database:
    """Methods block, except `run`, which is how the event loop calls the others."""

    def __init__(self, url: str | sa.URL) -> None:
        self.url = parse_url(url)
        self._shown = self.url.set(query={})  # it hides a password, but not one in the query
        self.is_up = True
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._durable = open_engine(self.url, durable=True)
        self._quick = open_engine(self.url, durable=False) if self.is_sqlite else self._durable
        self._threads = ThreadPoolExecutor(CONNECTIONS, "qabot-database")
        self._secret = b""

    @classmethod
    def from_settings(cls, settings: Settings) -> Self:
        default = sa.URL.create("sqlite", database=str(settings.home / "qabot.sqlite"))
        return cls(os.environ.get(URL_VARIABLE) or default)

    @contextmanager
    def begin(self, *, durable: bool = True) -> Iterator[sa.Connection]:
        """A transaction. One that is not durable survives a crash but maybe not a power cut."""
        if not self.is_up:
            raise DatabaseDown
        with self._noticing_outages():
            if not self._secret:
                self._prepare()
            with (self._durable if durable else self._quick).begin() as connection:
                yield connection

    async def run(
        self, work: Callable[..., T], *arguments: Any, seconds: float = PATIENCE_SECONDS
    ) -> T:
        """Call `work` on a database thread. Taking over `seconds` counts as an outage."""
        if not self.is_up:
            raise DatabaseDown
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(seconds):
                return await loop.run_in_executor(self._threads, work, *arguments)
        except TimeoutError:
            self._went_down(f"no reply in {seconds:g} s")
            raise DatabaseDown from None

    def insert(self, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def sign(self, purpose: str, text: str) -> str:
        """A keyed hash on which all replicas agree. It blocks only before the first connection."""
        if not self._secret:
            with self.begin():
                pass
        message = f"{purpose}:{text}".encode(errors="replace")
        return hmac.digest(self._secret, message, "sha256")[:16].hex()

    def customer(self, session: str) -> str:
        """What stands for a session in every table: a session is often a phone number."""
        return self.sign("customer", session)

    def connect(self) -> None:
        """Create what is missing and end an outage, if the database can be reached."""
        try:
            with self._noticing_outages():
                self._prepare()
        except DatabaseDown:
            return
        except sa.exc.DBAPIError as error:
            raise QabotError(
                f"qabot can't set up its tables in {self._shown}: {_cause(error)}. "
                f"Put that right, or set {URL_VARIABLE} to another database."
            ) from None
        if not self.is_up:
            logger.info("The database is back.")
        self.is_up = True

    async def keep_connected(self) -> None:
        """Probe in the background, so that no customer waits for a connection to time out."""
        while True:
            await asyncio.sleep(1)
            if not self.is_up:
                await asyncio.to_thread(self.connect)

    def close(self) -> None:
        self.is_up = False  # which ends a long deletion
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._durable.dispose()
        self._quick.dispose()

    def _prepare(self) -> None:
        with self._durable.begin() as connection:
            # Replicas that start together would otherwise race to create the same tables.
            connection.exec_driver_sql(
                "BEGIN IMMEDIATE"
                if self.is_sqlite
                else f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})"
            )
            _about.create(connection, checkfirst=True)
            stamp = connection.execute(_about.select()).first()
            found, secret = stamp or (FORMAT, secrets.token_hex(32))
            if found != FORMAT:
                raise QabotError(
                    f"The database {self._shown} has format {found}; this qabot reads {FORMAT}. "
                    f"Use the qabot that wrote it, or set {URL_VARIABLE} to a new database."
                )
            if stamp is None:
                connection.execute(_about.insert().values(format=FORMAT, secret=secret))
            metadata.create_all(connection)
        self._secret = bytes.fromhex(secret)

    @contextmanager
    def _noticing_outages(self) -> Iterator[None]:
        try:
            yield
        except _OUTAGES as error:
            self._went_down(_cause(error))
            raise DatabaseDown from error

    def _went_down(self, cause: str) -> None:
        if self.is_up:
            logger.error("The database is down (%s). Answering without memory.", cause)
        self.is_up = False


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0]
