"""Severyn and Moschitti 2015, "Learning to Rank Short Text Pairs with Convolutional Deep Neural
Networks".

As in the authors' later code, each word also says whether the other text has it. The score is the
difference of the softmax's two logits.
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from qabot.training.matchers.neural import NeuralMatcher
from qabot.training.matchers.parts import terms
from qabot.training.matchers.parts.overlap import OVERLAP_FEATURES, overlaps
from qabot.training.matchers.parts.word_vectors import MOST_TOKENS, WordVectors, masked_max
from qabot.training.ranking.examples import Example, all_texts
from qabot.training.ranking.plan import Recipe

WIDTH, MARK_WIDTH, FILTERS, WINDOW = 50, 5, 100, 5
# Overlap is the strongest evidence, and has four inputs to the network's two hundred.
OVERLAP_GAIN = 15.0


class Severyn(NeuralMatcher):
    recipe = Recipe(loss="pointwise", rate=1e-3, epochs=5, wrong=8)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.words = WordVectors(encoder, WIDTH)
        self.marks = nn.Embedding(2, MARK_WIDTH)
        # Wide: every word is seen at every place of the window.
        self.query_filters = nn.Conv1d(WIDTH + MARK_WIDTH, FILTERS, WINDOW, padding=WINDOW - 1)
        self.reply_filters = nn.Conv1d(WIDTH + MARK_WIDTH, FILTERS, WINDOW, padding=WINDOW - 1)
        self.bilinear = nn.Parameter(torch.zeros(FILTERS, FILTERS))
        joined = 2 * FILTERS + 1 + OVERLAP_FEATURES
        self.head = nn.Sequential(
            nn.Linear(joined, joined), nn.Tanh(), nn.Dropout(0.5), nn.Linear(joined, 1)
        )
        self.idf = np.ones(terms.COLUMNS, np.float32)

    def prepare(self, examples: Sequence[Example], seed: int) -> None:
        self.idf = terms.idf_of(all_texts(examples))

    def forward(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        query, reply = (
            self.words.tokens.padded(texts, MOST_TOKENS) for texts in (queries, replies)
        )
        asked = self._encode(self.query_filters, *query, *reply)
        offered = self._encode(self.reply_filters, *reply, *query)
        match = (asked @ self.bilinear * offered).sum(dim=1, keepdim=True)
        shared = OVERLAP_GAIN * torch.from_numpy(overlaps(queries, replies, self.idf))
        return self.head(torch.cat([asked, match, offered, shared], dim=1))[:, 0]

    def _encode(
        self, filters: nn.Module, ids: Tensor, mask: Tensor, other_ids: Tensor, other_mask: Tensor
    ) -> Tensor:
        tokens = self.words.tokens
        in_other = ((ids[:, :, None] == other_ids[:, None]) & other_mask[:, None]).any(dim=2)
        marked = in_other & ~tokens.is_stop_word[ids] & ~tokens.is_punctuation[ids]
        vectors = torch.cat([self.words.look_up(ids), self.marks(marked.long())], dim=2)
        windows = filters((vectors * mask[..., None]).mT).mT
        return masked_max(windows, functional.pad(mask, (WINDOW - 1, 0), value=True)).tanh()
