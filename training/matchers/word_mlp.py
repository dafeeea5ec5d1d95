"""An MLP over both texts' mean word vectors: the SENNA+MLP baseline of Hu et al. 2014."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from qabot.training.matchers.neural import NeuralMatcher, once_each
from qabot.training.matchers.parts.word_vectors import WordVectors, masked_mean
from qabot.training.ranking.plan import Recipe

WIDTH = 128


class WordMlp(NeuralMatcher):
    recipe = Recipe(loss="pairwise", rate=2e-3)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.words = WordVectors(encoder, WIDTH)
        self.mlp = nn.Sequential(nn.Linear(2 * WIDTH, 256), nn.ReLU(), nn.Linear(256, 1))

    def forward(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        means = [once_each(self._mean, texts) for texts in (queries, replies)]
        return self.mlp(torch.cat(means, dim=1))[:, 0]

    def _mean(self, texts: Sequence[str]) -> Tensor:
        return masked_mean(*self.words(texts))
