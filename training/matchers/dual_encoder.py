"""Reimers and Gurevych 2019, "Sentence-BERT": the cosine of each text's mean token state."""

from collections.abc import Sequence

from torch import Tensor

from qabot.training.matchers.neural import TwoTowers
from qabot.training.matchers.parts.transformer import QUERY_TOKENS, REPLY_TOKENS, Transformer
from qabot.training.matchers.parts.word_vectors import masked_mean
from qabot.training.ranking.plan import Recipe


class DualEncoder(TwoTowers):
    recipe = Recipe(rate=1e-4, epochs=2, in_batch=True, dev_pairs=2500, bfloat16=True)
    scale = 20.0

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.transformer = Transformer(encoder)

    def token_states(self, texts: Sequence[str], most: int) -> tuple[Tensor, Tensor]:
        return self.transformer([self.transformer.framed(text, most) for text in texts])

    def encode_queries(self, texts: Sequence[str]) -> Tensor:
        return masked_mean(*self.token_states(texts, QUERY_TOKENS))

    def encode_replies(self, texts: Sequence[str]) -> Tensor:
        return masked_mean(*self.token_states(texts, REPLY_TOKENS))
