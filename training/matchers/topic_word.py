"""The topic-word model. Ji, Lu and Li 2014, "An Information Retrieval Approach to Short Text
Conversation": a cosine in which each word weighs its chance of being the text's topic.

The paper has people mark the topic words. Here the pairs do: a word is a topic of its text when
the other text of a right pair takes it up.
"""

from collections.abc import Sequence

import numpy as np

from qabot.training.matchers.base import Matcher
from qabot.training.matchers.parts import terms
from qabot.training.ranking.examples import Splits, all_texts, right_pairs
from qabot.training.ranking.plan import Check, Plan


class TopicWord(Matcher):
    def fit(self, splits: Splits, plan: Plan) -> list[Check]:
        from sklearn.linear_model import LogisticRegression

        self.idf = terms.idf_of(all_texts(splits.train))
        queries, replies = right_pairs(splits.train)
        features, taken_up = [], []
        for text, other in zip(queries + replies, replies + queries, strict=True):
            found, described = self._describe(text)
            features.append(described)
            taken_up += list(np.isin(found, terms.terms_of(other)) & (described[:, -1] == 0))
        self.weights, self.bias = np.zeros(features[0].shape[1]), np.zeros(1)
        if len(set(taken_up)) == 2:
            fitted = LogisticRegression(max_iter=300).fit(np.concatenate(features), taken_up)
            self.weights, self.bias = fitted.coef_[0], fitted.intercept_
        return []

    def topic_chances(self, text: str) -> dict[int, float]:
        found, described = self._describe(text)
        chances = 1 / (1 + np.exp(-(described @ self.weights + self.bias)))
        return dict(zip(found.tolist(), chances.tolist(), strict=True))

    def score(self, query: str, replies: Sequence[str]) -> np.ndarray:
        weighed = [self.topic_chances(text) for text in [query, *replies]]
        shared = sorted(set().union(*weighed))
        vectors = np.array([[chances.get(term, 0.0) for term in shared] for chances in weighed])
        return terms.cosines(vectors[0], vectors[1:])

    def _describe(self, text: str) -> tuple[np.ndarray, np.ndarray]:
        """The text's different terms, and the features of each, "is a stop word" last."""
        words, all_terms = terms.words_of(text), np.array(terms.terms_of(text), dtype=np.int64)
        found, first, times = np.unique(all_terms, return_index=True, return_counts=True)
        columns = [
            np.log(times),
            self.idf[found] / 5,
            first / max(1, len(words)),
            np.full(len(found), np.log1p(len(words))),
            [np.log(len(words[at])) for at in first],
            [words[at].isdigit() for at in first],
            [term in terms.STOP_COLUMNS for term in found],
        ]
        return found, np.array(columns, dtype=np.float64).T
