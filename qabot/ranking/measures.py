"""Everything that is measured between a query and each shortlisted entry."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import log
from typing import Any

import numpy as np

from qabot.arrays import STEP
from qabot.index.index import Index
from qabot.index.rows import QUESTION
from qabot.query import Query
from qabot.ranking.late_interaction import best_matches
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
        return poly_scores(np, self.codes, tokens, None, self.vectors[entries]) / self.SCALE


def token_states(tokens: np.ndarray, norms: np.ndarray, count: Any) -> np.ndarray:
    """Tokens [..., t, d] at their own lengths, scaled so that the mean of the `count` is a unit."""
    total = norms[..., None, :] @ tokens
    return tokens * (norms[..., None] * count / np.sqrt(total @ total.mT))


def measure(
    query: Query, listed: Shortlist, index: Index, poly: PolyEncoder, plug_ins: Sequence[Signal]
) -> np.ndarray:
    """A row for each entry; a column for each of `SIGNALS`, then for each plug-in."""
    entries, space = np.array(listed.entries), index.space
    nearest, answer = _cosines(query, listed, index)
    columns = [
        listed.votes,
        poly.scores(query, entries),
        *_token_matches(query, listed, index),
        nearest,
        answer,
        space.centroids[entries] @ (listed.recalled.vector * STEP),
        space.tightness[entries],
        *index.lexicon.compare(listed.recalled.wording, entries),
        [log(len(index.rows.of(entry, QUESTION))) for entry in listed.entries],
        *(_standardised(plug_in.scores(query, listed)) for plug_in in plug_ins),
    ]
    return np.array(columns, np.float32).T


def cosines_to(query: Query, rows: Sequence[int], index: Index) -> list[float]:
    vectors = index.encodings.vectors[index.rows.texts[rows]].astype(np.float32)
    return (vectors @ (query.encoding.vector * STEP)).tolist()


def _cosines(query: Query, listed: Shortlist, index: Index) -> tuple[list[float], list[float]]:
    groups = listed.questions + listed.answer_parts
    cosines = cosines_to(query, [row for group in groups for row in group], index)
    best, at = [], 0
    for group in groups:
        best.append(max(cosines[at : at + len(group)], default=None))
        at += len(group)
    nearest = [cosine or 0.0 for cosine in best[: len(listed.entries)]]
    return nearest, [
        _ANSWER_STAND_IN * near if said is None else said
        for near, said in zip(nearest, best[len(nearest) :], strict=True)
    ]


def _token_matches(query: Query, listed: Shortlist, index: Index) -> list[np.ndarray]:
    """MaxSim and its worst token, from the query to each entry and from its nearest question."""
    encodings = index.encodings
    tokens = query.encoding.tokens * STEP
    forward, backward, ids, norms = [], [], [np.array(query.encoding.ids)], [query.encoding.norms]
    for questions, answer_parts in zip(listed.questions, listed.answer_parts, strict=True):
        own = [encodings.span(index.rows.texts.item(row)) for row in questions + answer_parts]
        states = np.concatenate([encodings.tokens[span] for span in own], dtype=np.float32)
        ids.append(encodings.ids[own[0]])
        norms.append(encodings.norms[own[0]])
        forward.append(best_matches(np, tokens, states))
        backward.append(best_matches(np, states[: len(ids[-1])], tokens))

    count = len(forward)
    weights = index.space.token_weights(np.concatenate(ids), np.concatenate(norms))
    weights = np.concatenate([weights[: len(tokens)]] * (count - 1) + [weights])
    starts = [0, *accumulate(map(len, forward + backward[:-1]))]
    misses = (1 - np.concatenate(forward + backward)) * weights
    mean = 1 - np.add.reduceat(misses, starts) / np.add.reduceat(weights, starts)
    worst = np.maximum.reduceat(misses, starts) / np.maximum.reduceat(weights, starts)
    return [mean[:count], worst[:count], mean[count:], worst[count:]]


def _standardised(scores: np.ndarray) -> np.ndarray:
    """A matcher's scores come on any scale, and it has no view on decoys."""
    scores = np.asarray(scores, np.float64)
    known = scores[np.isfinite(scores)]
    if len(known) < 2:
        return np.zeros(len(scores))
    standard = (scores - known.mean()) / max(float(known.std()), 1e-9)
    return np.nan_to_num(standard, nan=0, posinf=0, neginf=0) / 10
