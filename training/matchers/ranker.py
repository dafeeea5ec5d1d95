"""Learning to rank. Ji, Lu and Li 2014, "An Information Retrieval Approach to Short Text
Conversation": many matching features, and a ranker over them.

The scorers learn on train and the ranker on dev, since a scorer flatters what it has seen. It
starts linear, as in the paper, and LightGBM's trees learn what the line leaves over.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import lightgbm
import numpy as np

from qabot.errors import QabotError
from qabot.training.matchers import WITH, create
from qabot.training.matchers.base import Matcher
from qabot.training.matchers.parts import terms
from qabot.training.ranking.examples import Example, Splits, all_texts, contested, right_pairs
from qabot.training.ranking.features import simple_features, stored_question_similarity
from qabot.training.ranking.plan import Check, Loss, Plan

PAPER_SCORERS = ("tfidf", "bm25", "pls", "wtm", "deepmatch", "topic-word")
OBJECTIVES: dict[Loss, str] = {
    "pointwise": "binary",
    "pairwise": "lambdarank",
    "listwise": "rank_xendcg",
}
FOLDS, MOST_TREES, MOST_PAIRS = 5, 200, 200
# Chosen on folds of the WikiQA and TREC-QA dev splits, where trees alone lost 2 to 4 points of
# MAP and a line that shrank all features alike lost up to 4 to the best feature by itself.
LINE_FREEDOM, BEST_FEATURE_GAIN = 0.02, 10.0
TREES = {
    "num_leaves": 4,
    "learning_rate": 0.05,
    "feature_fraction": 0.6,
    "extra_trees": True,
    "lambda_l2": 5,
}
QUIET = {"verbose": -1, "num_threads": 1, "deterministic": True}


class Ranker(Matcher):
    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.scorers: dict[str, Matcher] = {}
        self.stored: dict[str, list[str]] = {}

    def fit(self, splits: Splits, plan: Plan) -> list[Check]:
        if len(contested(splits.dev)) < FOLDS:
            raise QabotError(
                f"The ranker learns on held-out questions, and needs at least {FOLDS}. "
                "Add more questions, or train a single matcher."
            )
        names = dict.fromkeys([*PAPER_SCORERS, *self.name.split(WITH)[1:]])
        # The loss is the ranker's; the time is shared among the scorers that were asked for.
        shared = replace(plan, loss=None, seconds=plan.seconds / (1 + self.name.count(WITH)))
        curve = []
        for name in names:
            scorer = self.scorers[name] = create(name, self.encoder, plan.seed)
            curve += [replace(check, player=name) for check in scorer.fit(splits, shared) or ()]
        self.idf = terms.idf_of(all_texts(splits.train))
        for query, reply in zip(*right_pairs(splits.train), strict=True):
            self.stored.setdefault(reply, []).append(query)
        self._combine(contested(splits.dev), plan)
        return curve

    def features(self, example: Example, scores: Sequence[np.ndarray]) -> np.ndarray:
        """[replies, features], each less its mean: only differences within a list can rank it."""
        query, replies = example.query, example.replies
        stored = stored_question_similarity(query, replies, self.stored, self.idf)
        columns = np.column_stack([*scores, stored, simple_features(query, replies, self.idf)])
        return columns - columns.mean(axis=0)

    def score(self, query: str, replies: Sequence[str]) -> np.ndarray:
        scores = [scorer.score(query, replies) for scorer in self.scorers.values()]
        return self._rank(self.features(Example(query, tuple(replies), ()), scores))

    def score_examples(self, examples: Sequence[Example]) -> list[np.ndarray]:
        return [self._rank(features) for features in self._features_of(examples)]

    def state(self) -> dict[str, Any]:
        state = super().state() | {
            "scorers": list(self.scorers),
            "stored": self.stored,
            "trees": self.trees.model_to_string(),
        }
        for name, scorer in self.scorers.items():
            state |= {f"{name}/{key}": value for key, value in scorer.state().items()}
        return state

    def restore(self, state: Mapping[str, Any]) -> None:
        self.idf, self.line, self.stored = state["idf"], state["line"], state["stored"]
        self.trees = lightgbm.Booster(model_str=state["trees"])
        for name in state["scorers"]:
            own = [key for key in state if key.startswith(f"{name}/")]
            self.scorers[name] = create(name, self.encoder)
            self.scorers[name].restore({key.partition("/")[2]: state[key] for key in own})

    def _rank(self, features: np.ndarray) -> np.ndarray:
        return features @ self.line + self.trees.predict(features, raw_score=True, num_threads=1)

    def _features_of(self, examples: Sequence[Example]) -> list[np.ndarray]:
        scored = [scorer.score_examples(examples) for scorer in self.scorers.values()]
        return [
            self.features(example, scores)
            for example, *scores in zip(examples, *scored, strict=True)
        ]

    def _combine(self, examples: Sequence[Example], plan: Plan) -> None:
        lists, labels = self._features_of(examples), [np.array(e.labels) for e in examples]
        self.line = _fit_line(lists, labels)
        loss = plan.loss or "pairwise"
        features, grades = np.concatenate(lists), np.concatenate(labels)
        start = features @ self.line
        if loss == "pointwise":
            grades = grades > 0
            start += np.log(grades.mean() / (1 - grades.mean()))
        data = lightgbm.Dataset(
            features, grades, group=list(map(len, lists)), init_score=start, params=QUIET
        )
        options = (
            {"objective": OBJECTIVES[loss], "metric": "ndcg", "eval_at": 5, "seed": plan.seed}
            | TREES
            | QUIET
        )
        owner = np.repeat(np.arange(len(lists)), list(map(len, lists))) % FOLDS
        folds = [(np.flatnonzero(owner != n), np.flatnonzero(owner == n)) for n in range(FOLDS)]
        tried = lightgbm.cv(options, data, MOST_TREES, folds=folds)
        gains, spreads = (np.array(tried[f"valid ndcg@5-{what}"]) for what in ("mean", "stdv"))
        # The fewest trees that come within a standard error of the best.
        enough = gains >= gains.max() - spreads[gains.argmax()] / np.sqrt(FOLDS)
        self.trees = lightgbm.train(options, data, int(enough.argmax()) + 1)


def _fit_line(lists: Sequence[np.ndarray], labels: Sequence[np.ndarray]) -> np.ndarray:
    """Logistic regression on better minus worse, holding back all but the best single feature."""
    from sklearn.linear_model import LogisticRegression

    gaps = []
    for features, grades in zip(lists, labels, strict=True):
        better, worse = np.nonzero(grades[:, None] > grades)
        step = 1 + len(better) // MOST_PAIRS
        gaps.append(features[better[::step]] - features[worse[::step]])
    weights = np.concatenate([np.full(len(gap), 1 / len(gap)) for gap in gaps])
    differences = np.concatenate(gaps)
    scales = 1 / np.maximum(np.concatenate(lists).std(axis=0), 1e-6)
    scales[(weights @ np.sign(differences)).argmax()] *= BEST_FEATURE_GAIN
    both_ways = np.concatenate([differences, -differences]) * scales
    truth = np.arange(len(both_ways)) < len(differences)
    fitted = LogisticRegression(C=LINE_FREEDOM, fit_intercept=False, max_iter=300)
    return fitted.fit(both_ways, truth, np.tile(weights, 2)).coef_[0] * scales
