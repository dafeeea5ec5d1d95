"""The translation language model. Xue, Jeon and Croft 2008, "Retrieval Models for Question and
Answer Archives", with IBM Model 1's word translation probabilities.

A reply is scored by the chance that it gives rise to each word of the query: as itself, as the
translation of one of the reply's words, or out of the collection at large.
"""

from collections.abc import Sequence

import numpy as np

from qabot.training.matchers.base import Matcher
from qabot.training.matchers.parts import terms
from qabot.training.ranking.examples import Splits, all_texts, right_pairs
from qabot.training.ranking.plan import Check, Plan

COLLECTION_SHARE = 0.5
TRANSLATED_SHARE = 0.3
EM_STEPS = 5
LEAST_CHANCE = 1e-3


class WordTranslation(Matcher):
    def fit(self, splits: Splits, plan: Plan) -> list[Check]:
        self.cells, self.chances = model_one(*right_pairs(splits.train))
        totals = terms.counts(all_texts(splits.train)).sum(axis=0)
        self.collection = (totals + 0.5) / (totals.sum() + 0.5 * np.count_nonzero(totals) + 1)
        return []

    def translations(self, asked: np.ndarray, offered: np.ndarray) -> np.ndarray:
        """P(query term | reply term): [asked, offered]."""
        cells = _cells(asked, offered)
        at = np.searchsorted(self.cells, cells).clip(max=len(self.cells) - 1)
        return np.where(self.cells[at] == cells, self.chances[at], 0)

    def score(self, query: str, replies: Sequence[str]) -> np.ndarray:
        asked = np.array(terms.terms_of(query), dtype=np.int64)
        counts = terms.counts(replies)
        offered = np.unique(counts.indices)
        in_reply = counts[:, offered].toarray() / np.maximum(counts.sum(axis=1), 1)[:, None]
        translate = (1 - TRANSLATED_SHARE) * (asked[:, None] == offered)
        translate += TRANSLATED_SHARE * self.translations(asked, offered)
        from_reply = (1 - COLLECTION_SHARE) * in_reply @ translate.T
        from_collection = COLLECTION_SHARE * self.collection[asked]
        # Against the collection alone, and per word, so that scores compare across queries.
        return np.log1p(from_reply / from_collection).sum(axis=1) / max(1, len(asked))


def model_one(queries: Sequence[str], replies: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """The sorted (query term, reply term) cells worth keeping, and the chance in each."""
    # Every reply also holds the null word, which explains what nothing else does.
    null = terms.column("")
    grids = [
        _cells(np.unique([null, *terms.terms_of(q)]), np.unique([null, *terms.terms_of(r)]))
        for q, r in zip(queries, replies, strict=True)
    ]
    cells, cell_of = np.unique(np.concatenate(grids, axis=None), return_inverse=True)
    widths = np.concatenate([np.full(len(grid), grid.shape[1]) for grid in grids])
    query_word = np.repeat(np.arange(len(widths)), widths)
    reply_term = cells % terms.COLUMNS
    chances = np.ones(len(cells))
    for _ in range(EM_STEPS):
        links = chances[cell_of]
        expected = np.bincount(cell_of, links / np.bincount(query_word, links)[query_word])
        chances = expected / np.bincount(reply_term, expected)[reply_term]
    kept = chances >= min(LEAST_CHANCE, chances.max())
    return cells[kept], chances[kept].astype(np.float32)


def _cells(asked: np.ndarray, offered: np.ndarray) -> np.ndarray:
    return asked.astype(np.int64)[:, None] * terms.COLUMNS + offered
