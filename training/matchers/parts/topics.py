"""Matching by the cosine of two texts' topics."""

from abc import abstractmethod
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from qabot.training.matchers.base import Matcher
from qabot.training.matchers.parts import terms
from qabot.training.ranking.examples import Splits, all_texts
from qabot.training.ranking.plan import Check, Plan

VOCABULARY = 10_000
FOLD_IN_STEPS = 15


class TopicMatcher(Matcher):
    most_topics = 100

    @abstractmethod
    def find_topics(self, texts: Sequence[str], count: int, seed: int) -> np.ndarray:
        """Each topic's weight on each of `self.columns`: [count, columns]."""

    @abstractmethod
    def topics_of(self, texts: Sequence[str]) -> np.ndarray: ...

    def fit(self, splits: Splits, plan: Plan) -> list[Check]:
        texts = all_texts(splits.train)
        self.columns = terms.commonest(texts, VOCABULARY)
        count = max(1, min(self.most_topics, len(texts) // 2, len(self.columns) // 2))
        self.topics = self.find_topics(texts, count, plan.seed).astype(np.float32)
        return []

    def counts(self, texts: Sequence[str]) -> sparse.csr_array:
        return terms.counts(texts)[:, self.columns]

    def score(self, query: str, replies: Sequence[str]) -> np.ndarray:
        topics = self.topics_of([query, *replies])
        return terms.cosines(topics[0], topics[1:])


def fold_in(counts: sparse.csr_array, topics: np.ndarray, prior: float = 0.0) -> np.ndarray:
    """Each text's expected count of words from each topic, by EM with the topics held still."""
    rows = np.repeat(np.arange(counts.shape[0]), np.diff(counts.indptr))
    word_given_topic = topics[:, counts.indices].T
    spread = sparse.csr_array(
        (counts.data, np.arange(counts.nnz), counts.indptr), (counts.shape[0], counts.nnz)
    )
    mixture = np.ones((counts.shape[0], len(topics)), np.float32)
    for _ in range(FOLD_IN_STEPS):
        joint = (mixture[rows] + prior) * word_given_topic
        mixture = spread @ (joint / np.maximum(joint.sum(axis=1, keepdims=True), 1e-30))
    return mixture


def lda_topics(counts: sparse.csr_array, count: int, seed: int) -> np.ndarray:
    """Latent Dirichlet allocation: the chance of each word in each topic."""
    from sklearn.decomposition import LatentDirichletAllocation

    lda = LatentDirichletAllocation(count, max_iter=5, max_doc_update_iter=20, random_state=seed)
    weights = lda.fit(counts).components_
    return weights / weights.sum(axis=1, keepdims=True)
