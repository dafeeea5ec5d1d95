"""Conversations in SQL, so that any replica can take the next turn."""

import json
import time
from dataclasses import dataclass

import sqlalchemy as sa

from qabot.connectors.storage.database import Database, metadata
from qabot.dialogue.conversation import Conversation

conversations = sa.Table(
    "qabot_conversations",
    metadata,
    sa.Column("customer", sa.String(32), primary_key=True),
    sa.Column("bank", sa.String, primary_key=True),
    sa.Column("channel", sa.String, primary_key=True),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("clarified", sa.String(32)),
    sa.Column("expires", sa.Double, nullable=False, index=True),
)

_LOAD = sa.select(conversations.c.state, conversations.c.clarified).where(
    *(column == sa.bindparam(column.name) for column in conversations.primary_key),
    conversations.c.expires > sa.bindparam("now"),
)


@dataclass(frozen=True, slots=True)
class Remembered:
    conversation: Conversation = Conversation()  # noqa: RUF009 (it is immutable)
    clarified: str | None = None  # the logged reply whose choices are on offer


class Conversations:
    """The same session name on another bank or channel is another conversation."""

    def __init__(self, database: Database, seconds: float) -> None:
        self._database, self._seconds = database, seconds
        insert = database.insert(conversations)
        self._save = insert.on_conflict_do_update(
            index_elements=conversations.primary_key,
            set_={name: insert.excluded[name] for name in ("state", "clarified", "expires")},
        )

    def load(self, connection: sa.Connection, bank: str, channel: str, session: str) -> Remembered:
        wanted = {**self._key(bank, channel, session), "now": time.time()}
        row = connection.execute(_LOAD, wanted).first()
        if row is None:
            return Remembered()
        return Remembered(Conversation.from_json(json.loads(row.state)), row.clarified)

    def save(
        self,
        connection: sa.Connection,
        bank: str,
        channel: str,
        session: str,
        remembered: Remembered,
    ) -> None:
        row = {
            **self._key(bank, channel, session),
            "state": json.dumps(remembered.conversation.to_json()),
            "clarified": remembered.clarified,
            "expires": time.time() + self._seconds,
        }
        connection.execute(self._save, row)

    def _key(self, bank: str, channel: str, session: str) -> dict[str, str]:
        return {"customer": self._database.customer(session), "bank": bank, "channel": channel}
