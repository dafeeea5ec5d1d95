"""Humeau et al. 2020, "Poly-encoders": learned codes attend over the context's tokens, and each
candidate's vector attends over the results. Trained end to end with in-batch negatives."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from qabot.ranking.poly import poly_scores
from qabot.training.matchers.dual_encoder import DualEncoder
from qabot.training.matchers.parts.transformer import QUERY_TOKENS
from qabot.training.matchers.parts.word_vectors import masked_mean

CODES = 16
CODE_SPREAD = 0.01
# The codes are new, and the transformer only needs nudging. Chosen on the dialogues' dev split.
CODE_RATE = 30


class PolyEncoder(DualEncoder):
    """With codes at zero every view is the mean token, and this is the dual encoder."""

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.codes = nn.Parameter(CODE_SPREAD * torch.randn(CODES, self.transformer.width))

    def parameter_groups(self, rate: float) -> list[dict[str, Any]]:
        weights = [it for it in self.transformer.parameters() if it.requires_grad]
        return [{"params": weights, "lr": rate}, {"params": [self.codes], "lr": CODE_RATE * rate}]

    def encode_queries(self, texts: Sequence[str]) -> Tensor:
        """Token states, zero at padding, scaled so that their mean has length `scale`."""
        states, mask = self.token_states(texts, QUERY_TOKENS)
        lengths = masked_mean(states, mask).norm(dim=1)
        return states * mask[..., None] * (self.scale / lengths)[:, None, None]

    def compare(self, queries: Tensor, replies: Tensor) -> Tensor:
        mask = queries.any(dim=2)
        return poly_scores(torch, self.codes, queries, mask, functional.normalize(replies))
