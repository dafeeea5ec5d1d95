import pytest

from qabot.connectors.storage.database import Database


@pytest.fixture
def database(database_url):
    opened = Database(database_url)
    yield opened
    opened.close()
