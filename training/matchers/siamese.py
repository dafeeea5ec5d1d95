"""Mean word vectors through one MLP shared by both texts, then cosine. After Bromley et al. 1993,
"Signature Verification using a Siamese Time Delay Neural Network"."""

from collections.abc import Sequence

from torch import Tensor, nn

from qabot.training.matchers.neural import TwoTowers
from qabot.training.matchers.parts.word_vectors import WordVectors, masked_mean
from qabot.training.ranking.plan import Recipe

WIDTH = 256


class Siamese(TwoTowers):
    recipe = Recipe(rate=1e-3)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.words = WordVectors(encoder, WIDTH)
        self.mlp = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.Tanh(), nn.Linear(WIDTH, WIDTH))

    def encode_replies(self, texts: Sequence[str]) -> Tensor:
        return self.mlp(masked_mean(*self.words(texts)))
