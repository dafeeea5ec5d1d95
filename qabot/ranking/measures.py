"""Everything that is measured between a query and each shortlisted entry."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, islice
from math import log
from operator import add
from typing import Any

import numpy as np

from qabot.arrays import cosines_to
from qabot.index.index import Index
from qabot.index.rows import QUESTION
from qabot.query import Query
from qabot.ranking.late_interaction import token_matches
from qabot.ranking.poly import poly_scores
from qabot.ranking.shortlist import Shortlist
from qabot.ranking.signal import Signal

SIGNALS = (
    "neighbour-vote",
    "poly-encoder",
    "late-interaction",  # MaxSim, with each token weighed by its rarity and its norm
    "unmatched",  # how badly the query's worst-matched telling token fares
    "reverse",  # MaxSim from the entry's nearest question to the query
    "unasked",  # how badly that question's worst-matched telling token fares
    "nearest",  # the cosine to the entry's nearest question
    "answer",  # the cosine to the nearest part of its answer
    "centroid",
    "tightness",
    "wording",  # the TF-IDF cosine to its questions
    "answer-wording",
    "coverage",  # the share of the query's wording that the entry has anywhere
    "novelty",  # the log of how many of the query's telling words it lacks
    "size",  # the log of its number of questions
)
# An entry with no answer text to compare counts as having one this typical of its questions.
_ANSWER_STAND_IN = 0.9


@dataclass(frozen=True)
class PolyEncoder:
    codes: np.ndarray  # [codes, width]
    vectors: np.ndarray  # [entries, width], scaled so that the scores are logits

    SCALE = 16.0

    def scores(self, query: Query, entries: np.ndarray) -> np.ndarray:
        tokens = token_states(query.encoding.tokens, query.encoding.norms, len(query.encoding.ids))
        return poly_scores(np, self.codes, tokens, None, self.vectors.take(entries, 0)) / self.SCALE


def token_states(tokens: np.ndarray, norms: np.ndarray, count: Any) -> np.ndarray:
    """Tokens [..., t, d] at their own lengths, scaled so that the mean of the `count` is a unit."""
    total = norms[..., None, :] @ tokens
    return tokens * (norms[..., None] * count / np.sqrt(total @ total.mT))


def measure(
    query: Query, listed: Shortlist, index: Index, poly: PolyEncoder, plug_ins: Sequence[Signal]
) -> np.ndarray:
    """A row for each entry; a column for each of `SIGNALS`, then for each plug-in."""
    entries, space = np.array(listed.entries), index.space
    rows = list(map(add, listed.questions, listed.answer_parts))
    texts = index.rows.texts.take(list(chain(*rows)))
    nearest, answer = _cosines(query, listed, texts, index)
    columns = [
        listed.votes,
        poly.scores(query, entries),
        *token_matches(query.encoding, texts, [0, *accumulate(map(len, rows[:-1]))], index),
        nearest,
        answer,
        cosines_to(listed.recalled.vector, space.centroids, entries),
        space.tightness.take(entries),
        *index.lexicon.compare(listed.recalled.wording, entries),
        [log(len(index.rows.of(entry, QUESTION))) for entry in listed.entries],
        *(_standardised(plug_in.scores(query, listed)) for plug_in in plug_ins),
    ]
    return np.array(columns, np.float32).T


def _cosines(
    query: Query, listed: Shortlist, texts: np.ndarray, index: Index
) -> tuple[list[float], list[float]]:
    cosines = iter(cosines_to(query.encoding.vector, index.encodings.vectors, texts).tolist())
    nearest, answer = [], []
    for questions, answer_parts in zip(listed.questions, listed.answer_parts, strict=True):
        nearest.append(max(islice(cosines, len(questions))))
        stand_in = _ANSWER_STAND_IN * nearest[-1]
        answer.append(max(islice(cosines, len(answer_parts)), default=stand_in))
    return nearest, answer


def _standardised(scores: np.ndarray) -> np.ndarray:
    """A matcher's scores come on any scale, and it has no view on decoys."""
    scores = np.asarray(scores, np.float64)
    known = scores[np.isfinite(scores)]
    if len(known) < 2:
        return np.zeros(len(scores))
    standard = (scores - known.mean()) / max(float(known.std()), 1e-9)
    return np.nan_to_num(standard, nan=0, posinf=0, neginf=0) / 10
