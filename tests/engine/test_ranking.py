import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from qabot.arrays import spans, unit
from qabot.bank import Bank, Entry
from qabot.building.folds import folds
from qabot.building.held_out import cross_validate
from qabot.building.poly_fitting import unfitted
from qabot.building.tuning import Observation, refine
from qabot.confidence.model import Model, Tuning
from qabot.ranking.late_interaction import max_sim
from qabot.ranking.measures import SIGNALS
from qabot.ranking.poly import poly_scores
from qabot.ranking.vote import vote_weights


def test_max_sim_by_hand():
    query = np.array([[1.0, 0.0], [0.0, 1.0]])
    document = np.array([[0.6, -0.8], [0.8, -0.6], [9.0, 9.0]])
    assert max_sim(np, query, document, np.array([True, True, False])) == pytest.approx(0.8 - 0.6)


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
        return vote_weights(points, points @ unit(np.ones(2)))[:-1].sum()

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
