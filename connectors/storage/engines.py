"""How each kind of database is connected to."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa

from qabot.errors import QabotError

CONNECTIONS = 4

# Without these, a host that has gone away holds a connection for many minutes.
_POSTGRESQL_PATIENCE = {"connect_timeout": "3", "tcp_user_timeout": "5000", "keepalives_idle": "10"}


def parse_url(given: str | sa.URL) -> sa.URL:
    """The URL may hold a password, so no message repeats it."""
    try:
        url = sa.make_url(given)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL_PATIENCE, **url.query})
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise QabotError(
        "The database URL is not one that qabot can use. "
        "Write postgresql://USER:PASSWORD@HOST/NAME or sqlite:///PATH."
    )


def open_engine(url: sa.URL, *, durable: bool) -> sa.Engine:
    try:
        # Hidden parameters keep customers' words out of error messages.
        engine = sa.create_engine(url, pool_size=CONNECTIONS, pool_timeout=5, hide_parameters=True)
    except ImportError:
        raise QabotError(
            "PostgreSQL's driver is not installed. Install qabot with its `postgresql` extra."
        ) from None
    if engine.name == "sqlite":
        _create_private(Path(str(url.database)))

        @sa.event.listens_for(engine, "connect")
        def tune(connection: Any, _: Any) -> None:
            connection.execute("PRAGMA journal_mode=WAL")
            connection.execute(f"PRAGMA synchronous={'FULL' if durable else 'NORMAL'}")
            connection.execute("PRAGMA secure_delete=ON")

    return engine


def _create_private(file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
    except OSError as error:
        raise QabotError(
            f"The database {file} can't be created: {error.strerror}. "
            "Set QABOT_HOME to a folder you can write to."
        ) from None
