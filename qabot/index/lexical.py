"""Matching by spelling: BM25 recall and TF-IDF over words and their character n-grams."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np

from qabot.arrays import find, spans
from qabot.text.normalise import has_han
from qabot.text.words import STOP_WORDS

# A row's TF-IDF vector is hashed into this many signed buckets, so that the neighbour vote can
# compare fifty rows with each other in one small matrix product.
SKETCH_WIDTH = 1 << 9
# A term lists only the rows where it weighs most, so recall costs the same in any size of bank.
MOST_POSTINGS = 48
_LONGEST_WORD = 32
_SIGNS = np.array([-1, 1], np.float32)


def terms_of(words: list[str]) -> list[int]:
    """Hashes of the words, and of their letter trigrams or Han characters.

    The hash is odd for a telling word, one that is not a stop word, and even for all else.
    """
    return list(set().union(*map(_terms_of_word, words)))


@lru_cache(maxsize=20_000)
def _terms_of_word(word: str) -> tuple[int, ...]:
    padded = f" {word[:_LONGEST_WORD]} "
    grams = word if has_han(word) else [padded[at : at + 3] for at in range(len(padded) - 2)]
    whole, *parts = (crc32(term.encode()) & ~1 for term in (f"={word}", *grams))
    return whole | (word not in STOP_WORDS), *parts


def sketch_places(terms: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each term's bucket, and its sign there."""
    return terms >> 1 & SKETCH_WIDTH - 1, _SIGNS.take(terms >> 31)


class Wording(NamedTuple):
    """A query's terms, weighed."""

    known: np.ndarray  # places in `Lexicon.terms` of those that the bank has
    weights: np.ndarray  # their share of a unit vector, in which unseen terms count too
    sketch: np.ndarray
    is_telling: np.ndarray  # for each known term
    telling_words: float  # known or not


@dataclass(frozen=True)
class Lexicon:
    terms: np.ndarray  # [terms] sorted
    idf: np.ndarray  # [terms + 1] the last is for unseen terms
    starts: np.ndarray  # [terms] where each term's postings start
    lengths: np.ndarray  # [terms]
    posted_rows: np.ndarray  # [postings]
    posted_weights: np.ndarray  # [postings] BM25
    pairs: np.ndarray  # [pairs] entry * terms + term, sorted
    pair_weights: np.ndarray  # [pairs, 2] the term's weight in the entry's questions, and answer

    def weigh(self, terms: np.ndarray) -> Wording:
        places, is_known = find(self.terms, terms)
        weights = self.idf.take(np.where(is_known, places, -1))
        weights /= max(float(weights.dot(weights)), 1e-9) ** 0.5
        buckets, signs = sketch_places(terms)
        sketch = np.bincount(buckets, weights * signs, SKETCH_WIDTH).astype(np.float32)
        (known,), telling = is_known.nonzero(), (terms & 1).astype(np.float32)
        return Wording(
            places.take(known),
            weights.take(known),
            sketch,
            telling.take(known),
            telling.dot(telling),
        )

    def rows_with(self, word: str) -> int:
        """How many rows have the word, up to `MOST_POSTINGS`."""
        places, is_known = find(self.terms, np.array(_terms_of_word(word)[:1]))
        return self.lengths.item(places[0]) if is_known[0] else 0

    def search(self, wording: Wording, count: int) -> list[int]:
        """The rows with the highest BM25."""
        postings = spans(self.starts.take(wording.known), self.lengths.take(wording.known))
        if not len(postings):
            return []
        rows = self.posted_rows.take(postings).astype(np.int64)
        # Summing in a table of fixed size is quicker than sorting; rows seldom share a slot.
        slots = rows & 4095
        totals = np.bincount(slots, self.posted_weights.take(postings))
        holders = np.empty(len(totals), rows.dtype)
        holders.put(slots, rows)
        (used,) = (totals > 0).nonzero()
        best = totals.take(used).argpartition(-min(count, len(used)))[-count:]
        return holders.take(used.take(best)).tolist()

    def compare(self, wording: Wording, entries: np.ndarray) -> list[np.ndarray]:
        """By entry: the cosine to its questions, to its answer, share covered, words lacking."""
        places, shared = find(self.pairs, entries[:, None] * len(self.terms) + wording.known)
        shared, weights = shared.astype(np.float32), wording.weights
        both = self.pair_weights.take(places, 0)
        return [
            (both[..., 0] * shared).dot(weights),
            (both[..., 1] * shared).dot(weights),
            shared.dot(weights * weights),
            np.log(1 + wording.telling_words - shared.dot(wording.is_telling)),
        ]
