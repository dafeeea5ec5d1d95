import asyncio
import time

import pytest

from qabot.connectors.storage.conversations import Conversations, Remembered, conversations
from qabot.connectors.storage.database import DatabaseDown
from qabot.connectors.storage.query_log import DAY, QueryLog, daily_counts, queries
from qabot.connectors.storage.retention import delete_before, forget
from qabot.reply import Candidate, Reply

ANSWER = Reply("answer", "Five days.", "refund", 0.9, candidates=(Candidate("refund", 0.9),))
NEAR_MISS = Reply("fallback", "Sorry.", None, 0.1, (), (Candidate("refund", 0.1),), handoff=True)


@pytest.fixture
def log(database):
    return QueryLog(database)


def rows(database, table=queries):
    with database.begin() as connection:
        return connection.execute(table.select().order_by(*table.primary_key)).all()


def test_a_miss_is_logged_with_its_best_candidate_and_no_personal_details(database, log):
    log.record("shop", "api", "+15550132", "refund to jo@example.com\0", NEAR_MISS)
    log.write()
    [row] = rows(database)
    assert (row.kind, row.entry_id, row.confidence) == ("fallback", "refund", 0.1)
    assert (row.text, row.customer) == ("refund to [email]", database.customer("+15550132"))
    assert "5550132" not in str(row)


def test_daily_counts_follow_replies_and_changed_minds(database, log):
    at = 20_000 * DAY
    first, second = (log.record("shop", "api", None, "refund", ANSWER, at=at) for _ in range(2))
    log.record("shop", "api", None, "what", NEAR_MISS, at=at + DAY)
    for reply_id, rating in [(first, "up"), (first, "up"), (second, "up"), (second, "down")]:
        assert asyncio.run(log.rate(reply_id, rating))
    assert rows(database, daily_counts) == [
        ("shop", 20_000, "refund", 2, 0, 0, 0, 1, 1),
        ("shop", 20_001, "", 0, 0, 1, 1, 0, 0),
    ]


def test_only_a_logged_reply_of_the_named_bank_can_be_rated(database, log):
    reply_id = log.record("hr", "api", None, "refund", ANSWER, at=time.time() - 60)
    assert not asyncio.run(log.rate(reply_id, "up", bank="shop"))
    assert not asyncio.run(log.rate("f" * 32, "up"))
    assert rows(database)[0].feedback is None


def test_feedback_and_picks_wait_for_a_row_that_another_replica_has_yet_to_write(database, log):
    other = QueryLog(database)
    reply_id = other.record("shop", "api", None, "refund", ANSWER)
    log.record_pick(reply_id, "refund")
    log.write()

    async def rate_early():
        asyncio.get_running_loop().call_later(0.1, other.write)
        return await log.rate(reply_id, "down")

    assert asyncio.run(rate_early())
    log.write()
    assert [(row.feedback, row.picked) for row in rows(database)] == [("down", "refund")]


def test_rows_are_kept_through_an_outage(database, log):
    log.record("shop", "api", "ann", "refund", ANSWER)
    database.is_up = False
    with pytest.raises(DatabaseDown):
        log.write()
    database.connect()
    log.write()
    assert [row.customer for row in rows(database)] == [database.customer("ann")]


def test_old_rows_are_deleted_however_many_there_are(database, log):
    for at in range(2100):
        log.record("shop", "api", None, "refund", ANSWER, at=at)
    log.write()
    delete_before(database, queries.c.time, 2098)
    assert [row.time for row in rows(database)] == [2098, 2099]


def test_one_customer_is_forgotten_everywhere(database, log):
    for bank, session in [("shop", "ann"), ("hr", "ann"), ("shop", "bob")]:
        log.record(bank, "api", session, "refund", ANSWER)
        with database.begin() as connection:
            Conversations(database, 60).save(connection, bank, "api", session, Remembered())
    log.write()
    assert forget(database, database.customer("ann")) == 4
    left = [*rows(database), *rows(database, conversations)]
    assert [row.customer for row in left] == [database.customer("bob")] * 2
