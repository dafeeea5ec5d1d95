"""Deerwester et al. 1990, "Indexing by Latent Semantic Analysis": a truncated SVD of TF-IDF."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from qabot.training.matchers.parts import terms
from qabot.training.matchers.parts.topics import TopicMatcher


class Lsa(TopicMatcher):
    most_topics = 300

    def find_topics(self, texts: Sequence[str], count: int, seed: int) -> np.ndarray:
        from sklearn.utils.extmath import randomized_svd

        self.idf = terms.idf_of(texts)
        return randomized_svd(self._vectors(texts), count, n_iter=3, random_state=seed)[2]

    def topics_of(self, texts: Sequence[str]) -> np.ndarray:
        return self._vectors(texts) @ self.topics.T

    def _vectors(self, texts: Sequence[str]) -> sparse.csr_array:
        return terms.weighted(texts, self.idf)[:, self.columns]
