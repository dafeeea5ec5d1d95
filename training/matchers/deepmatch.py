"""DeepMatch. Lu and Li 2013, "A Deep Architecture for Matching Short Texts".

LDA on question-answer pairs, at several resolutions, finds patches: words of questions and words
of answers that go together. Each patch makes a local decision from its own words alone, and
feeds the patches of the next coarser resolution that it overlaps most.

n pairs, p patches, w words a patch, u units a patch.
"""

from collections.abc import Sequence
from typing import cast

import numpy as np
import torch
from scipy import sparse
from torch import Tensor, nn

from qabot.training.matchers.neural import NeuralMatcher
from qabot.training.matchers.parts import terms
from qabot.training.matchers.parts.topics import lda_topics
from qabot.training.ranking.examples import Example, right_pairs
from qabot.training.ranking.plan import Recipe

RESOLUTIONS = (64, 16, 4)
VOCABULARY, PATCH_WORDS, UNITS, PARENTS = 3000, 60, 4, 2


class DeepMatch(NeuralMatcher):
    recipe = Recipe(loss="pairwise", rate=1e-2)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.levels = nn.ModuleList(
            Patches(count, finer)
            for count, finer in zip(RESOLUTIONS, (0, *RESOLUTIONS), strict=False)
        )
        self.output = nn.Linear(RESOLUTIONS[-1] * UNITS, 1)

    def prepare(self, examples: Sequence[Example], seed: int) -> None:
        queries, replies = right_pairs(examples)
        columns = terms.commonest(queries + replies, VOCABULARY)
        # A word is one thing in a question and another in an answer.
        columns = np.concatenate([columns, columns + terms.COLUMNS])
        counts = _side_by_side(queries, replies)[:, columns]
        finer = None
        for level, count in zip(self.levels, RESOLUTIONS, strict=True):
            topics = torch.from_numpy(lda_topics(counts, count, seed)).float()
            cast(Patches, level).cut(topics, torch.from_numpy(columns), finer)
            finer = topics

    def forward(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        counts = _side_by_side(queries, replies)
        decisions = torch.zeros(len(queries), 0)
        for level in self.levels:
            decisions = level(counts, decisions)
        return self.output(decisions)[:, 0]


class Patches(nn.Module):
    """The patches of one resolution."""

    words: Tensor  # [p, 2, w]: the columns of each patch's question words and answer words
    links: Tensor  # [p * u, finer p * u]: which finer patches feed each

    def __init__(self, count: int, finer: int) -> None:
        super().__init__()
        self.register_buffer("words", torch.zeros(count, 2, PATCH_WORDS, dtype=torch.long))
        self.register_buffer("links", torch.zeros(count * UNITS, finer * UNITS))
        self.local = nn.Parameter(0.3 * torch.randn(count, 2, PATCH_WORDS, UNITS))
        self.from_finer = nn.Parameter(0.3 * torch.randn(count * UNITS, finer * UNITS))

    def cut(self, topics: Tensor, columns: Tensor, finer_topics: Tensor | None) -> None:
        order = topics.view(len(topics), 2, -1).argsort(dim=2, descending=True)
        top = order[..., torch.arange(PATCH_WORDS) % order.shape[2]]
        self.words = columns.view(2, -1).expand(len(topics), 2, -1).gather(2, top)
        if finer_topics is not None:
            overlap = topics.sqrt() @ finer_topics.sqrt().T
            feeds = torch.zeros_like(overlap).scatter(0, overlap.topk(PARENTS, dim=0).indices, 1)
            self.links = torch.kron(feeds, torch.ones(UNITS, UNITS))

    def forward(self, counts: sparse.csr_array, finer: Tensor) -> Tensor:
        found = counts[:, self.words.flatten().numpy()].toarray()
        present = torch.from_numpy(found > 0).view(-1, *self.words.shape)
        # A patch decides only when both texts have some of its words.
        active = present.any(dim=3).all(dim=2)
        local = torch.einsum("npsw,pswu->npu", present.float(), self.local) * active[..., None]
        return (local.flatten(1) + finer @ (self.from_finer * self.links).T).tanh()


def _side_by_side(queries: Sequence[str], replies: Sequence[str]) -> sparse.csr_array:
    return sparse.hstack([terms.counts(queries), terms.counts(replies)], format="csr")
