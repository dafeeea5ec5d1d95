"""IR-Transformer (Sogou Search, 2018): a query encoder, and a title encoder that also attends to
the query encoder's output. There is no decoder. A weighted mean pools each; the score is their
cosine. The title here is the reply.

n pairs, q query tokens, t title tokens, d width.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from qabot.training.matchers.neural import NeuralMatcher, distinct
from qabot.training.matchers.parts.word_vectors import WordVectors
from qabot.training.ranking.plan import Recipe

WIDTH, HEADS, LAYERS = 96, 4, 2
SCALE = 10.0


class Reading(NamedTuple):
    query: Tensor  # [n, d]
    title: Tensor  # [n, d]
    title_states: Tensor  # [n, t, d]
    attention: Tensor  # [n, t, q], of the last layer


class IrTransformer(NeuralMatcher):
    recipe = Recipe(rate=1e-3, epochs=3, dev_pairs=4000)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.words = WordVectors(encoder, WIDTH, learn=True)
        self.query_layers = nn.ModuleList(Layer(sees_query=False) for _ in range(LAYERS))
        self.title_layers = nn.ModuleList(Layer(sees_query=True) for _ in range(LAYERS))
        self.query_weight = _silent(nn.Linear(WIDTH, 1))
        self.title_weight = _silent(nn.Linear(WIDTH, 1))

    def embed(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        vectors, mask = self.words(texts)
        periods = 10_000 ** (torch.arange(0, WIDTH, 2) / WIDTH)
        angles = torch.arange(mask.shape[1])[:, None] / periods
        # Faint, or at the start every text would look like every other of its length.
        return vectors + 0.2 * torch.cat([angles.sin(), angles.cos()], dim=1), mask

    def encode_queries(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        states, mask = self.embed(texts)
        for layer in self.query_layers:
            states, _ = layer(states, mask)
        return states, mask

    def read(self, queries: Sequence[str], titles: Sequence[str]) -> Reading:
        different, index = distinct(queries)
        query, query_mask = (part[index] for part in self.encode_queries(different))
        title, title_mask = self.embed(titles)
        for layer in self.title_layers:
            title, attention = layer(title, title_mask, query, query_mask)
        asked = _weighted_mean(query, query_mask, self.query_weight)
        offered = _weighted_mean(title, title_mask, self.title_weight)
        return Reading(asked, offered, title, attention)

    def forward(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        reading = self.read(queries, replies)
        return SCALE * functional.cosine_similarity(reading.query, reading.title)


class Layer(nn.Module):
    """Self-attention, in a title layer attention to the query, then feed-forward."""

    def __init__(self, sees_query: bool) -> None:
        super().__init__()
        self.to_self = _attention()
        self.to_query = _attention() if sees_query else None
        self.feed_forward = nn.Sequential(
            nn.Linear(WIDTH, 2 * WIDTH), nn.ReLU(), _silent(nn.Linear(2 * WIDTH, WIDTH))
        )
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range(2 + sees_query))

    def forward(
        self,
        states: Tensor,
        mask: Tensor,
        query: Tensor | None = None,
        query_mask: Tensor | None = None,
    ) -> tuple[Tensor, Tensor | None]:
        seen, attention = self.to_self(states, states, states, ~mask, need_weights=False)
        states = self.norms[0](states + seen)
        if self.to_query is not None and query_mask is not None:
            seen, attention = self.to_query(states, query, query, ~query_mask)
            states = self.norms[1](states + seen)
        return self.norms[-1](states + self.feed_forward(states)), attention


def _attention() -> nn.MultiheadAttention:
    attention = nn.MultiheadAttention(WIDTH, HEADS, batch_first=True)
    _silent(attention.out_proj)
    # Queries and keys start as the states themselves, so a token first attends to its like.
    with torch.no_grad():
        attention.in_proj_weight.copy_(torch.eye(WIDTH).repeat(3, 1))
    return attention


def _silent(layer: nn.Linear) -> nn.Linear:
    """Starting at zero, so that the untrained model is a mean of word vectors."""
    nn.init.zeros_(layer.weight)
    nn.init.zeros_(layer.bias)
    return layer


def _weighted_mean(states: Tensor, mask: Tensor, weigh: nn.Module) -> Tensor:
    weights = weigh(states).masked_fill(~mask[..., None], -torch.inf).softmax(dim=1)
    return (weights * states).sum(dim=1)
