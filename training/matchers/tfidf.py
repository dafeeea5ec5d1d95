"""The cosine of TF-IDF vectors. Salton and Buckley 1988, "Term-weighting approaches in automatic
text retrieval"."""

from collections.abc import Sequence

import numpy as np

from qabot.training.matchers.base import Matcher
from qabot.training.matchers.parts import terms
from qabot.training.ranking.examples import Splits, all_texts
from qabot.training.ranking.plan import Check, Plan


class TfIdf(Matcher):
    def fit(self, splits: Splits, plan: Plan) -> list[Check]:
        self.idf = terms.idf_of(all_texts(splits.train))
        return []

    def score(self, query: str, replies: Sequence[str]) -> np.ndarray:
        vectors = terms.weighted([query, *replies], self.idf)
        return (vectors[1:] * vectors[:1]).sum(axis=1)
