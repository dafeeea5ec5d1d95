"""The losses, the trainer and IRGAN."""

import itertools
import math

import pytest
import torch

from qabot.training.ranking import losses
from qabot.training.ranking.examples import Example, Splits
from qabot.training.ranking.irgan import Game
from qabot.training.ranking.learner import Learner
from qabot.training.ranking.plan import Plan, Recipe
from qabot.training.ranking.rows import Row, Rows, others_in_batch
from qabot.training.ranking.trainer import dev_sample
from qabot.training.ranking.trials import assess


def test_the_losses_by_hand_with_padding():
    scores = torch.tensor([[1.0, 0.5, -math.inf]], requires_grad=True)
    expected = {
        "pointwise": (math.log1p(math.exp(-1)) + math.log1p(math.exp(0.5))) / 2,
        "pairwise": 0.5,
        "listwise": math.log1p(math.exp(-0.5)),
    }
    for name, loss in losses.LOSSES.items():
        assert loss(scores).item() == pytest.approx(expected[name])
        right, wrong, padding = torch.autograd.grad(loss(scores), scores)[0][0]
        assert right < padding == 0 < wrong


@pytest.mark.parametrize("loss", losses.LOSSES)
@pytest.mark.parametrize("negatives", ["random", "mined", "irgan"])
def test_any_loss_goes_with_any_negatives(make, toy, loss, negatives):
    matcher = make("siamese")
    assert assess(matcher, toy.test).map < 0.7
    matcher.fit(toy, Plan(loss=loss, negatives=negatives))
    assert assess(matcher, toy.test).map > 0.9


@pytest.mark.parametrize("name", ["siamese", "dual-lstm"])
def test_right_pairs_alone_are_enough(make, toy, name):
    matcher = make(name)
    matcher.fit(Splits([Example(e.query, e.replies[:1], (1,)) for e in toy.train]), Plan(epochs=8))
    assert assess(matcher, toy.test).map > 0.9


def test_a_right_reply_is_never_drawn_as_wrong():
    rows = Rows([Example("q", ("a", "b"), (1, 1)), Example("r", ("c",), (1,))], seed=0)
    batch = next(rows.batches(3))
    for row in batch:
        others = {"c"} if row.query == "q" else {"a", "b"}
        assert set(rows.draw_wrong(row, 5)) == set(others_in_batch(row, batch)) == others


def test_a_better_grade_is_set_against_a_worse_one():
    batch = next(Rows([Example("q", ("best", "good", "bad"), (2, 1, 0))], seed=0).batches(9))
    assert {row.right: row.wrong for row in batch} == {"best": ["good", "bad"], "good": ["bad"]}


def test_training_stops_when_its_time_is_up(make, toy):
    plan = Plan(epochs=1000, seconds=3, clock=itertools.count().__next__)
    assert [check.seconds for check in make("siamese").fit(toy, plan)] == [0, 1, 2, 3]


def test_training_that_does_harm_on_dev_is_undone(make, toy):
    matcher = make("word-average")
    matcher.fit(toy, Plan(rate=1e-2))
    before = matcher.score("refund", ["money", "soup"]).tolist()
    misleading = [Example(e.query, e.replies, (0, 1, 1, 1)) for e in toy.train]
    curve = matcher.fit(Splits(misleading, toy.dev), Plan(rate=0.1, epochs=1))
    assert curve[-1].map < curve[0].map
    assert matcher.score("refund", ["money", "soup"]).tolist() == before


@pytest.mark.parametrize("name", ["knrm", "snrm", "poly-encoder"])
def test_irgan_plots_both_players_and_keeps_the_better(make, toy, name, monkeypatch):
    monkeypatch.setattr("qabot.training.matchers.neural.FAST_BFLOAT16", False)
    matcher = make(name)
    curve = matcher.fit(toy, Plan(negatives="irgan", rate=3e-3, epochs=3))
    assert {check.player for check in curve} == {"discriminator", "generator"}
    # In the trainer's order, since SNRM's scores often tie at zero and ties are drawn by lot.
    kept = assess(matcher, dev_sample(toy.dev, matcher.recipe.dev_pairs))
    assert kept.map == pytest.approx(max(check.map for check in curve))


def test_the_generator_learns_to_pick_what_confuses_the_discriminator(make):
    pool = ["tiger", "soup", "drum", "cloud"]
    game = Game(Learner(make("word-mlp"), Recipe(rate=0.01)))
    judged = game.discriminator.matcher.score("refund", pool)
    torch.nn.init.zeros_(game.generator.matcher.mlp[-1].weight)
    rows = [Row("refund", "violin", pool, frozenset())] * 32
    for _ in range(10):
        game.generator_turn(rows, [pool] * len(rows), progress=0.5)
    assert game.generator.matcher.score("refund", pool).argmax() == judged.argmax()
    assert game.discriminator.matcher.score("refund", pool).tolist() == judged.tolist()
