"""Laying a bank's encoded passages out as an index."""

import numpy as np
from scipy import sparse
from xxhash import xxh3_64_intdigest

from qabot.arrays import STEP, offsets, spans, to_int8, unit
from qabot.bank import Bank
from qabot.building.embedding import embed
from qabot.building.lexicon import CHUNK, build_lexicon, build_vocabulary
from qabot.building.passages import Owner, background_of, owners_of
from qabot.encoder import Encoder
from qabot.index.dense import Graph
from qabot.index.encodings import Encodings
from qabot.index.index import Index, Space
from qabot.index.rows import KINDS, NOT_QUESTION, QUESTION, Rows
from qabot.text.normalise import has_han
from qabot.text.synonyms import Synonyms
from qabot.text.words import words

# Tuned on the dev sets of `benchmarks.fit_prior`.
WHITENING_RIDGE = 2.0
# A background question this near one of the bank's own is on the bank's subject after all.
ON_SUBJECT_COSINE = 0.5
_LEAST_CROWDING = 0.3


def index_bank(
    bank: Bank, encoder: Encoder, earlier: Index | None, *, refit: bool, threads: int | None = None
) -> Index:
    """Reuse `earlier`'s encodings and, unless refitting, its whitening and its graph."""
    owners = owners_of(bank)
    chinese = any(has_han(passage.text) for owner in owners for passage in owner.passages)
    background = background_of(bank, chinese)
    passages = (passage for owner in owners + background for passage in owner.passages)
    encodings = embed(passages, encoder, earlier.encodings if earlier else None, threads)
    places = {key: place for place, key in enumerate(encodings.keys.tolist())}
    owners += _off_subject(background, owners, encodings, places)

    rows = _rows(owners, places)
    row_words = [words(passage.text) for owner in owners for passage in owner.passages]
    lexicon, sketches = build_lexicon(rows, row_words)
    also_known = [words(term) for term in Synonyms(bank.synonyms).terms]
    vocabulary = build_vocabulary(
        row_words[: rows.bounds[len(bank.entries) * KINDS]] + also_known,
        chinese,
        earlier.vocabulary if earlier else None,
    )

    kept = None if refit else earlier
    whitening = kept.space.whitening if kept else _whitening(rows, encodings)
    space = _space(rows, encodings, whitening, sketches, len(bank.entries))
    return Index(encodings, rows, lexicon, space, vocabulary, _graph(rows, space, kept))


def question_means(rows: Rows, vectors: np.ndarray) -> np.ndarray:
    """For int8 vectors, one a row, the mean over each entry's questions."""
    asked = np.flatnonzero(rows.kinds == QUESTION)
    entries = rows.entries[asked]
    weights = (STEP / np.bincount(entries)[entries]).astype(np.float32)
    return sparse.csr_array((weights, (entries, asked)), (rows.entry_count, len(vectors))) @ vectors


def _off_subject(
    background: list[Owner], owners: list[Owner], encodings: Encodings, places: dict[int, int]
) -> list[Owner]:
    own = [places[p.key] for owner in owners for p in owner.passages if p.kind == QUESTION]
    decoys = encodings.vectors[[places[decoy.passages[0].key] for decoy in background]] * STEP**2
    chunks = (encodings.vectors[own[at : at + CHUNK]] for at in range(0, len(own), CHUNK))
    nearest = np.max([(chunk.astype(np.float32) @ decoys.T).max(0) for chunk in chunks], axis=0)
    return [d for d, cosine in zip(background, nearest, strict=True) if cosine < ON_SUBJECT_COSINE]


def _rows(owners: list[Owner], places: dict[int, int]) -> Rows:
    passages = [passage for owner in owners for passage in owner.passages]
    entries = np.arange(len(owners), dtype=np.int32).repeat([len(o.passages) for o in owners])
    kinds = np.array([passage.kind for passage in passages], np.int8)
    keys = [passage.key for passage in passages]
    names = np.array([xxh3_64_intdigest(owner.name.encode()) for owner in owners], np.uint64)
    labels = names[entries] ^ np.array(keys, np.uint64)
    searched = np.flatnonzero(kinds != NOT_QUESTION)
    labelled = searched[labels[searched].argsort()]
    exact_keys = np.array([key for passage in passages for key in passage.exact_keys], np.uint64)
    exact_rows = np.arange(len(passages)).repeat([len(p.exact_keys) for p in passages])
    by_key = exact_keys.argsort(kind="stable")
    asked = kinds == QUESTION
    in_han = np.bincount(entries, asked & [has_han(p.text) for p in passages], len(owners))
    return Rows(
        bounds=offsets(np.bincount(entries * KINDS + kinds, minlength=len(owners) * KINDS)),
        entries=entries,
        kinds=kinds,
        texts=np.array([places[key] for key in keys], np.int32),
        places=np.array([passage.place for passage in passages], np.int32),
        han_share=in_han / np.maximum(np.bincount(entries, asked, len(owners)), 1),
        labels=labels[labelled],
        labelled=labelled,
        exact_keys=exact_keys[by_key],
        exact_rows=exact_rows[by_key],
    )


def _whitening(rows: Rows, encodings: Encodings) -> np.ndarray:
    """Shrinks the directions in which an entry's own questions differ from each other."""
    vectors = encodings.vectors[rows.texts]
    asked = np.flatnonzero(rows.kinds == QUESTION)
    spread = vectors[asked] * STEP
    spread -= question_means(rows, vectors)[rows.entries[asked]]
    covariance = spread.T @ spread
    if (mean_variance := np.trace(covariance) / len(covariance)) < 1e-8:
        return np.eye(len(covariance), dtype=np.float32)
    variances, directions = np.linalg.eigh(covariance / mean_variance)
    return ((directions / np.sqrt(variances + WHITENING_RIDGE)) @ directions.T).astype(np.float32)


def _space(
    rows: Rows, encodings: Encodings, whitening: np.ndarray, sketches: np.ndarray, count: int
) -> Space:
    chunks = (
        encodings.vectors[rows.texts[at : at + CHUNK]] for at in range(0, len(sketches), CHUNK)
    )
    vectors = np.concatenate([to_int8(unit(c.astype(np.float32) @ whitening)) for c in chunks])
    means = question_means(rows, vectors)
    return Space(
        whitening,
        np.concatenate([vectors, sketches], axis=1),
        to_int8(unit(means)),
        np.linalg.norm(means, axis=1),
        _crowding(question_means(rows, encodings.vectors[rows.texts])[:count]),
        *_token_idf(rows, encodings),
    )


def _crowding(means: np.ndarray) -> np.ndarray:
    centroids = unit(means)
    sample = np.arange(0, len(means), len(means) // 200 + 1)
    cosines = centroids[sample] @ centroids.T
    cosines[np.arange(len(sample)), sample] = _LEAST_CROWDING
    return np.array(np.median(cosines.max(1)))


def _token_idf(rows: Rows, encodings: Encodings) -> tuple[np.ndarray, np.ndarray]:
    lengths = np.diff(encodings.starts)[rows.texts]
    ids = encodings.ids[spans(encodings.starts[rows.texts], lengths)]
    has = sparse.csc_array((np.ones(len(ids), np.float32), (rows.entries.repeat(lengths), ids)))
    counts = np.diff(has.indptr)
    used = np.flatnonzero(counts)
    idf = np.log((rows.entry_count + 1) / (np.append(counts[used], 0) + 0.5))
    return used, idf.astype(np.float32)


def _graph(rows: Rows, space: Space, earlier: Index | None) -> Graph:
    dimension = len(space.whitening)
    graph = earlier.graph.copy() if earlier else Graph.empty(dimension)
    before = earlier.rows.labels if earlier else rows.labels[:0]
    new = np.isin(rows.labels, before, invert=True)
    vectors = space.points[rows.labelled[new], :dimension] * STEP
    graph.edit(np.setdiff1d(before, rows.labels), rows.labels[new], vectors)
    return graph
