"""Telling the team's own system that a customer needs a person, and what was said so far."""

import uuid
from datetime import UTC, datetime
from time import time

import sqlalchemy as sa

from qabot.connectors.channels.channel import Call, Channel, Message
from qabot.connectors.channels.sending import Http
from qabot.connectors.channels.standard_webhooks import SECRET_IS, StandardWebhook
from qabot.connectors.channels.tables import transcripts
from qabot.connectors.storage.database import Database
from qabot.reply import Reply

TURNS = 50


class HandoffNotices:
    def __init__(self, channel: Channel, database: Database) -> None:
        self._channel, self._database = channel, database
        secret = channel.require("HANDOFF_SECRET", SECRET_IS)
        self._webhook = StandardWebhook(secret, channel.variable("HANDOFF_SECRET"))

    def record(self, connection: sa.Connection, message: Message, reply: Reply) -> Call | None:
        """Add the turn to the transcript. Return the notice to send, if the reply hands off."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        said = {"time": now, "customer": message.text, "bot": reply.text}
        turns = [{**said, "kind": reply.kind, "entry_id": reply.entry_id}]
        if message.session:
            whose = {"channel": self._channel.name}
            whose["customer"] = self._database.customer(message.session)
            connection.execute(transcripts.insert(), {**whose, "time": time(), "turn": turns[0]})
            if reply.handoff:
                latest = sa.select(transcripts.c.turn).filter_by(**whose)
                latest = latest.order_by(transcripts.c.id.desc()).limit(TURNS)
                turns = list(connection.scalars(latest))[::-1]
        if not reply.handoff:
            return None
        about = {"channel": self._channel.name, "bank": message.bank}
        data = {**about, "session": message.session or None, "conversation": turns}
        return Call(f"msg_{uuid.uuid4().hex}", {"type": "handoff", "timestamp": now, "data": data})

    async def send(self, call: Call, http: Http) -> None:
        await self._webhook.send(self._channel.options.handoff_url, call, http)
