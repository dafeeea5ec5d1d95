"""The matching features of Ji, Lu and Li 2014 that need no model of their own."""

from collections.abc import Sequence
from difflib import SequenceMatcher

import numpy as np

from qabot.training.matchers.parts import terms
from qabot.training.matchers.parts.overlap import overlaps

SIMPLE_FEATURES = (
    "overlap",
    "content overlap",
    "idf overlap",
    "content idf overlap",
    "longest common run",
    "shared words",
    "shared share of reply",
    "shared idf sum",
    "shared idf mean",
    "reply words",
)


def simple_features(query: str, replies: Sequence[str], idf: np.ndarray) -> np.ndarray:
    """[replies, SIMPLE_FEATURES]"""
    asked = terms.terms_of(query)
    rows = []
    for reply in replies:
        offered = terms.terms_of(reply)
        runs = SequenceMatcher(None, offered, asked, autojunk=False)
        shared = list(set(asked) & set(offered) - terms.STOP_COLUMNS)
        weight = idf[shared].sum()
        rows.append(
            [
                runs.find_longest_match().size,
                len(shared),
                len(shared) / max(1, len(set(offered))),
                weight,
                weight / max(1, len(shared)),
                np.log1p(len(offered)),
            ]
        )
    return np.hstack([overlaps([query] * len(replies), replies, idf), rows])


def stored_question_similarity(
    query: str, replies: Sequence[str], stored: dict[str, list[str]], idf: np.ndarray
) -> np.ndarray:
    """For each reply, the best TF-IDF cosine of the query with a question it is known to answer."""
    questions = [stored.get(reply, []) for reply in replies]
    vectors = terms.weighted([query, *(text for texts in questions for text in texts)], idf)
    cosines = (vectors[1:] @ vectors[:1].T).toarray()[:, 0]
    best = np.zeros(len(replies))
    np.maximum.at(best, np.repeat(np.arange(len(replies)), list(map(len, questions))), cosines)
    return best
