"""A latent space for queries and replies, by partial least squares. Wu, Lu and Li 2013, "Learning
Bilinear Model for Matching Queries and Documents".

The two orthonormal maps that maximise the dot product of right pairs are the leading singular
vectors of the pairs' cross-covariance.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from qabot.training.matchers.base import Matcher
from qabot.training.matchers.parts import terms
from qabot.training.matchers.parts.topics import VOCABULARY
from qabot.training.ranking.examples import Splits, all_texts, right_pairs
from qabot.training.ranking.plan import Check, Plan

DIMENSIONS = 100


class Pls(Matcher):
    def fit(self, splits: Splits, plan: Plan) -> list[Check]:
        from sklearn.utils.extmath import randomized_svd

        queries, replies = right_pairs(splits.train)
        self.idf = terms.idf_of(all_texts(splits.train))
        self.columns = terms.commonest(queries + replies, VOCABULARY)
        covariance = self._vectors(queries).T @ self._vectors(replies)
        count = min(DIMENSIONS, len(set(replies)), len(self.columns))
        self.query_map, _, reply_map = randomized_svd(covariance, count, random_state=plan.seed)
        self.reply_map = np.ascontiguousarray(reply_map.T)
        return []

    def score(self, query: str, replies: Sequence[str]) -> np.ndarray:
        vectors = self._vectors([query, *replies])
        return (vectors[1:] @ self.reply_map) @ (vectors[:1] @ self.query_map)[0]

    def _vectors(self, texts: Sequence[str]) -> sparse.csr_array:
        return terms.weighted(texts, self.idf)[:, self.columns]
