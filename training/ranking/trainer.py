"""The one training loop of every neural matcher."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence
from typing import TYPE_CHECKING

import torch

from qabot.progress import track
from qabot.training.ranking.examples import Example, Splits, batches, contested
from qabot.training.ranking.irgan import Game
from qabot.training.ranking.learner import Learner
from qabot.training.ranking.plan import Check, Plan
from qabot.training.ranking.rows import Row, Rows, others_in_batch, pick

if TYPE_CHECKING:
    from qabot.training.matchers.neural import NeuralMatcher

# Mining and IRGAN choose among this many wrong replies a row, and both begin once this share of
# the run has been trained on random ones: an untrained model cannot tell which are hard.
POOL = 20
ORDINARY_SHARE = 0.25
MOST_CHECKS = 12
# On a small bank, a recipe's epochs would be over in a handful of steps.
LEAST_STEPS = 40


def train(matcher: NeuralMatcher, splits: Splits, plan: Plan) -> list[Check]:
    """Train until the epochs or the seconds run out, and keep the weights that did best on dev."""
    recipe = plan.applied_to(matcher.recipe)
    rows = Rows(splits.train, plan.seed)
    steps = recipe.epochs * math.ceil(len(rows) / recipe.batch)
    if not steps:
        return []
    checks = min(recipe.epochs, MOST_CHECKS)
    if plan.epochs is None and steps < LEAST_STEPS:
        steps, checks = LEAST_STEPS, MOST_CHECKS // 2
    dev = dev_sample(splits.dev, recipe.dev_pairs)
    learner = Learner(matcher, recipe, "discriminator" if plan.negatives == "irgan" else "model")
    players, game = [learner], None
    learner.check(dev, 0)

    seconds = progress = 0.0
    feed = rows.batches(recipe.batch)
    for step in track(range(1, steps + 1), f"Training {matcher.name}"):
        started, batch = plan.clock(), next(feed)
        if plan.negatives == "random" or progress < ORDINARY_SHARE:
            learner.learn(batch, _random_wrong(learner, rows, batch), progress)
        else:
            pools = [rows.draw_wrong(row, POOL) for row in batch]
            if plan.negatives == "mined":
                learner.learn(batch, _hardest_wrong(learner, batch, pools), progress)
            else:
                game = game or Game(learner)
                players = [game.discriminator, game.generator]
                game.play(batch, pools, progress)
        seconds += plan.clock() - started
        before, progress = progress, min(1, max(step / steps, seconds / plan.seconds))
        if int(progress * checks) > int(before * checks):
            for player in players:
                player.check(dev, seconds)
        if progress == 1:
            break

    best = max(players, key=lambda player: player.best_map)
    matcher.load_state_dict(best.best_weights, strict=False)
    return [check for player in players for check in player.curve]


def dev_sample(dev: Sequence[Example], pairs: int) -> list[Example]:
    """What each check scores: the same questions every time, with about `pairs` candidates."""
    dev = contested(dev)
    return next(batches(random.Random(0).sample(dev, len(dev)), pairs), [])


def _random_wrong(learner: Learner, rows: Rows, batch: Sequence[Row]) -> list[list[str]]:
    if learner.recipe.in_batch and not any(row.wrong for row in batch):
        return [others_in_batch(row, batch) for row in batch]
    return [rows.draw_wrong(row, learner.recipe.wrong) for row in batch]


@torch.no_grad()
def _hardest_wrong(
    learner: Learner, batch: Sequence[Row], pools: Sequence[list[str]]
) -> list[list[str]]:
    order = learner.scores(batch, pools).argsort(dim=1, descending=True)
    return pick(pools, order[:, : learner.recipe.wrong].tolist())
