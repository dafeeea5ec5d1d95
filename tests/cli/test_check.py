import json
from pathlib import Path

import pytest

from qabot.bank import Bank, Entry
from qabot.evaluation.checks import confused_entries
from qabot.evaluation.metrics import Outcome

HOURS = "- id: hours\n  question: When do you open?\n  answer: At nine.\n"


@pytest.fixture
def check(cli):
    def check(text, options="--quick"):
        Path("faq.yml").write_text(text, encoding="utf-8")
        result = cli(f"check --bank faq.yml --json {options}")
        report = json.loads(result.stdout)
        assert result.exit_code == (0 if report["passed"] else 1)
        return report["passed"], [(p["level"], p["line"], p["cause"]) for p in report["problems"]]

    return check


@pytest.mark.parametrize("name", ["shop-en", "shop-zh"])
def test_the_example_banks_pass(cli, examples, name):
    assert cli("check --quick --strict --bank", examples / name).exit_code == 0


@pytest.mark.parametrize("folder", ["/", "/usr"])
def test_only_the_start_of_a_path_is_shortened(cli, tmp_path, monkeypatch, folder):
    bank = tmp_path / "usr/faq.yml"
    bank.parent.mkdir()
    bank.write_text(HOURS + "  image: a.png\n")
    monkeypatch.chdir(folder)
    shown = cli("check --bank", bank).stdout
    assert shown.startswith(f"{bank}:4: error: ")
    assert "https://" in shown


def test_every_file_error_is_shown_with_its_line(cli):
    Path("faq.yml").write_text(
        HOURS + "  follow_ups: [nowhere]\n  imgae: https://example.com/a.png\n"
    )
    result = cli("check --bank faq.yml")
    assert result.exit_code == 1
    assert "faq.yml:5: error: " in result.stdout
    assert "`nowhere`" in result.stdout
    assert result.stdout.endswith("faq: 2 errors.\n")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (HOURS + "- {question: when do you open, answer: Never.}", "both have"),
        (HOURS + "  not_questions: [WHEN do you open]", "not_questions"),
        (f"faqs:\n{HOURS}out_of_scope: [when do you open]", "out_of_scope"),
        (HOURS + "- {question: Why, answer: So., context_only: true}", "no conversation"),
        (HOURS + "  follow_ups: [a]\n- {id: a, question: Q, answer: A, enabled: no}", "disabled"),
        (
            HOURS + "- {id: a, question: Q, answer: A, context_only: yes, follow_ups: [a]}",
            "no conversation",
        ),
    ],
)
def test_a_bank_that_does_not_do_what_it_says_fails(check, text, wanted):
    passed, [(level, _, cause)] = check(text)
    assert (passed, level) == (False, "warning")
    assert wanted in cause


def test_entries_that_metadata_or_context_keep_apart_are_no_conflict(check, small_bank):
    assert check(small_bank.read_text(), "--quick --strict") == (True, [])


def test_a_hint_fails_only_when_strict(check):
    text = "- {questions: [Opening hours, opening hours!], answer: At nine.}"
    passed, [(level, _, cause)] = check(text)
    assert (passed, level) == (True, "hint")
    assert "2 times" in cause
    assert not check(text, "--quick --strict")[0]


def test_the_model_finds_long_texts_and_confused_entries(check, small_bank):
    text = small_bank.read_text() + (
        "- id: sign-in\n  questions: [I have forgotten my password, Which browsers work?]\n"
        f"  answer: {'Try another browser. ' * 200}\n"
    )
    causes = [cause for _, _, cause in check(text, "")[1]]
    assert any("start of the answer of `sign-in`" in cause for cause in causes)
    assert any("`sign-in`" in cause and "`password`" in cause for cause in causes)


def test_twins_with_one_question_each_are_found(check):
    text = HOURS + (
        "- {id: a, question: How do I reset my password?, answer: Use the reset link.}\n"
        "- {id: b, question: How can I reset my password?, answer: Ask us for a reset.}\n"
    )
    [(level, _, cause)] = check(text, "")[1]
    assert level == "hint"
    assert "`a`" in cause and "`b`" in cause


def test_a_pair_is_reported_once_and_a_mere_neighbour_not_at_all():
    def answered(query, expected, got, confidence=0.9):
        return Outcome(query, expected, "answer", confidence, (got,), got)

    bank = Bank(tuple(Entry(id_, (id_,)) for id_ in "abcd"))
    held_out = [answered("a1", "a", "b"), answered("b1", "b", "a"), answered("b2", None, "c")]
    absent = {"c": answered("c", None, "a"), "d": answered("d", None, "a", 0.6)}
    first, second = confused_entries(bank, [*held_out, answered("a2", "a", "a")], absent)
    assert first.cause.startswith("`a` is confused with `b`")
    assert "1 more" in first.cause
    assert second.cause.startswith("`c` is confused with `a`")
