import asyncio
import stat
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from qabot.connectors.storage.conversations import Conversations, Remembered
from qabot.connectors.storage.database import Database, DatabaseDown
from qabot.dialogue.conversation import Conversation
from qabot.errors import QabotError
from qabot.settings import Settings

TALK = Remembered(Conversation("退款", ("a", "b"), 1, "zh"), clarified="0" * 32)


def test_replicas_that_start_together_agree_on_one_secret(database_url):
    replicas = [Database(database_url) for _ in range(6)]
    with ThreadPoolExecutor(6) as threads:
        customers = set(threads.map(lambda replica: replica.customer("ann"), replicas))
    for replica in replicas:
        replica.close()
    assert len(customers) == 1


def test_another_database_hashes_a_session_differently(tmp_path):
    one, other = (Database(f"sqlite:///{tmp_path}/{name}") for name in "ab")
    assert one.customer("13800138000") != other.customer("13800138000")


def test_a_database_of_another_format_is_refused(database):
    with database.begin() as connection:
        connection.exec_driver_sql("UPDATE qabot_about SET format = 99")
    with pytest.raises(QabotError, match="has format 99; this qabot reads"):
        database.connect()


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "log").write_text("These are someone's notes.")
    with pytest.raises(QabotError, match="log: file is not a database"):
        Database(f"sqlite:///{tmp_path}/log").connect()


@pytest.mark.parametrize("url", ["mysql://jo:hunter2@db/x", "hunter2", "sqlite://"])
def test_an_unusable_url_is_refused_without_showing_its_password(url):
    with pytest.raises(QabotError, match="postgresql://USER") as refused:
        Database(url)
    assert "hunter2" not in str(refused.value)


def test_the_default_database_is_private_to_its_owner(tmp_path, monkeypatch):
    monkeypatch.delenv("QABOT_DATABASE_URL", raising=False)
    Database.from_settings(Settings(home=tmp_path / "home")).connect()
    assert stat.S_IMODE((tmp_path / "home" / "qabot.sqlite").stat().st_mode) == 0o600


def test_a_database_that_hangs_counts_as_down_until_it_answers_again(database):
    released = threading.Event()
    with pytest.raises(DatabaseDown):
        asyncio.run(database.run(released.wait, seconds=0.01))
    released.set()
    with pytest.raises(DatabaseDown):
        database.customer("ann")
    database.connect()
    assert database.customer("ann")


def test_a_conversation_belongs_to_one_bank_channel_and_session(database):
    conversations = Conversations(database, seconds=60)
    with database.begin() as connection:
        conversations.save(connection, "shop", "api", "ann", Remembered())
        conversations.save(connection, "shop", "api", "ann", TALK)
        assert conversations.load(connection, "shop", "api", "ann") == TALK
        for other in [("hr", "api", "ann"), ("shop", "web", "ann"), ("shop", "api", "Ann")]:
            assert conversations.load(connection, *other) == Remembered()


def test_an_expired_conversation_starts_afresh(database):
    conversations = Conversations(database, seconds=-1)
    with database.begin() as connection:
        conversations.save(connection, "shop", "api", "ann", TALK)
        assert conversations.load(connection, "shop", "api", "ann") == Remembered()
