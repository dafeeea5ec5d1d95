import json
import time
from contextlib import closing

import pytest

from qabot.connectors.storage.database import Database
from qabot.connectors.storage.query_log import DAY, QueryLog


@pytest.fixture
def gaps(cli, shop_en, examples, tmp_path, monkeypatch):
    monkeypatch.setenv("QABOT_DATABASE_URL", f"sqlite:///{tmp_path}/log.sqlite")
    return lambda options="": cli(f"gaps {options} --bank", examples / "shop-en")


def test_past_messages_as_a_windows_program_saves_them(gaps, tmp_path):
    lines = ["Do you sell giraffes?", "", "do you sell GIRAFFES", "Where is my order?", "\x1b[2Jqz"]
    (tmp_path / "past.txt").write_text("\r\n".join(lines), encoding="utf-8-sig")

    first, _ = json.loads(gaps("--messages past.txt --json").stdout)
    assert (first["kind"], first["messages"], first["count"]) == ("missing", lines[:1], 2)
    shown = gaps("--messages past.txt").stdout
    assert "2×  Missing entry" in shown
    assert "\x1b" not in shown
    assert "--limit reads more" in gaps("--messages past.txt --limit 1").stderr


def test_the_log_of_this_bank_and_of_the_days_asked_for(gaps, shop_en, tmp_path):
    assert "use --messages" in gaps().stderr
    asked = [("shop-en", "qwzx", 0), ("shop-en", "will it rain", 3), ("other", "giraffes", 0)]
    with closing(Database(f"sqlite:///{tmp_path}/log.sqlite")) as database:
        log = QueryLog(database)
        for bank, text, days in asked:
            log.record(bank, "web", None, text, shop_en.ask(text), at=time.time() - days * DAY)
        log.write()

    def messages(options):
        return {text for gap in json.loads(gaps(options).stdout) for text in gap["messages"]}

    assert messages("--json") == {"qwzx", "will it rain"}
    assert messages("--json --days 1") == {"qwzx"}


def test_a_file_that_is_not_there_is_named(gaps):
    result = gaps("--messages nowhere.txt")
    assert (result.exit_code, "nowhere.txt" in result.stderr) == (1, True)
