"""What a matcher is. Subclass it, and yours can be trained, compared and served like ours."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from qabot.training.ranking.examples import Example, Splits
from qabot.training.ranking.plan import Check, Plan


class Matcher(ABC):
    """Scores replies for a query; higher is better.

    `encoder` names the sentence-transformers model whose tokens and weights it may start from.
    """

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__()
        self.name, self.encoder = name, encoder

    @abstractmethod
    def score(self, query: str, replies: Sequence[str]) -> np.ndarray:
        """One score for each reply."""

    def score_examples(self, examples: Sequence[Example]) -> list[np.ndarray]:
        return [self.score(example.query, example.replies) for example in examples]

    def fit(self, splits: Splits, plan: Plan) -> list[Check]:
        """Learn from `splits.train`, choosing on `splits.dev`. Returns any learning curve."""
        return []

    def state(self) -> dict[str, Any]:
        """What was learnt, as arrays and JSON values. By default, every array attribute."""
        return {name: value for name, value in vars(self).items() if isinstance(value, np.ndarray)}

    def restore(self, state: Mapping[str, Any]) -> None:
        vars(self).update(state)
