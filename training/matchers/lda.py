"""Blei, Ng and Jordan 2003, "Latent Dirichlet Allocation"."""

from collections.abc import Sequence

import numpy as np

from qabot.training.matchers.parts.topics import TopicMatcher, fold_in, lda_topics


class Lda(TopicMatcher):
    def find_topics(self, texts: Sequence[str], count: int, seed: int) -> np.ndarray:
        return lda_topics(self.counts(texts), count, seed)

    def topics_of(self, texts: Sequence[str]) -> np.ndarray:
        return fold_in(self.counts(texts), self.topics, prior=1 / len(self.topics))
