"""CLSM. Shen et al. 2014, "A Latent Semantic Model with Convolutional-Pooling Structure for
Information Retrieval": letter trigrams per word, a convolution over three words, max pooling."""

import copy
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from qabot.training.matchers.neural import TwoTowers
from qabot.training.matchers.parts import terms
from qabot.training.matchers.parts.letter_trigrams import LetterTrigrams
from qabot.training.matchers.parts.tokens import pad
from qabot.training.matchers.parts.word_vectors import masked_max
from qabot.training.ranking.plan import Recipe

WINDOW, FILTERS, WIDTH = 3, 300, 128
MOST_WORDS = 48


class Clsm(TwoTowers):
    recipe = Recipe(rate=3e-3, epochs=2)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        # The convolution is linear in the trigram counts, so each word can be given what it
        # adds to a window as its first, middle and last word, and windows are sums of those.
        self.trigrams = LetterTrigrams(WINDOW * FILTERS, spread=0.05)
        # Each side has its own semantic layer. They start alike, so that like texts start close.
        self.query_layer = nn.Linear(FILTERS, WIDTH)
        nn.init.orthogonal_(self.query_layer.weight)
        self.reply_layer = copy.deepcopy(self.query_layer)

    def encode_queries(self, texts: Sequence[str]) -> Tensor:
        return self.query_layer(self.pooled(texts)).tanh()

    def encode_replies(self, texts: Sequence[str]) -> Tensor:
        return self.reply_layer(self.pooled(texts)).tanh()

    def pooled(self, texts: Sequence[str]) -> Tensor:
        """The strongest response of each filter to any window."""
        # The empty word, number 0, has no trigrams: it is the padding.
        numbers = {"": 0}
        rows = [
            [numbers.setdefault(word, len(numbers)) for word in terms.words_of(text)[:MOST_WORDS]]
            or [0]
            for text in texts
        ]
        ids, mask = pad(rows)
        parts = self.trigrams([[word] for word in numbers]).view(-1, FILTERS)
        windows = functional.pad(ids, (1, 1)).unfold(1, WINDOW, 1) * WINDOW + torch.arange(WINDOW)
        convolved = functional.embedding_bag(windows.reshape(-1, WINDOW), parts, mode="sum")
        # tanh rises, so pooling before it gives the same result for less work.
        return masked_max(convolved.view(*ids.shape, FILTERS), mask).tanh()
