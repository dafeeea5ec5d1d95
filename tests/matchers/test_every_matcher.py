"""What all matchers must do."""

import numpy as np
import pytest

from qabot.errors import QabotError
from qabot.training.matchers import MATCHERS
from qabot.training.ranking.examples import Example, Splits
from qabot.training.ranking.plan import Plan
from qabot.training.ranking.storage import ARRAYS, load, save
from qabot.training.ranking.trials import assess

# These have no way to tie one word to another, so their task has words in common.
NEED_OVERLAP = {"tfidf", "bm25", "lsa", "plsa", "lda", "topic-word", "drmm"}
PLANS = {
    "dual-encoder": Plan(rate=3e-3),
    "poly-encoder": Plan(rate=3e-3),
    "colbert": Plan(rate=3e-3),
    "word-average": Plan(rate=1e-2),
    "cross-encoder": Plan(rate=2e-3, epochs=8),
    "yu-unigram": Plan(rate=3e-2),
    "yu-bigram": Plan(rate=3e-2, epochs=15),
    "severyn": Plan("listwise", rate=5e-3, epochs=30),
    "arc-i": Plan("listwise", rate=1e-2, epochs=25),
    "arc-ii": Plan("listwise", rate=1e-2, epochs=20),
    "snrm": Plan("listwise", rate=1e-2),
    "knrm": Plan("listwise", rate=3e-2, epochs=10),
    "word-mlp": Plan(rate=1e-2, epochs=10),
}
QUERY, REPLIES = "refund, money", ["violin, tiger", "退款 老虎", "refund, soup, today, again"]
LONG = "carrot, planet, drum, " * 80


@pytest.fixture(scope="module", params=[*MATCHERS, "ranker+knrm"])
def trained(request, make, toy, toy_with_overlap):
    splits = toy_with_overlap if request.param in NEED_OVERLAP else toy
    matcher = make(request.param)
    matcher.fit(splits, PLANS.get(request.param, Plan()))
    return matcher, splits


def test_it_learns_in_english_and_chinese(trained):
    matcher, splits = trained
    # From random weights, a cross-encoder takes thousands of steps to get further than this.
    least = 0.65 if matcher.name == "cross-encoder" else 0.8
    for is_english in (True, False):
        examples = [e for e in splits.test if e.query.isascii() == is_english]
        assert assess(matcher, examples).map > least


def test_it_saves_and_reloads(trained, tmp_path):
    matcher, _ = trained
    save(matcher, tmp_path / "it")
    assert {file.suffix for file in (tmp_path / "it").iterdir()} == {".json", ".safetensors"}
    reloaded = load(tmp_path / "it").matcher
    np.testing.assert_allclose(
        reloaded.score(QUERY, REPLIES), matcher.score(QUERY, REPLIES), atol=1e-5
    )


def test_padding_changes_nothing(trained, monkeypatch):
    monkeypatch.setattr("qabot.training.matchers.neural.FAST_BFLOAT16", False)
    matcher, _ = trained
    short, long = Example(QUERY, tuple(REPLIES), ()), Example(LONG, (LONG, "soup"), ())
    beside_long_texts = matcher.score_examples([short, long])[0]
    np.testing.assert_allclose(beside_long_texts, matcher.score(QUERY, REPLIES), atol=1e-3)


@pytest.mark.parametrize(
    "query", ["", "???", "the", "🙂", "x" * 5000, "first turn\nsecond turn"], ids=range(6)
)
def test_odd_texts_get_finite_scores(trained, query):
    for replies in (["", "...", "soup", LONG], [""]):
        scores = trained[0].score(query, replies)
        assert scores.shape == (len(replies),)
        assert np.isfinite(scores).all()


@pytest.mark.parametrize(
    "name", ["lsa", "plsa", "lda", "pls", "wtm", "topic-word", "deepmatch", "dssm"]
)
def test_one_pair_is_enough_to_train_on(make, name):
    matcher = make(name)
    matcher.fit(Splits([Example("refund", ("the",), (1,))]), Plan())
    assert np.isfinite(matcher.score(QUERY, REPLIES)).all()


def test_a_seed_repeats_a_run(make, toy):
    def scores():
        matcher = make("arc-i")
        matcher.fit(toy, Plan(epochs=1))
        return matcher.score(QUERY, REPLIES).tolist()

    assert scores() == scores()


def test_a_damaged_matcher_is_refused(make, toy, tmp_path):
    matcher = make("bm25")
    matcher.fit(toy, Plan())
    save(matcher, tmp_path / "it")
    (tmp_path / "it" / ARRAYS).write_bytes(b"cut short")
    with pytest.raises(QabotError, match="damaged"):
        load(tmp_path / "it")
