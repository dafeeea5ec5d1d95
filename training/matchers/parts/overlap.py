"""The word overlap features that Yu 2014 and Severyn 2015 set beside their networks."""

from collections.abc import Sequence

import numpy as np

from qabot.training.matchers.parts.terms import STOP_COLUMNS, terms_of

OVERLAP_FEATURES = 4


def overlaps(queries: Sequence[str], replies: Sequence[str], idf: np.ndarray) -> np.ndarray:
    """The share of the query's words in the reply: [pairs, 4].

    Plain and weighted by IDF, each with and without stop words.
    """
    features = np.zeros((len(queries), OVERLAP_FEATURES), np.float32)
    for row, query, reply in zip(features, queries, replies, strict=True):
        asked, offered = set(terms_of(query)), set(terms_of(reply))
        for at, terms in enumerate([asked, asked - STOP_COLUMNS]):
            if shared := terms & offered:
                row[at] = len(shared) / len(terms)
                row[at + 2] = idf[list(shared)].sum() / idf[list(terms)].sum()
    return features
