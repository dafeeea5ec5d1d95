"""SNRM. Zamani et al. 2018, "From Neural Re-Ranking to Neural Ranking: Learning a Sparse
Representation for Inverted Indexing".

Each n-gram goes through a narrow layer to a wide, non-negative one, and a text is their mean. An
L1 penalty leaves most of it zero, so each dimension can be a term of an inverted index.
"""

from collections.abc import Sequence

import numpy as np
import torch
from scipy import sparse
from torch import Tensor, nn

from qabot.training.matchers.neural import TwoTowers
from qabot.training.matchers.parts.word_vectors import WordVectors
from qabot.training.ranking.plan import Recipe

WIDTH, WINDOW, HIDDEN, LATENT_TERMS = 128, 3, 96, 1024
SPARSITY = 2e-3


class Snrm(TwoTowers):
    recipe = Recipe(loss="pairwise", rate=1e-3, epochs=4)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.words = WordVectors(encoder, WIDTH)
        self.ngrams = nn.Conv1d(WIDTH, HIDDEN, WINDOW, padding=WINDOW // 2)
        self.widen = nn.Linear(HIDDEN, LATENT_TERMS)
        # Starting well below zero, a latent term fires for few n-grams from the first step.
        nn.init.normal_(self.widen.weight, std=0.3)
        nn.init.constant_(self.widen.bias, -3)
        self._mass: Tensor | float = 0.0

    def encode_replies(self, texts: Sequence[str]) -> Tensor:
        vectors, mask = self.words(texts)
        fired = self.widen(self.ngrams(vectors.mT).mT[mask].tanh()).relu()
        sums = torch.zeros(len(texts), LATENT_TERMS).index_add(0, mask.nonzero()[:, 0], fired)
        return sums / mask.sum(dim=1, keepdim=True)

    def compare(self, queries: Tensor, replies: Tensor) -> Tensor:
        if self.training:
            self._mass = torch.cat([queries, replies]).sum(dim=1).mean()
        return self.scale * queries @ replies.T

    def penalty(self) -> Tensor | float:
        mass, self._mass = self._mass, 0.0
        return SPARSITY * mass

    @torch.no_grad()
    def inverted_index(self, replies: Sequence[str]) -> sparse.csr_array:
        """For each latent term, the replies that have it and how strongly: [terms, replies]."""
        rows = [sparse.csr_array(self.encode_replies([reply]).numpy()) for reply in replies]
        return sparse.vstack(rows).T.tocsr()

    @torch.no_grad()
    def search(self, query: str, index: sparse.csr_array) -> np.ndarray:
        """The score of every indexed reply, reading only the rows of the query's own terms."""
        asked = sparse.csr_array(self.encode_queries([query]).numpy())
        return self.scale * (asked @ index).toarray()[0]
