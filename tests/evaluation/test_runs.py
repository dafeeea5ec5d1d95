import json

import pytest

from qabot.errors import FileError, QabotError
from qabot.evaluation.limits import Limit, parse_limit
from qabot.evaluation.metrics import Outcome
from qabot.evaluation.report import report
from qabot.evaluation.runs import Run, compare, failures, read_run


def run_of(*outcomes):
    return Run("bank", "cases.jsonl", "encoder", 0.5, outcomes)


def answered(query, id_, confidence=0.9):
    return Outcome(query, "a", "answer", confidence, (id_,), id_)


def offered(query, id_):
    return Outcome(query, "a", "clarify", 0.3, (id_,), offered=(id_,))


def refused(query):
    return Outcome(query, "a", "fallback", 0.1)


def test_a_saved_run_reads_back_the_same(tmp_path):
    run = run_of(answered("退款", "a"), offered("q", "b"), Outcome("junk", None, "fallback", 0.0))
    (tmp_path / "run.json").write_text(json.dumps(run.to_json()))
    assert read_run(tmp_path / "run.json") == run


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("", "not a saved"),
        ("[]", "not a saved"),
        ('{"format": 1}', "not a"),
        ('{"format": 9}', "9"),
    ],
)
def test_another_file_is_refused(tmp_path, text, wanted):
    (tmp_path / "run.json").write_text(text)
    with pytest.raises(FileError) as raised:
        read_run(tmp_path / "run.json")
    assert wanted in raised.value.problems[0].cause


def test_changes_are_judged_as_a_customer_would():
    earlier = run_of(
        answered("1", "b"), refused("2"), answered("3", "a"), refused("4"), refused("gone")
    )
    now = run_of(refused("1"), offered("2", "a"), offered("3", "a"), offered("4", "b"))
    changes = compare(earlier, now)
    assert [new.query for _, new in changes.better] == ["1", "2"]
    assert [new.query for _, new in changes.worse] == ["3"]
    assert (changes.added, changes.removed) == (0, 1)


def test_confident_wrong_answers_lead_the_failures():
    run = run_of(
        offered("4", "a"),
        refused("3"),
        answered("2", "b", 0.6),
        answered("1", "b"),
        answered("", "a"),
    )
    assert [outcome.query for outcome in failures(run)] == ["1", "2", "3", "4"]


def test_customers_text_stays_text_in_the_report():
    hostile = "<img src=x onerror=alert(1)>"
    run = run_of(answered(hostile, hostile))
    html = report(run, compare(run_of(refused(hostile)), run))
    assert "<img" not in html
    assert html.count("&lt;img") == 6


def test_limits_are_read_in_each_form():
    assert parse_limit("90%", "under") == Limit("top1", "under", 0.9)
    assert parse_limit("Answered-Right=0.8", "under") == Limit("answered_right", "under", 0.8)
    assert parse_limit("0.05", "over") == Limit("wrong", "over", 0.05)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [("90", "95%"), ("nan", "95%"), ("top=0.9", "top1"), ("wrong=0.1", "--fail-over")],
)
def test_a_limit_that_makes_no_sense_is_refused(text, wanted):
    with pytest.raises(QabotError, match=wanted):
        parse_limit(text, "under")


def test_a_limit_on_what_could_not_be_measured_is_not_met():
    scores = run_of(answered("q", "a")).scores
    assert "could not be measured" in Limit("out_of_scope_recall", "under", 0).breach(scores)
