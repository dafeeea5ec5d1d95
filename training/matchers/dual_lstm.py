"""Lowe et al. 2015, "The Ubuntu Dialogue Corpus": one LSTM reads the context and the response, and
its two last states meet in a bilinear score."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from qabot.training.matchers.neural import TwoTowers
from qabot.training.matchers.parts.word_vectors import WordVectors
from qabot.training.ranking.plan import Recipe

WIDTH, HIDDEN = 128, 128


class DualLstm(TwoTowers):
    recipe = Recipe(rate=3e-3, epochs=4, batch=64, in_batch=True)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.words = WordVectors(encoder, WIDTH, learn=True)
        self.lstm = nn.LSTM(WIDTH, HIDDEN, batch_first=True)
        self.bilinear = nn.Parameter(torch.eye(HIDDEN))
        # The input gate starts nearly shut and the forget gate open: the state is a slow sum.
        with torch.no_grad():
            input_gate, forget_gate, *_ = self.lstm.get_parameter("bias_ih_l0").chunk(4)
            input_gate.fill_(-2)
            forget_gate.fill_(3)

    def encode_replies(self, texts: Sequence[str]) -> Tensor:
        vectors, mask = self.words(texts)
        return self.lstm(vectors)[0][torch.arange(len(texts)), mask.sum(dim=1) - 1]

    def compare(self, queries: Tensor, replies: Tensor) -> Tensor:
        return queries @ self.bilinear @ replies.T
