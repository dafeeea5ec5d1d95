"""The few entries worth a close look."""

from collections import defaultdict
from itertools import islice
from typing import NamedTuple

import numpy as np

from qabot.arrays import STEP
from qabot.bank import Bank
from qabot.index.index import Index, Recalled
from qabot.index.rows import ANSWER, QUESTION
from qabot.index.scope import Scope
from qabot.ranking.vote import vote_weights

# Tuned on the dev sets of `benchmarks.fit_prior`, for top-1 against time.
MOST_VOTERS = 32
MOST_ENTRIES = 6
FEWEST_VISIBLE = 3
FURTHEST_BEHIND = 0.5  # in promise: an entry's votes, plus its weighted nearness
MOST_QUESTIONS = 4
MOST_ANSWER_PARTS = 2
NEARNESS_WEIGHT = 2.0
# A hidden entry with a question this close to a visible entry's is the same entry for another
# region or context, and no rival to it.
TWIN_COSINE = 0.8


class Shortlist(NamedTuple):
    bank: Bank
    entries: list[int]  # numbers past the bank's own entries are decoys
    questions: list[list[int]]  # each entry's rows, the nearest first
    answer_parts: list[list[int]]
    votes: list[float]
    recalled: Recalled


def shortlist(
    bank: Bank, index: Index, recalled: Recalled, scope: Scope, wanted: list[int]
) -> Shortlist:
    """The entries with the most votes or the nearest rows, and those `wanted` in any case."""
    rows, owners = recalled.rows.tolist(), index.rows.entries.take(recalled.rows).tolist()
    kinds = index.rows.kinds.take(recalled.rows).tolist()
    asked = [at for at, kind in enumerate(kinds) if kind == QUESTION]
    twins = _twins(bank, index, recalled.rows, asked, scope)
    if twins:
        asked = [at for at in asked if owners[at] not in twins]
    voters = np.array(asked[:MOST_VOTERS], np.int64)
    among = index.similarities_among(recalled.rows.take(voters))
    weights = vote_weights(among, recalled.similarities.take(voters))

    votes: dict[int, float] = defaultdict(float)
    for at, weight in zip(asked, weights.tolist(), strict=False):
        votes[owners[at]] += weight
    nearness = dict(zip(owners[::-1], recalled.similarities[::-1].tolist(), strict=True))
    promise = {e: votes[e] + NEARNESS_WEIGHT * nearness[e] for e in nearness.keys() - twins}
    ranked = sorted(promise, key=promise.__getitem__, reverse=True)
    least = max(promise.values(), default=0) - FURTHEST_BEHIND
    contenders = [entry for entry in ranked[:MOST_ENTRIES] if promise[entry] > least]
    is_open = len(contenders) == MOST_ENTRIES
    visible = islice(filter(scope.visible.item, ranked), FEWEST_VISIBLE + is_open)
    wanted = [entry for entry in wanted if index.rows.of(entry, QUESTION)]
    entries = list(dict.fromkeys([*contenders, *visible, *wanted]))

    def nearest(kind: int, count: int) -> list[list[int]]:
        return [_fill(rows, index.rows.of(entry, kind), count) for entry in entries]

    return Shortlist(
        bank,
        entries,
        nearest(QUESTION, MOST_QUESTIONS),
        nearest(ANSWER, MOST_ANSWER_PARTS),
        [votes[entry] for entry in entries],
        recalled,
    )


def _fill(recalled: list[int], own: range, count: int) -> list[int]:
    """An entry's own rows: those that were recalled, the nearest first, then any others."""
    if len(own) < 2:
        return list(own)
    nearest = list(filter(own.__contains__, recalled))
    return list(dict.fromkeys([*nearest, *own[:count]]))[:count]


def _twins(bank: Bank, index: Index, rows: np.ndarray, asked: list[int], scope: Scope) -> set[int]:
    if scope.count == len(bank.entries):
        return set()
    rows = rows[asked]
    owners = index.rows.entries[rows]
    shown = scope.visible[owners]
    hidden = ~shown & (owners < len(bank.entries))
    if not hidden.any() or not shown.any():
        return set()
    vectors = index.encodings.vectors[index.rows.texts[rows]] * STEP
    closest = (vectors[hidden] @ vectors[shown].T).max(1)
    # Judged by the question nearest the query: entries may overlap in part and differ here.
    first = dict(zip(owners[hidden][::-1].tolist(), closest[::-1].tolist(), strict=True))
    return {entry for entry, cosine in first.items() if cosine >= TWIN_COSINE}
