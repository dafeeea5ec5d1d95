import json
import shutil
from pathlib import Path

import pytest

from qabot import Bot
from qabot.builds import current_build, describe_build
from qabot.kept_cases import kept_cases
from qabot.settings import Settings
from qabot.source import find_source

CASES = """\
question,id
how many days until I am refunded,refund
money back when,refund
lost my password,password
my login does not work,password
can I get a refund for my password,
do you sell insurance,
what does a refund cost,
"""


@pytest.fixture(autouse=True)
def own_bank(cli, small_bank, monkeypatch):
    shutil.copy(small_bank, "faq.yml")
    Path("cases.csv").write_text(CASES)
    monkeypatch.setenv("QABOT_BANK", "faq.yml")


def test_build_refits_what_a_small_edit_did_not(cli):
    def drift():
        return describe_build(current_build(find_source(None, Settings()), Settings()))["drift"]

    assert "5 entries, 11 questions" in cli("build").stdout
    bank = Path("faq.yml")
    bank.write_text(bank.read_text().replace("cannot log in", "cannot log in, locked out"))
    cli("ask hello")
    assert drift() > 0
    assert "12 questions" in cli("build").stdout
    assert drift() == 0


def test_calibrate_sets_the_threshold_that_later_commands_use(cli):
    fitted = json.loads(cli("calibrate cases.csv --precision 100% --json").stdout)
    assert (fitted["cases"], fitted["precision"]) == (7, 1)
    assert Bot.load(settings=Settings()).threshold == fitted["threshold"]
    result = cli("eval cases.csv --json")
    run = json.loads(result.stdout)
    assert (run["wrong"], run["right"]) == (0, pytest.approx(fitted["answered_share"]))
    assert "7 of the 7 questions were used to calibrate it" in result.stderr
    assert (
        f"{fitted['answered_share']:.0%} of them are answered" in cli("calibrate cases.csv").stdout
    )
    assert cli("calibrate --reset").exit_code == 0
    assert Bot.load(settings=Settings()).threshold == 0.5


def test_a_precision_out_of_reach_changes_nothing(cli, small_bank):
    Path("cases.csv").write_text("question,id\nlost my password,refund\n")
    result = cli("calibrate cases.csv --precision 0.95 --bank", small_bank)
    assert (result.exit_code, "the best is 0.0%" in result.stderr) == (1, True)
    assert kept_cases(find_source(small_bank, Settings())) == []


def test_a_precision_that_the_config_would_override_is_refused(cli):
    Path("config.yml").write_text("threshold: 0.3")
    result = cli("calibrate cases.csv --precision 0.95")
    assert result.exit_code == 1
    assert "Remove it" in result.stderr
