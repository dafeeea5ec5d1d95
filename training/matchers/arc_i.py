"""ARC-I. Hu et al. 2014, "Convolutional Neural Network Architectures for Matching Natural Language
Sentences": convolution and pooling on each text, and the two meet only in an MLP."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from qabot.training.matchers.neural import NeuralMatcher, once_each
from qabot.training.matchers.parts.word_vectors import WordVectors
from qabot.training.ranking.plan import Recipe

# The whole table: on folds of WikiQA's training questions, 64 components lost 6 points of MAP.
WIDTH = 384
FILTERS, HIDDEN = 64, 64
QUERY_LENGTH, REPLY_LENGTH = 16, 40


class ArcI(NeuralMatcher):
    recipe = Recipe(rate=1e-3, epochs=3, wrong=8)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.words = WordVectors(encoder, WIDTH)
        self.query_tower, self.reply_tower = _tower(), _tower()
        self.mlp = nn.Sequential(
            nn.Dropout(0.3),
            nn.Linear(FILTERS * (QUERY_LENGTH + REPLY_LENGTH) // 4, HIDDEN),
            nn.ReLU(),
            nn.Linear(HIDDEN, 1),
        )

    def encode_queries(self, texts: Sequence[str]) -> Tensor:
        return self.query_tower(self.words(texts, QUERY_LENGTH, fill=True)[0].mT)

    def encode_replies(self, texts: Sequence[str]) -> Tensor:
        return self.reply_tower(self.words(texts, REPLY_LENGTH, fill=True)[0].mT)

    def forward(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        both = once_each(self.encode_queries, queries), once_each(self.encode_replies, replies)
        return self.mlp(torch.cat(both, dim=1))[:, 0]


def _tower() -> nn.Module:
    # With no bias, a window of nothing but padding gives zero, which is the paper's gate.
    return nn.Sequential(
        nn.Conv1d(WIDTH, FILTERS, 3, padding=1, bias=False),
        nn.ReLU(),
        nn.MaxPool1d(2),
        nn.Conv1d(FILTERS, FILTERS, 3, padding=1, bias=False),
        nn.ReLU(),
        nn.MaxPool1d(2),
        nn.Flatten(),
    )
