import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from qabot.arrays import STEP, spans, unit
from qabot.bank import Bank, Entry
from qabot.building.folds import folds
from qabot.building.held_out import cross_validate
from qabot.building.poly_fitting import unfitted
from qabot.building.tuning import Observation, refine
from qabot.confidence.model import Model, Tuning
from qabot.ranking.measures import SIGNALS
from qabot.ranking.poly import poly_scores
from qabot.ranking.vote import vote_weights


@pytest.mark.parametrize("text", ["my money back", "zebra", "has the thing I bought been posted"])
def test_late_interaction_is_weighted_max_sim_both_ways(shop_en, text):
    engine = shop_en.engine
    look, stored = engine.look(text, engine.scopes.of()), engine.index.encodings

    def tokens_of(rows):
        texts = engine.index.rows.texts[rows]
        at = [n for text in texts for n in range(*stored.starts[text : text + 2])]
        return stored.tokens[at] * STEP, stored.ids[at], stored.norms[at]

    def mean_and_worst(own, other):
        weights = engine.index.space.token_weights(*own[1:])
        best = (own[0] @ other[0].T).max(1)
        return np.average(best, weights=weights), max((1 - best) * weights) / max(weights)

    asked = look.query.encoding.tokens, look.query.encoding.ids, look.query.encoding.norms
    columns = [SIGNALS.index(n) for n in ("late-interaction", "unmatched", "reverse", "unasked")]
    for signals, questions, parts in zip(
        look.evidence.signals, look.listed.questions, look.listed.answer_parts, strict=True
    ):
        forward = mean_and_worst(asked, tokens_of(questions + parts))
        backward = mean_and_worst(tokens_of(questions[:1]), asked)
        assert signals[columns] == pytest.approx([*forward, *backward], abs=1e-5)


def test_a_token_that_the_bank_lacks_weighs_most(shop_en):
    space = shop_en.engine.index.space
    ids = np.array([*space.token_ids, 1, 10**6])
    weights = space.token_weights(ids, np.ones(len(ids)))
    assert weights.tolist() == [*space.token_idf, space.token_idf[-1]]
    assert weights[-1] > weights[:-2].max()


def test_poly_scores_agree_in_numpy_and_torch_and_ignore_padding():
    codes, tokens, entries = (
        np.random.default_rng(0).normal(size=s) for s in [(4, 8), (2, 5, 8), (3, 8)]
    )
    mask = np.arange(5) < np.full((2, 1), 3)
    padded = poly_scores(torch, *map(torch.tensor, (codes, tokens, mask, entries)))
    assert padded.numpy() == pytest.approx(poly_scores(np, codes, tokens[:, :3], None, entries))


def test_the_poly_encoder_starts_as_the_dual_encoder_and_then_learns(shop_en):
    engine = shop_en.engine
    query = engine.look("my money back", engine.scopes.of()).query
    start, entries = unfitted(engine.index), np.arange(10)
    cosines = unit(start.vectors[entries]) @ query.encoding.vector
    assert start.scores(query, entries) == pytest.approx(cosines, abs=1e-4)
    assert len(engine.poly.codes) == 16
    assert engine.poly.scores(query, entries) != pytest.approx(cosines, abs=1e-2)


def test_near_copies_share_one_vote():
    def votes(copies):
        points = np.eye(2)[[0] * copies + [1]]
        return vote_weights(points @ points.T, points @ unit(np.ones(2)))[:-1].sum()

    assert votes(1) < votes(30) < 1.2 * votes(1)


@given(st.lists(st.tuples(st.integers(0, 50), st.integers(0, 5)), min_size=1))
def test_spans(runs):
    expected = [at for start, length in runs for at in range(start, start + length)]
    assert spans(*np.array(runs).T).tolist() == expected


@given(
    st.lists(
        st.lists(st.sampled_from(["red", "Red?", "the red", "blue", "green", "pink"]), min_size=1),
        min_size=1,
    )
)
def test_folds_hide_near_duplicates_together_and_empty_no_entry(questions):
    bank = Bank(tuple(Entry(str(n), tuple(own)) for n, own in enumerate(questions)))
    for kept, cases in folds(bank):
        assert all(entry.questions for entry in kept.entries)
        for case in cases:
            colour = case.query.split()[-1].strip("?").lower()
            assert colour not in " ".join(kept.by_id[case.id].questions).lower()


def test_a_hidden_question_is_hidden_from_everything(shop_en):
    asked = cross_validate(shop_en)
    inside = [reply.candidates[0].id == case.id for case, reply in asked if case.id]
    assert 0.5 < np.mean(inside) < 1
    assert all(reply.confidence < 1 for _, reply in asked)
    assert np.mean([reply.kind == "answer" for case, reply in asked if not case.id]) < 0.5


def test_tuning_learns_to_trust_a_signal_that_is_always_right(shop_en):
    evidence = shop_en.engine.look("card", shop_en.engine.scopes.of()).evidence
    count, observations = len(evidence.leanings), []
    for right in list(range(count)) * 40:
        signals = np.column_stack([evidence.signals, np.arange(count) == right])
        every = np.ones(count, bool)
        observations.append(
            Observation(evidence._replace(signals=signals), every, right, True, every)
        )
    assert refine(Model(Tuning(), (*SIGNALS, "oracle")), observations, []).weights["oracle"] > 1
