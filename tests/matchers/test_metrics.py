import numpy as np
import pytest
import pytrec_eval
from hypothesis import given, strategies

from qabot.training.ranking.examples import Example
from qabot.training.ranking.metrics import measure

GRADES = strategies.lists(strategies.integers(0, 3), min_size=1, max_size=15)


@given(strategies.lists(GRADES, min_size=1, max_size=5), strategies.integers(1, 10))
def test_the_metrics_are_trec_evals(questions, k):
    scores = [
        np.random.default_rng(len(labels)).permutation(len(labels)) * 1.0 for labels in questions
    ]

    def numbered(rows):
        return {str(q): {str(d): it for d, it in enumerate(row)} for q, row in enumerate(rows)}

    names = {"map": "map", "mrr": "recip_rank", "ndcg": f"ndcg_cut_{k}", "top1": "P_1"}
    judge = pytrec_eval.RelevanceEvaluator(numbered(questions), set(names.values()))
    theirs = judge.evaluate(numbered(row.tolist() for row in scores)).values()
    ours = measure([Example("", (), tuple(labels)) for labels in questions], scores, k)
    for mine, its in names.items():
        assert getattr(ours, mine) == pytest.approx(np.mean([row[its] for row in theirs]))


def test_dcg_by_hand():
    found = measure([Example("", (), (0, 2, 1, 3))], [np.array([4, 3, 2, 1])], k=3)
    assert found.dcg == pytest.approx(2 / np.log2(3) + 1 / 2)


def test_being_listed_first_does_not_win_a_tie():
    examples = [Example("", (), (1, 0, 0, 0))] * 400
    assert measure(examples, [np.zeros(4)] * 400).top1 == pytest.approx(0.25, abs=0.07)
