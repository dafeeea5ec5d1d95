"""Ranking metrics, defined as trec_eval defines them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from qabot.training.ranking.examples import Example


@dataclass(frozen=True, slots=True)
class Metrics:
    """Means over questions. One with no right candidate scores 0 on all of them."""

    map: float
    mrr: float
    ndcg: float
    dcg: float
    top1: float


def measure(examples: Sequence[Example], scores: Sequence[np.ndarray], k: int = 5) -> Metrics:
    # Files often list the right candidate first, so a tie must not be settled by position.
    chance = np.random.default_rng(0)
    rows = []
    for example, scored in zip(examples, scores, strict=True):
        order = np.lexsort((chance.random(len(scored)), -np.asarray(scored)))
        rows.append(_measure_one(np.asarray(example.labels)[order], k))
    return Metrics(*np.mean(rows, axis=0).tolist())


def _measure_one(ranked_labels: np.ndarray, k: int) -> tuple[float, ...]:
    ranks = np.flatnonzero(ranked_labels) + 1
    if not len(ranks):
        return (0.0,) * 5
    precisions = np.arange(1, len(ranks) + 1) / ranks
    gain, ideal = _dcg(ranked_labels[:k]), _dcg(np.sort(ranked_labels)[::-1][:k])
    return precisions.mean(), 1 / ranks[0], gain / ideal, gain, float(ranks[0] == 1)


def _dcg(gains: np.ndarray) -> float:
    return float((gains / np.log2(np.arange(len(gains)) + 2)).sum())
