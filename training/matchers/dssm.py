"""DSSM. Huang et al. 2013, "Learning Deep Structured Semantic Models for Web Search using
Clickthrough Data": a bag of letter trigrams, three tanh layers, cosine."""

from collections.abc import Sequence

from torch import Tensor, nn

from qabot.training.matchers.neural import TwoTowers
from qabot.training.matchers.parts import terms
from qabot.training.matchers.parts.letter_trigrams import LetterTrigrams
from qabot.training.ranking.plan import Recipe

HIDDEN, WIDTH = 300, 128


class Dssm(TwoTowers):
    recipe = Recipe(rate=5e-4, epochs=5)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.trigrams = LetterTrigrams(HIDDEN, spread=0.02)
        second, third = nn.Linear(HIDDEN, HIDDEN), nn.Linear(HIDDEN, WIDTH)
        self.mlp = nn.Sequential(nn.Tanh(), second, nn.Tanh(), third, nn.Tanh())
        # Orthogonal layers keep angles, so that texts which share trigrams start out close.
        for layer in (second, third):
            nn.init.orthogonal_(layer.weight)
            nn.init.zeros_(layer.bias)

    def encode_replies(self, texts: Sequence[str]) -> Tensor:
        return self.mlp(self.trigrams([terms.words_of(text) for text in texts]))
