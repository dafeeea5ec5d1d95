"""BM25. Robertson and Zaragoza 2009, "The Probabilistic Relevance Framework: BM25 and Beyond"."""

from collections.abc import Sequence

import numpy as np

from qabot.training.matchers.base import Matcher
from qabot.training.matchers.parts import terms
from qabot.training.ranking.examples import Splits, all_replies
from qabot.training.ranking.plan import Check, Plan

K1, B = 1.2, 0.75


class Bm25(Matcher):
    def fit(self, splits: Splits, plan: Plan) -> list[Check]:
        replies = all_replies(splits.train)
        self.idf = terms.idf_of(replies)
        self.mean_length = np.array([max(1.0, terms.counts(replies).sum() / len(replies))])
        return []

    def score(self, query: str, replies: Sequence[str]) -> np.ndarray:
        asked = sorted(set(terms.terms_of(query)))
        counts = terms.counts(replies)
        found = counts[:, asked].toarray()
        damping = K1 * (1 - B + B * counts.sum(axis=1) / self.mean_length)
        return (found * (K1 + 1) / (found + damping[:, None])) @ self.idf[asked]
