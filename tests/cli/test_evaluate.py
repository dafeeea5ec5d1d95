import json
from pathlib import Path

import pytest

# Stored questions and junk, so that every outcome is certain. One label is wrong on purpose.
CASES = {
    "refund timing": "refund",
    "I forgot my password": "password",
    "<b>cannot log in</b>": "password",
    "when will I get my money back": "password",
    "qwzx plmk": None,
}


@pytest.fixture(autouse=True)
def cases(bank, cli):
    lines = [json.dumps({"query": query, "id": id_}) for query, id_ in CASES.items()]
    Path("cases.jsonl").write_text("\n".join(lines))


def test_json_has_the_scores_confusions_and_outcomes(cli):
    result = cli("eval cases.jsonl --json")
    run = json.loads(result.stdout)
    assert (run["cases"], run["top1"], run["wrong"], run["refused"]) == (5, 0.75, 0.2, 0.2)
    assert run["out_of_scope_recall"] == 1
    assert [(c["expected"], c["got"]) for c in run["confusions"]] == [("password", "refund")]
    assert [outcome["query"] for outcome in run["outcomes"]] == list(CASES)
    assert "3 of the 5 questions are in the bank" in result.stderr


def test_the_table_shows_scores_and_confusions(cli):
    shown = " ".join(cli("eval cases.jsonl").stdout.split())
    assert "top1 75.0%" in shown
    assert "password refund 1 when will I get my money back" in shown


@pytest.mark.parametrize(
    ("limits", "code"),
    [
        ("--fail-under 0.75 --fail-over 20%", 0),
        ("--fail-under 0.76", 1),
        ("--fail-under 0.5 --fail-under mcc=0.99", 1),
        ("--fail-over wrong=0.1", 1),
    ],
)
def test_a_limit_sets_the_exit_code_and_the_results_still_come(cli, limits, code):
    result = cli(f"eval cases.jsonl --json {limits}")
    assert result.exit_code == code
    assert ("Failed: " in result.stderr) == bool(code)
    assert json.loads(result.stdout)["cases"] == 5


def test_it_shows_what_changed_since_a_saved_run(cli):
    cli("eval cases.jsonl --save runs/first.json")
    saved = json.loads(Path("runs/first.json").read_text())
    saved["outcomes"][3] |= {"answered": "password"}
    Path("runs/first.json").write_text(json.dumps(saved))
    shown = " ".join(cli("eval cases.jsonl --against runs/first.json").stdout.split())
    assert "0 better, 1 worse" in shown
    assert "wrong 20.0% 0.0% +20.0%" in shown
    assert "password answered password answered refund" in shown
    run = json.loads(cli("eval cases.jsonl --json --against runs/first.json").stdout)
    assert [pair["now"]["answered"] for pair in run["changes"]["worse"]] == ["refund"]


def test_the_report_has_both_charts_and_the_failures(cli):
    cli("eval cases.jsonl --report report.html")
    html = Path("report.html").read_text()
    assert html.count("<svg") == 2
    assert "answered refund" in html.partition("Failures")[2]


@pytest.mark.parametrize("option", ["--save", "--report"])
def test_it_writes_over_nothing_but_its_own_output(cli, bank, option):
    assert [cli("eval cases.jsonl", option, "mine").exit_code for _ in range(2)] == [0, 0]
    Path("faq.html").write_text("<!doctype html><h1>Our FAQ</h1>")
    for precious in (Path("cases.jsonl"), Path("faq.html"), bank):
        before = precious.read_bytes()
        assert cli("eval cases.jsonl", option, precious).exit_code == 1
        assert precious.read_bytes() == before


def test_a_misspelt_filter_is_pointed_out(cli):
    assert "`regoin`" in cli("eval cases.jsonl --filter regoin=eu").stderr
    assert "metadata" not in cli("eval cases.jsonl --filter Region=eu").stderr


def test_a_bank_given_as_the_cases_says_what_to_type(cli, bank):
    assert f"--bank {bank}" in cli("eval", bank).stderr


def test_with_no_cases_it_cross_validates(cli):
    run = json.loads(cli("eval --json").stdout)
    assert run["cases_file"] is None
    assert run["in_scope"] and run["out_of_scope"]
    assert all(outcome["confidence"] < 1 for outcome in run["outcomes"])


def test_a_bank_of_single_questions_can_test_only_its_refusals(cli):
    Path("faq.yml").write_text(
        "- {question: Hours?, answer: Nine.}\n- {question: Fees?, answer: No}"
    )
    result = cli("eval --json --bank faq.yml")
    run = json.loads(result.stdout)
    assert (run["in_scope"], run["out_of_scope"], run["top1"]) == (0, 2, None)
    assert "only refusals" in result.stderr
