import asyncio

from sqlalchemy.exc import IntegrityError

from qabot.connectors.storage.conversations import conversations
from qabot.connectors.storage.transactions import Transactions


def test_one_failing_write_spoils_none_committed_with_it(database):
    transactions = Transactions(database)

    def note(connection, customer):
        row = {"customer": customer, "bank": "", "channel": "", "state": "", "expires": 0}
        connection.execute(conversations.insert(), row)
        return customer

    async def write_together():
        await transactions.run(note, "a")
        writes = [transactions.run(note, customer) for customer in "bac"]
        return await asyncio.gather(*writes, return_exceptions=True)

    first, repeated, last = asyncio.run(write_together())
    assert (first, type(repeated), last) == ("b", IntegrityError, "c")
    with database.begin() as connection:
        assert sorted(connection.scalars(conversations.select())) == ["a", "b", "c"]
