"""What the channels keep in the database, and for how long.

The JSON columns are part of the database's format: a change to their shape raises its `FORMAT`.
"""

import sqlalchemy as sa

from qabot.connectors.storage.database import metadata

RECEIPT_DAYS = 8  # WhatsApp redelivers for seven
TRANSCRIPT_DAYS = 1
# Past its time to be given up, a task can only belong to a channel that has left the config.
GIVE_UP_DAYS, ORPHAN_DAYS = 1, 8

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")

# One row for each message taken, so that none is answered twice. It holds no customer's words.
receipts = sa.Table(
    "qabot_channel_receipts",
    metadata,
    sa.Column("key", sa.String(32), primary_key=True),
    sa.Column("nonce", sa.String(32), unique=True),
    sa.Column("time", sa.Double, nullable=False, index=True),
    sa.Column("response", sa.JSON(none_as_null=True)),
)

# Messages to answer and replies to send. Within a lane they are done in order of id.
tasks = sa.Table(
    "qabot_channel_tasks",
    metadata,
    sa.Column("id", _SERIAL, primary_key=True),
    sa.Column("channel", sa.String, nullable=False),
    sa.Column("lane", sa.String(32), nullable=False),
    sa.Column("customer", sa.String(32), nullable=False),
    sa.Column("time", sa.Double, nullable=False),
    sa.Column("due", sa.Double, nullable=False),
    sa.Column("owner", sa.String(32)),
    sa.Column("failures", sa.Integer, nullable=False),
    sa.Column("work", sa.JSON, nullable=False),
    sa.Index("qabot_channel_tasks_by_lane", "lane", "id"),
    sa.Index("qabot_channel_tasks_by_channel", "channel", "id"),
    sqlite_autoincrement=True,
)

# Written only for channels with a `handoff_url`.
transcripts = sa.Table(
    "qabot_channel_transcripts",
    metadata,
    sa.Column("id", _SERIAL, primary_key=True),
    sa.Column("channel", sa.String, nullable=False),
    sa.Column("customer", sa.String(32), nullable=False, index=True),
    sa.Column("time", sa.Double, nullable=False, index=True),
    sa.Column("turn", sa.JSON, nullable=False),
)

RETENTION = (
    (receipts.c.time, RECEIPT_DAYS),
    (tasks.c.time, ORPHAN_DAYS),
    (transcripts.c.time, TRANSCRIPT_DAYS),
)
