"""The index's rows: every question, part of an answer and `not_questions` line, entry by entry.

Entries are numbered as in the bank. After them come decoys, one for each out-of-scope or
background question: they compete like any entry, and are never shown.
"""

from dataclasses import dataclass

import numpy as np
from xxhash import xxh3_64_intdigest

from qabot.text.normalise import without_punctuation

QUESTION, ANSWER, NOT_QUESTION = range(3)
KINDS = 3


def key_of(normalised: str) -> int:
    return xxh3_64_intdigest(without_punctuation(normalised).encode())


@dataclass(frozen=True)
class Rows:
    bounds: np.ndarray  # [entries * KINDS + 1] where each entry's rows of each kind start
    entries: np.ndarray  # [rows]
    kinds: np.ndarray  # [rows]
    texts: np.ndarray  # [rows] the place in `Encodings`
    places: np.ndarray  # [rows] for a question, its place in the entry's list
    han_share: np.ndarray  # [entries] the share of the questions that are in Han characters
    labels: np.ndarray  # [rows] names that outlast edits, for hnswlib; in sorted order
    labelled: np.ndarray  # [rows] the row that has each label
    exact_keys: np.ndarray  # [questions] from `key_of`, in sorted order
    exact_rows: np.ndarray  # [questions] the row that has each key

    @property
    def entry_count(self) -> int:
        return len(self.bounds) // KINDS

    def of(self, entry: int, kind: int) -> range:
        at = entry * KINDS + kind
        return range(self.bounds.item(at), self.bounds.item(at + 1))

    def exactly(self, key: int) -> list[int]:
        wanted = np.uint64(key)
        first = self.exact_keys.searchsorted(wanted)
        if first == len(self.exact_keys) or self.exact_keys[first] != wanted:
            return []
        return self.exact_rows[first : self.exact_keys.searchsorted(wanted, "right")].tolist()
