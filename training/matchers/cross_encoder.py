"""Both texts through one transformer. Nogueira and Cho 2019, "Passage Re-ranking with BERT"."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from qabot.encoder import ENGLISH
from qabot.training.matchers.neural import NeuralMatcher
from qabot.training.matchers.parts.transformer import QUERY_TOKENS, REPLY_TOKENS, Transformer
from qabot.training.ranking.plan import Recipe

ENGLISH_START = "cross-encoder/ms-marco-MiniLM-L6-v2"


class CrossEncoder(NeuralMatcher):
    recipe = Recipe(rate=3e-5, epochs=2, batch=8, wrong=3, dev_pairs=2500, bfloat16=True)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        # MS MARCO is English. Beside any other encoder, that encoder is the start instead.
        start = ENGLISH_START if encoder == ENGLISH else encoder
        self.transformer = Transformer(start, "AutoModelForSequenceClassification", num_labels=1)

    def forward(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        firsts = [self.transformer.framed(query, QUERY_TOKENS) for query in queries]
        seconds = [self.transformer.framed(reply, REPLY_TOKENS)[1:] for reply in replies]
        rows = [first + second for first, second in zip(firsts, seconds, strict=True)]
        states, _ = self.transformer(rows, [len(first) for first in firsts])
        model = self.transformer.model
        # BERT pools before its classifier; other models pool inside it.
        pool = getattr(model.base_model, "pooler", None) or nn.Identity()
        with torch.autocast("cpu", enabled=False):
            return model.classifier(pool(states.float())).flatten(1)[:, 0]
