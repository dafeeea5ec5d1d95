"""Words as columns of a sparse matrix.

Columns are hashed, so there is no vocabulary to keep and a word never seen in training still
matches itself.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
import xxhash
from scipy import sparse

from qabot.text.normalise import normalise
from qabot.text.words import STOP_WORDS, words

COLUMNS = 2**18
MOST_WORDS = 200
CACHED_TEXTS = 2**16


def column(term: str, columns: int = COLUMNS) -> int:
    return xxhash.xxh3_64_intdigest(term.encode()) % columns


STOP_COLUMNS = frozenset(map(column, STOP_WORDS))


@lru_cache(CACHED_TEXTS)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(words(normalise(text))[:MOST_WORDS])


@lru_cache(CACHED_TEXTS)
def terms_of(text: str) -> tuple[int, ...]:
    return tuple(map(column, words_of(text)))


def counts(texts: Sequence[str]) -> sparse.csr_array:
    """How often each text has each term: [texts, COLUMNS]."""
    terms = [terms_of(text) for text in texts]
    starts = np.cumsum([0, *map(len, terms)], dtype=np.int32)
    flat = np.array([term for row in terms for term in row], dtype=np.int32)
    matrix = sparse.csr_array((np.ones(len(flat), np.float32), flat, starts), (len(texts), COLUMNS))
    matrix.sum_duplicates()
    return matrix


def inverse_frequencies(documents: Sequence[Iterable[int]], size: int = COLUMNS) -> np.ndarray:
    """BM25's IDF of each of `size` terms."""
    holding = np.bincount([term for terms in documents for term in set(terms)], minlength=size)
    return np.log1p((len(documents) - holding + 0.5) / (holding + 0.5)).astype(np.float32)


def idf_of(texts: Sequence[str]) -> np.ndarray:
    return inverse_frequencies([terms_of(text) for text in texts])


def weighted(texts: Sequence[str], weights: np.ndarray) -> sparse.csr_array:
    """Unit vectors of each term's count times its weight."""
    matrix = counts(texts)
    matrix.data *= weights[matrix.indices]
    lengths = np.sqrt((matrix * matrix).sum(axis=1))
    matrix.data /= np.repeat(lengths, np.diff(matrix.indptr))
    return matrix


def commonest(texts: Sequence[str], most: int) -> np.ndarray:
    """The columns of the commonest terms other than stop words, for models too wide for all."""
    totals = counts(texts).sum(axis=0)
    # Kept, though last, so that a set of nothing but stop words still has columns.
    totals[list(STOP_COLUMNS)] = np.minimum(totals[list(STOP_COLUMNS)], 0.5)
    return np.sort(np.argsort(-totals, kind="stable")[: min(most, np.count_nonzero(totals))])


def cosines(query: np.ndarray, replies: np.ndarray) -> np.ndarray:
    lengths = np.linalg.norm(replies, axis=1) * np.linalg.norm(query)
    return replies @ query / np.maximum(lengths, 1e-12)
