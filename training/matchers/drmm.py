"""DRMM. Guo et al. 2016, "A Deep Relevance Matching Model for Ad-hoc Retrieval": a histogram of
each query term's cosines, an MLP on each histogram, and an IDF gate over the terms.

n pairs, q query tokens, t reply tokens.
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from qabot.training.matchers.neural import NeuralMatcher
from qabot.training.matchers.parts import terms
from qabot.training.matchers.parts.word_vectors import MOST_TOKENS, WordVectors
from qabot.training.ranking.examples import Example, all_texts
from qabot.training.ranking.plan import Recipe

WIDTH, BINS = 256, 30


class Drmm(NeuralMatcher):
    recipe = Recipe(loss="pairwise", rate=1e-2, epochs=5)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.words = WordVectors(encoder, WIDTH)
        self.mlp = nn.Sequential(nn.Linear(BINS, 5), nn.Tanh(), nn.Linear(5, 1))
        self.gate = nn.Parameter(torch.tensor(0.3))
        self.idf = np.ones(len(self.words.table), np.float32)

    def prepare(self, examples: Sequence[Example], seed: int) -> None:
        texts = [self.words.tokens.of(text, MOST_TOKENS) for text in all_texts(examples)]
        self.idf = terms.inverse_frequencies(texts, len(self.idf))

    def histograms(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        """Counts [n, q, BINS] over cosines from -1 to 1. The last bin is for exact matches."""
        cosines, _, reply_mask = self.words.cosines(queries, replies)
        bins = ((cosines + 1 + 1e-4) / 2 * (BINS - 1)).long().clamp(0, BINS - 1)
        counted = reply_mask[:, None].expand_as(bins).float()
        return torch.zeros(*bins.shape[:2], BINS).scatter_add(2, bins, counted)

    def forward(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        ids, mask = self.words.tokens.padded(queries, MOST_TOKENS)
        gates = (self.gate * torch.from_numpy(self.idf)[ids]).masked_fill(~mask, -torch.inf)
        matches = self.mlp(self.histograms(queries, replies).log1p())[..., 0]
        return (gates.softmax(dim=1) * matches).sum(dim=1)
