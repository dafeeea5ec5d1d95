"""Hofmann 1999, "Probabilistic Latent Semantic Indexing", fitted as NMF with the KL loss."""

from collections.abc import Sequence

import numpy as np

from qabot.training.matchers.parts.topics import TopicMatcher, fold_in


class Plsa(TopicMatcher):
    def find_topics(self, texts: Sequence[str], count: int, seed: int) -> np.ndarray:
        from sklearn.decomposition import NMF

        nmf = NMF(
            count, solver="mu", beta_loss="kullback-leibler", max_iter=30, tol=0, random_state=seed
        )
        weights = nmf.fit(self.counts(texts)).components_ + 1e-12
        return weights / weights.sum(axis=1, keepdims=True)

    def topics_of(self, texts: Sequence[str]) -> np.ndarray:
        return fold_in(self.counts(texts), self.topics)
