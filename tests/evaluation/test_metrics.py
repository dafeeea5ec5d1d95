import warnings

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.calibration import calibration_curve
from sklearn.metrics import matthews_corrcoef, precision_recall_curve

from qabot.cases import Case
from qabot.evaluation import metrics
from qabot.evaluation.metrics import Confusion, Outcome
from qabot.reply import Candidate, Option, Reply

OUTCOMES = [
    Outcome("right", "a", "answer", 0.95, ("a", "b"), "a"),
    Outcome("wrong", "a", "answer", 0.75, ("b", "a"), "b"),
    Outcome("offered", "a", "clarify", 0.35, ("b", "c", "a"), offered=("b", "c", "a")),
    Outcome("not offered", "d", "clarify", 0.35, ("a", "b", "c", "d"), offered=("a", "b")),
    Outcome("too shy", "b", "fallback", 0.15, ("b",)),
    Outcome("junk", None, "fallback", 0.0),
    Outcome("near junk", None, "clarify", 0.35, ("a",), offered=("a",)),
    Outcome("fooled", None, "answer", 0.95, ("c",), "c"),
]
labels = st.sampled_from(["a", "b", "c", None])
# Away from the bins' edges, which scikit-learn closes on the other side.
claims = st.lists(
    st.tuples(st.integers(0, 99).map(lambda n: (n + 0.5) / 100), st.booleans()), min_size=1
)


def test_every_score_on_a_worked_example():
    scores = metrics.score(OUTCOMES)
    assert (scores.cases, scores.in_scope, scores.out_of_scope) == (8, 5, 3)
    assert (scores.top1, scores.recall_at_3) == (2 / 5, 4 / 5)
    assert scores.mrr == pytest.approx((1 + 1 / 2 + 1 / 3 + 1 / 4 + 1) / 5)
    shares = (scores.right, scores.wrong, scores.clarified, scores.refused)
    assert shares == (1 / 8, 2 / 8, 3 / 8, 2 / 8)
    assert (scores.answered_right, scores.answered_or_offered) == (1 / 5, 2 / 5)
    assert (scores.out_of_scope_recall, scores.precision) == (2 / 3, 1 / 3)
    assert scores.mcc == pytest.approx(matthews_corrcoef(list("aaadb---"), list("ab-----c")))
    assert scores.ece == pytest.approx((2 * 0.45 + 0.75 + 3 * 0.35 + 0.85) / 8)


def test_a_score_that_no_case_bears_on_is_none():
    assert metrics.score(OUTCOMES[:5]).out_of_scope_recall is None
    only_junk = metrics.score(OUTCOMES[5:7])
    assert (only_junk.top1, only_junk.precision, only_junk.mcc) == (None, None, None)
    assert metrics.score([]).ece is None


def test_follow_ups_of_a_wrong_answer_do_not_count_as_offered():
    reply = Reply("answer", "", "b", 0.9, (Option("a", "A"),), (Candidate("b", 0.9),))
    assert metrics.score(metrics.outcomes_of([Case("q", "a")], [reply])).answered_or_offered == 0


def test_confusions_come_commonest_first_and_skip_unanswered_junk():
    assert metrics.confusions(reversed(OUTCOMES)) == [
        Confusion("a", "b", ("offered", "wrong")),
        Confusion(None, "c", ("fooled",)),
        Confusion("d", "a", ("not offered",)),
    ]


def test_full_confidence_falls_in_the_last_bin():
    assert metrics.reliability([0.9, 1.0], [False, True]) == [metrics.Bin(0.95, 0.5, 2)]


@given(st.lists(st.tuples(labels, labels), min_size=2))
def test_mcc_agrees_with_scikit_learn(pairs):
    expected, said = zip(*pairs, strict=True)
    assume(len(set(expected)) > 1)
    reference = matthews_corrcoef(list(map(str, expected)), list(map(str, said)))
    assert metrics.matthews(expected, said) == pytest.approx(reference)


@given(claims)
def test_calibration_agrees_with_scikit_learn(pairs):
    confidence, right = zip(*pairs, strict=True)
    accuracy, claimed = calibration_curve(right, confidence, n_bins=10, pos_label=True)
    sizes, _ = np.histogram(confidence, bins=10, range=(0, 1))
    reference = np.average(abs(accuracy - claimed), weights=sizes[sizes > 0])
    assert metrics.calibration_error(confidence, right) == pytest.approx(reference)


@given(claims)
def test_precision_curve_agrees_with_scikit_learn(pairs):
    confidence, right = zip(*pairs, strict=True)
    with warnings.catch_warnings(action="ignore"):
        precision, _, thresholds = precision_recall_curve(right, confidence)
    curve = metrics.precision_coverage(confidence, right)[::-1]
    assert [point.threshold for point in curve] == list(thresholds)
    assert [point.precision for point in curve] == pytest.approx(precision[:-1])
    coverage = [np.mean(np.array(confidence) >= threshold) for threshold in thresholds]
    assert [point.coverage for point in curve] == pytest.approx(coverage)
