"""A neural matcher while it learns: its optimiser, its learning curve and its best weights."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import torch
from torch import Tensor, nn

from qabot.training.ranking.examples import Example
from qabot.training.ranking.losses import LOSSES
from qabot.training.ranking.metrics import measure
from qabot.training.ranking.plan import Check, Recipe
from qabot.training.ranking.rows import Row

if TYPE_CHECKING:
    from qabot.training.matchers.neural import NeuralMatcher

WARM_UP = 0.1


class Learner:
    def __init__(self, matcher: NeuralMatcher, recipe: Recipe, player: str = "model") -> None:
        self.matcher, self.recipe, self.player = matcher, recipe, player
        self.curve: list[Check] = []
        self.best_map = -math.inf
        self.best_weights: dict[str, Tensor] = {}
        # A cosine has no zero point of its own, which the pointwise loss needs.
        self._offset = nn.Parameter(torch.zeros(()))
        groups = [*matcher.parameter_groups(recipe.rate), {"params": [self._offset], "lr": 0.1}]
        self._optimiser = torch.optim.Adam(groups, fused=True)
        self._rates = [group["lr"] for group in self._optimiser.param_groups]

    def scores(self, batch: Sequence[Row], replies: Sequence[Sequence[str]]) -> Tensor:
        """Each row's query against its list of replies: [rows, longest list], padded with -inf."""
        self.matcher.train(torch.is_grad_enabled())
        lists = self.matcher.forward_lists([row.query for row in batch], replies)
        return nn.utils.rnn.pad_sequence(list(lists), batch_first=True, padding_value=-math.inf)

    def learn(self, batch: Sequence[Row], wrong: Sequence[Sequence[str]], progress: float) -> None:
        lists = [[row.right, *others] for row, others in zip(batch, wrong, strict=True)]
        scores = self.scores(batch, lists) + self._offset
        self.descend(LOSSES[self.recipe.loss](scores) + self.matcher.penalty(), progress)

    def descend(self, loss: Tensor, progress: float) -> None:
        """One step, at a rate that rises and then falls as `progress` goes from 0 to 1."""
        share = min(0.1 + progress / WARM_UP, 1, (1 - progress) / (1 - WARM_UP))
        for group, rate in zip(self._optimiser.param_groups, self._rates, strict=True):
            group["lr"] = rate * share
        self._optimiser.zero_grad()
        loss.backward()
        self._optimiser.step()

    def check(self, dev: Sequence[Example], seconds: float) -> None:
        """Add a point to the curve, and remember the weights if they are the best so far."""
        if not dev:
            return
        found = measure(dev, self.matcher.score_examples(dev))
        self.curve.append(Check(self.player, seconds, found.map, found.dcg))
        if found.map >= self.best_map:
            self.best_map = found.map
            self.best_weights = {name: it.clone() for name, it in self.matcher.weights().items()}
