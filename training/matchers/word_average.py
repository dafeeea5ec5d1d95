"""The cosine of mean word vectors, the baseline of Hu et al. 2014 and many others."""

from collections.abc import Sequence

from torch import Tensor

from qabot.training.matchers.neural import TwoTowers
from qabot.training.matchers.parts.word_vectors import WordVectors, masked_mean
from qabot.training.ranking.plan import Recipe


class WordAverage(TwoTowers):
    recipe = Recipe(rate=1e-3, epochs=4)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.words = WordVectors(encoder, 256, learn=True)

    def encode_replies(self, texts: Sequence[str]) -> Tensor:
        return masked_mean(*self.words(texts))
