"""The few entries worth a close look."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from qabot.arrays import STEP
from qabot.bank import Bank
from qabot.index.index import Index, Recalled
from qabot.index.rows import ANSWER, QUESTION
from qabot.index.scope import Scope
from qabot.ranking.vote import vote_weights

# Tuned on the dev sets of `benchmarks.fit_prior`, for top-1 against time.
MOST_ENTRIES = 5
FEWEST_VISIBLE = 4
MOST_QUESTIONS = 7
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
    owners = index.rows.entries[recalled.rows]
    is_question = index.rows.kinds[recalled.rows] == QUESTION
    voting = is_question
    twins = _twins(bank, index, recalled.rows[voting], owners[voting], scope)
    if twins:
        voting = voting & np.isin(owners, list(twins), invert=True)
    weights = vote_weights(recalled.points[voting], recalled.similarities[voting])

    votes: dict[int, float] = defaultdict(float)
    questions: dict[int, list[int]] = defaultdict(list)
    for row, entry, weight in zip(
        recalled.rows[voting].tolist(), owners[voting].tolist(), weights.tolist(), strict=True
    ):
        votes[entry] += weight
        questions[entry].append(row)
    nearness = dict(zip(owners[::-1].tolist(), recalled.similarities[::-1].tolist(), strict=True))
    ranked = sorted(
        nearness.keys() - twins, key=lambda e: -votes[e] - NEARNESS_WEIGHT * nearness[e]
    )
    visible = [entry for entry in ranked[:20] if scope.visible[entry]] or [
        entry for entry in ranked if scope.visible[entry]
    ]
    wanted = [entry for entry in wanted if index.rows.of(entry, QUESTION)]
    entries = list(dict.fromkeys([*ranked[:MOST_ENTRIES], *visible[:FEWEST_VISIBLE], *wanted]))

    said = recalled.rows[~is_question].tolist()
    return Shortlist(
        bank,
        entries,
        [_fill(questions[e], index.rows.of(e, QUESTION), MOST_QUESTIONS) for e in entries],
        [
            _fill([row for row in said if row in own], own, MOST_ANSWER_PARTS)
            for own in [index.rows.of(entry, ANSWER) for entry in entries]
        ],
        [votes[entry] for entry in entries],
        recalled,
    )


def _fill(nearest: list[int], own: range, count: int) -> list[int]:
    if len(nearest) >= min(count, len(own)):
        return nearest[:count]
    return list(dict.fromkeys([*nearest, *own[:count]]))[:count]


def _twins(
    bank: Bank, index: Index, rows: np.ndarray, owners: np.ndarray, scope: Scope
) -> set[int]:
    if scope.count == len(bank.entries):
        return set()
    shown = scope.visible[owners]
    hidden = ~shown & (owners < len(bank.entries))
    if not hidden.any() or not shown.any():
        return set()
    vectors = index.encodings.vectors[index.rows.texts[rows]] * STEP
    closest = (vectors[hidden] @ vectors[shown].T).max(1)
    # Judged by the question nearest the query: entries may overlap in part and differ here.
    first = dict(zip(owners[hidden][::-1].tolist(), closest[::-1].tolist(), strict=True))
    return {entry for entry, cosine in first.items() if cosine >= TWIN_COSINE}
