"""An entry's probability: that the right entry is on the shortlist, times that this is it.

Both factors start from a shipped prior, fitted across many banks by `benchmarks.fit_prior`.
A bank's `Tuning` is how far its own evidence moves them.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from qabot.ranking.measures import SIGNALS

PRIOR_FILE = Path(__file__).with_name("prior.json")
CONTEXT = (
    "han",  # whether the query is in Han characters
    "depth",  # from 0, for one question an entry, to 1 for ten or more
    "multilingual",  # whether the encoder is
    "across",  # the share of the leading entry's questions that are in another script
    "length",  # the log of the query's number of tokens
    "unseen",  # the share of the query's wording that the bank has nowhere
    "crowding",  # how alike the bank's entries are
    "breadth",  # the log of the number of entries
)
CORRECTED = 2 * len(SIGNALS)  # of the presence features: the favourite's signals, and its leads


class Evidence(NamedTuple):
    """What is known about one query, as plain arrays."""

    signals: np.ndarray  # [entries, signals]
    leanings: np.ndarray  # [entries] added to the scores, for follow-ups and against doubts
    context: np.ndarray  # [len(CONTEXT)]
    # From the turn before, in log odds. They come after the presence, which judges words alone.
    pulls: np.ndarray | None = None  # [entries] on the shares
    lifts: np.ndarray | float = 0.0  # [entries] on the presence


@dataclass(frozen=True)
class Prior:
    ranking: np.ndarray  # [regimes, signals]
    hidden: np.ndarray  # [features, units]
    hidden_bias: np.ndarray
    output: np.ndarray  # [units]
    direct: np.ndarray  # [features]
    bias: np.ndarray

    def presence(self, features: np.ndarray) -> np.ndarray:
        """The log odds that the right entry is on the shortlist."""
        units = np.tanh(features.dot(self.hidden) + self.hidden_bias)
        return units.dot(self.output) + features.dot(self.direct) + self.bias


@cache
def shipped_prior() -> Prior:
    stored = json.loads(PRIOR_FILE.read_bytes())
    return Prior(**{name: np.array(values, np.float32) for name, values in stored.items()})


def regimes(context: np.ndarray) -> np.ndarray:
    """Signals count differently in Chinese, and once entries have many questions."""
    han, depth = context[:2].tolist()
    return np.array([1, han, depth, han * depth], np.float32)


def softmax(scores: np.ndarray) -> np.ndarray:
    weights = np.exp(scores - max(scores.tolist()))
    return weights / sum(weights.tolist())


def presence_features(evidence: Evidence, shares: np.ndarray) -> np.ndarray:
    """The favourite's signals, its lead on the other entries, and the query's context."""
    signals = evidence.signals[:, : len(SIGNALS)]
    best = shares.argmax()
    lead = signals[best] - np.add.reduce(signals) / len(signals)
    spread = np.array([shares[best], -shares.dot(np.log(shares + 1e-9))])
    return np.concatenate([signals[best], lead, evidence.context, spread])


@dataclass(frozen=True)
class Tuning:
    """What a bank's held-out questions, and any labelled ones, change about the prior."""

    weights: Mapping[str, float] = field(default_factory=dict)  # added to the prior's
    silenced: tuple[str, ...] = ()  # signals that the settings switch off
    slope: float = 1.0  # on the log odds of the presence
    shift: float = 0.0
    corrections: tuple[float, ...] = ()  # to those log odds, for each of the favourite's features
    threshold: float | None = None  # chosen for a wanted precision

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        tuples = {name: tuple(stored[name]) for name in ("silenced", "corrections")}
        return cls(**{**stored, **tuples})


class Model:
    def __init__(self, tuning: Tuning, names: tuple[str, ...], prior: Prior | None = None) -> None:
        self.tuning, self.names = tuning, names
        self.prior = prior or shipped_prior()
        self._weights = np.zeros((len(self.prior.ranking), len(names)), np.float32)
        self._weights[:, : len(SIGNALS)] = self.prior.ranking
        self._weights[0] += [tuning.weights.get(name, 0.0) for name in names]
        self._weights *= [name not in tuning.silenced for name in names]
        self.corrections = np.array(tuning.corrections or [0] * CORRECTED, np.float32)

    def scores(self, evidence: Evidence) -> np.ndarray:
        weights = regimes(evidence.context).dot(self._weights)
        return evidence.signals.dot(weights) + evidence.leanings

    def probabilities(self, evidence: Evidence) -> np.ndarray:
        scores = self.scores(evidence)
        shares = softmax(scores)
        odds = self.presence(presence_features(evidence, shares))
        if evidence.pulls is not None:
            shares = softmax(scores + evidence.pulls)
        return shares / (1 + np.exp(-odds - evidence.lifts))

    def presence(self, features: np.ndarray) -> np.ndarray:
        correction = features[..., :CORRECTED].dot(self.corrections)
        return self.tuning.slope * self.prior.presence(features) + self.tuning.shift + correction
