"""Building what matches by spelling: postings, sketches and the vocabulary."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain

import numpy as np
from scipy import sparse

from qabot.arrays import offsets, spans, to_int8, unit
from qabot.index.lexical import MOST_POSTINGS, SKETCH_WIDTH, Lexicon, sketch_places, terms_of
from qabot.index.rows import ANSWER, QUESTION, Rows
from qabot.text.normalise import has_han
from qabot.text.spelling import FIRST_HAN, LAST_HAN, Vocabulary
from qabot.text.words import STOP_WORDS

# The usual BM25 settings. In texts this short a term counts once, however often it appears.
K1, B = 1.2, 0.75
CHUNK = 8192  # rows made dense at a time
# Sounds that many speakers, and so their keyboards, don't tell apart.
_BLURRED = (("zh", "z"), ("ch", "c"), ("sh", "s"), ("ng", "n"))


def build_lexicon(rows: Rows, row_words: list[list[str]]) -> tuple[Lexicon, np.ndarray]:
    """The lexicon, and each row's sketch."""
    terms, has = _occurrences(row_words, rows.kinds <= ANSWER)
    counts = np.bincount(has.indices, minlength=len(terms))
    idf = (np.log((len(row_words) + 1) / (np.append(counts, 0) + 1)) + 1).astype(np.float32)
    weighted = _unit_rows(has @ sparse.diags_array(idf[:-1]))

    buckets, signs = sketch_places(terms)
    hashing = sparse.csr_array(
        (signs, buckets, np.arange(len(terms) + 1)), (len(terms), SKETCH_WIDTH)
    )
    sketches = [
        to_int8(unit((weighted[at : at + CHUNK] @ hashing).toarray()))
        for at in range(0, len(row_words), CHUNK)
    ]
    lexicon = Lexicon(terms, idf, *_postings(has, idf), *_pairs(rows, weighted))
    return lexicon, np.concatenate(sketches)


def _occurrences(
    row_words: list[list[str]], used: np.ndarray
) -> tuple[np.ndarray, sparse.csr_array]:
    """The sorted terms, and which rows have each. A word is hashed once, however common."""
    row_words = [said if use else [] for said, use in zip(row_words, used.tolist(), strict=True)]
    numbers = {word: number for number, word in enumerate(dict.fromkeys(chain(*row_words)))}
    word_terms = [terms_of([word]) for word in numbers]
    terms, places = np.unique(np.fromiter(chain(*word_terms), np.int64), return_inverse=True)
    said = np.fromiter(map(numbers.__getitem__, chain(*row_words)), np.int64)
    has = _ones(said, row_words, len(numbers)) @ _ones(places, word_terms, len(terms))
    has.data[:] = 1
    return terms, has


def _ones(columns: np.ndarray, runs: list[list], width: int) -> sparse.csr_array:
    starts = offsets(list(map(len, runs)))
    return sparse.csr_array(
        (np.ones(len(columns), np.float32), columns, starts), (len(runs), width)
    )


def _unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    lengths = np.sqrt(matrix.power(2).sum(1))
    return (sparse.diags_array(1 / np.maximum(lengths, 1e-9)) @ matrix).tocsr()


def _postings(
    has: sparse.csr_array, idf: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    lengths = np.diff(has.indptr)
    shortest_first = lengths.argsort(kind="stable")  # where a term weighs most
    by_term = has[shortest_first].tocsc()
    kept = np.minimum(np.diff(by_term.indptr), MOST_POSTINGS).astype(np.int64)
    rows = shortest_first[by_term.indices[spans(by_term.indptr[:-1], kept)]]
    saturation = (K1 + 1) / (1 + K1 * (1 - B + B * lengths[rows] / lengths.mean()))
    weights = (idf[:-1].repeat(kept) - 1) * saturation
    return offsets(kept)[:-1], kept, rows.astype(np.int32), weights.astype(np.float32)


def _pairs(rows: Rows, weighted: sparse.csr_array) -> tuple[np.ndarray, np.ndarray]:
    def by_entry(kind: int) -> sparse.csr_array:
        own = np.flatnonzero(rows.kinds == kind)
        ones, shape = np.ones(len(own), np.float32), (rows.entry_count, len(rows.kinds))
        return _unit_rows(sparse.csr_array((ones, (rows.entries[own], own)), shape) @ weighted)

    # As the two parts of complex numbers, both weights land in one sorted pattern.
    both = (by_entry(QUESTION) + 1j * by_entry(ANSWER)).sorted_indices()
    entries = np.arange(rows.entry_count).repeat(np.diff(both.indptr))
    weights = np.stack([both.data.real, both.data.imag], 1).astype(np.float32)
    return entries * weighted.shape[1] + both.indices, weights


def build_vocabulary(
    row_words: Iterable[list[str]], chinese: bool, earlier: Vocabulary | None
) -> Vocabulary:
    counts = Counter(chain(chain.from_iterable(row_words), sorted(STOP_WORDS)))
    known = [word for word, _ in counts.most_common() if chinese or not has_han(word)]
    syllables = np.zeros(0, np.int16)
    if chinese:
        syllables = earlier.syllables if earlier and len(earlier.syllables) else _syllables()
    return Vocabulary(np.frombuffer("\n".join(known).encode(), np.uint8), syllables)


@cache
def _syllables() -> np.ndarray:
    from pypinyin import lazy_pinyin

    sounds = lazy_pinyin([chr(sign) for sign in range(FIRST_HAN, LAST_HAN + 1)])
    for sound, heard in _BLURRED:
        sounds = [syllable.replace(sound, heard) for syllable in sounds]
    return np.unique(sounds, return_inverse=True)[1].astype(np.int16)
