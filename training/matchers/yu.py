"""Yu et al. 2014, "Deep Learning for Answer Sentence Selection": a bilinear score of two sentence
vectors, joined with word overlap by logistic regression. The score is the sigmoid's input."""

import math
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from qabot.training.matchers.neural import NeuralMatcher, once_each
from qabot.training.matchers.parts import terms
from qabot.training.matchers.parts.overlap import OVERLAP_FEATURES, overlaps
from qabot.training.matchers.parts.word_vectors import MOST_TOKENS, WordVectors, masked_mean
from qabot.training.ranking.examples import Example, all_texts
from qabot.training.ranking.plan import Recipe

WIDTH = 64
# Overlap is the strongest evidence and has four weights to the network's thousands.
OVERLAP_GAIN = 5.0


class YuUnigram(NeuralMatcher):
    recipe = Recipe(loss="pointwise", rate=3e-3, epochs=6, wrong=8)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.words = WordVectors(encoder, WIDTH)
        self.bilinear = nn.Parameter(torch.eye(WIDTH))
        self.overlap = nn.Linear(OVERLAP_FEATURES, 1)
        nn.init.constant_(self.overlap.weight, 1 / OVERLAP_FEATURES)
        nn.init.constant_(self.overlap.bias, -3)
        self.idf = np.ones(terms.COLUMNS, np.float32)

    def prepare(self, examples: Sequence[Example], seed: int) -> None:
        self.idf = terms.idf_of(all_texts(examples))

    def encode(self, texts: Sequence[str]) -> Tensor:
        tokens = self.words.tokens
        ids, mask = tokens.padded(texts, MOST_TOKENS)
        content = mask & ~tokens.is_stop_word[ids] & ~tokens.is_punctuation[ids]
        return masked_mean(self.words.look_up(ids), content)

    def forward(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        asked, offered = once_each(self.encode, queries), once_each(self.encode, replies)
        match = (asked @ self.bilinear * offered).sum(dim=1) / math.sqrt(WIDTH)
        shared = torch.from_numpy(overlaps(queries, replies, self.idf))
        return match + self.overlap(OVERLAP_GAIN * shared)[:, 0]


class YuBigram(YuUnigram):
    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.bigrams = nn.Conv1d(WIDTH, WIDTH, 2)

    def encode(self, texts: Sequence[str]) -> Tensor:
        vectors, mask = self.words(texts)
        return masked_mean(self.bigrams(functional.pad(vectors.mT, (0, 1))).tanh().mT, mask)
