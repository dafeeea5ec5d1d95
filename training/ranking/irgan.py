"""IRGAN, pairwise. Wang et al. 2017, "IRGAN: A Minimax Game for Unifying Generative and
Discriminative Information Retrieval Models".

The generator samples the wrong replies it thinks most relevant. The discriminator learns to put
the right reply above them, and its confusion is the generator's reward.
"""

import copy
from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn import functional

from qabot.training.ranking.learner import Learner
from qabot.training.ranking.rows import Row, pick

TEMPERATURE = 1.0
# The generator's turn scores whole pools with gradients, which costs several ordinary steps.
DISCRIMINATOR_TURNS = 4
# Its gradient is a noisy estimate, so it takes smaller steps.
GENERATOR_RATE = 0.3


class Game:
    """Both players start from the same, ordinarily trained, model."""

    def __init__(self, trained: Learner) -> None:
        self.discriminator = trained
        recipe = replace(trained.recipe, rate=trained.recipe.rate * GENERATOR_RATE)
        self.generator = Learner(copy.deepcopy(trained.matcher), recipe, "generator")
        self._turns = 0

    def play(self, batch: Sequence[Row], pools: Sequence[list[str]], progress: float) -> None:
        # A query for which every known reply is right has nothing to sample.
        batch = [row for row, pool in zip(batch, pools, strict=True) if pool]
        pools = [pool for pool in pools if pool]
        if not batch:
            return
        self._turns += 1
        if self._turns % (DISCRIMINATOR_TURNS + 1):
            self.discriminator_turn(batch, pools, progress)
        else:
            self.generator_turn(batch, pools, progress)

    def discriminator_turn(
        self, batch: Sequence[Row], pools: Sequence[list[str]], progress: float
    ) -> None:
        with torch.no_grad():
            _, sampled = self._sample(batch, pools)
        distinct = [list(dict.fromkeys(places)) for places in sampled.tolist()]
        self.discriminator.learn(batch, pick(pools, distinct), progress)

    def generator_turn(
        self, batch: Sequence[Row], pools: Sequence[list[str]], progress: float
    ) -> None:
        log_chances, sampled = self._sample(batch, pools)
        wrong = pick(pools, sampled.tolist())
        with torch.no_grad():
            lists = [[row.right, *others] for row, others in zip(batch, wrong, strict=True)]
            judged = self.discriminator.scores(batch, lists)
            confusion = functional.softplus(judged[:, 1:] - judged[:, :1])
            advantage = confusion - confusion.mean(dim=1, keepdim=True)
        self.generator.descend(-(advantage * log_chances.gather(1, sampled)).mean(), progress)

    def _sample(self, batch: Sequence[Row], pools: Sequence[list[str]]) -> tuple[Tensor, Tensor]:
        """The generator's log chance of each reply of each pool, and the places it drew."""
        log_chances = (self.generator.scores(batch, pools) / TEMPERATURE).log_softmax(dim=1)
        count = self.discriminator.recipe.wrong
        return log_chances, log_chances.detach().exp().multinomial(count, replacement=True)
