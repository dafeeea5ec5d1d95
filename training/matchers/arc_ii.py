"""ARC-II. Hu et al. 2014, "Convolutional Neural Network Architectures for Matching Natural Language
Sentences": the texts meet in the first convolution, which sees every pair of their windows.

n pairs, f filters, q query tokens, t reply tokens.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from qabot.training.matchers.neural import NeuralMatcher
from qabot.training.matchers.parts.word_vectors import WordVectors
from qabot.training.ranking.plan import Recipe

# The whole table: on folds of WikiQA's training questions, 128 components lost 4 points of MAP.
WIDTH = 384
FILTERS, HIDDEN = 32, 64
QUERY_LENGTH, REPLY_LENGTH = 16, 40


class ArcII(NeuralMatcher):
    recipe = Recipe(rate=1e-3, epochs=3, wrong=8)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.words = WordVectors(encoder, WIDTH)
        # A filter over two windows side by side is the sum of a filter over each.
        self.query_half = nn.Conv1d(WIDTH, FILTERS, 3, padding=1, bias=False)
        self.reply_half = nn.Conv1d(WIDTH, FILTERS, 3, padding=1, bias=False)
        self.layers = nn.Sequential(
            nn.Conv2d(FILTERS, FILTERS, 3, padding=1, bias=False),
            nn.MaxPool2d(2),
            nn.ReLU(),
            nn.Flatten(),
            nn.Dropout(0.3),
            nn.Linear(FILTERS * (QUERY_LENGTH // 4) * (REPLY_LENGTH // 4), HIDDEN),
            nn.ReLU(),
            nn.Linear(HIDDEN, 1),
        )

    def window_pairs(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        """The first convolution and its 2 by 2 max pooling: [n, f, q / 2, t / 2]."""
        asked = self.query_half(self.words(queries, QUERY_LENGTH, fill=True)[0].mT)
        offered = self.reply_half(self.words(replies, REPLY_LENGTH, fill=True)[0].mT)
        # The largest of four sums is the sum of the two largest halves: a quarter of the work.
        asked, offered = functional.max_pool1d(asked, 2), functional.max_pool1d(offered, 2)
        return (asked[..., :, None] + offered[..., None, :]).relu()

    def forward(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        grid = self.window_pairs(queries, replies)
        return self.layers(grid.contiguous(memory_format=torch.channels_last))[:, 0]
