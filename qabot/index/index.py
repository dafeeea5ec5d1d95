"""Recall: the rows near a query, by meaning and by spelling."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from qabot.arrays import STEP, cosines_to, load_arrays, save_arrays
from qabot.index.dense import Graph
from qabot.index.encodings import Encodings
from qabot.index.lexical import Lexicon, Wording
from qabot.index.rows import QUESTION, Rows
from qabot.index.scope import Scope
from qabot.query import Query
from qabot.text.spelling import Vocabulary

# Tuned on the dev sets of `benchmarks.fit_prior`, for top-1 against time.
BY_MEANING = 30
BY_SPELLING = 14
MEANING_SHARE = 0.7
# One large entry can fill the nearest rows, so the search goes on until it has this many.
FEWEST_ENTRIES = 3
_FURTHEST = 600
_EXACT_BELOW = 4000  # rows


@dataclass(frozen=True)
class Space:
    """Where rows are compared: sentence vectors, whitened, beside their lexical sketches."""

    whitening: np.ndarray  # [dimension, dimension] shrinks what varies within an entry
    points: np.ndarray  # [rows, dimension + SKETCH_WIDTH] int8, each half of unit length
    centroids: np.ndarray  # [entries, dimension] int8, the direction of each entry's questions
    tightness: np.ndarray  # [entries] the length of their mean
    crowding: np.ndarray  # [] the usual cosine from an entry to the entry most like it
    token_ids: np.ndarray  # [tokens] sorted
    token_idf: np.ndarray  # [tokens + 1] by entries; the last is for unseen tokens

    def token_weights(self, ids: np.ndarray, norms: np.ndarray) -> np.ndarray:
        return self._idf_by_id.take(ids, mode="clip") * np.sqrt(norms)

    @cached_property
    def _idf_by_id(self) -> np.ndarray:
        idf = np.full(self.token_ids[-1] + 2, self.token_idf[-1])
        idf[self.token_ids] = self.token_idf[:-1]
        return idf


class Recalled(NamedTuple):
    """Rows, the nearest first."""

    rows: np.ndarray
    similarities: np.ndarray
    vector: np.ndarray  # the query's, whitened
    wording: Wording


@dataclass(frozen=True)
class Index:
    encodings: Encodings
    rows: Rows
    lexicon: Lexicon
    space: Space
    vocabulary: Vocabulary
    graph: Graph

    @classmethod
    def load(cls, folder: Path) -> Self:
        space = load_arrays(folder, Space)
        return cls(
            load_arrays(folder, Encodings),
            load_arrays(folder, Rows),
            load_arrays(folder, Lexicon),
            space,
            load_arrays(folder, Vocabulary),
            Graph.load(folder / "graph.hnsw", len(space.whitening)),
        )

    def save(self, folder: Path) -> None:
        for arrays in (self.encodings, self.rows, self.lexicon, self.space, self.vocabulary):
            save_arrays(folder, arrays)
        self.graph.save(folder / "graph.hnsw")

    def recall(self, query: Query, scope: Scope, exact: list[int]) -> Recalled:
        vector = query.encoding.vector.dot(self.space.whitening)
        vector /= max(float(vector.dot(vector)), 1e-12) ** 0.5
        wording = self.lexicon.weigh(query.terms)
        found = self._by_meaning(vector, scope) + self.lexicon.search(wording, BY_SPELLING)
        rows = np.array(list({*exact, *found}), np.int64)
        if scope.absent:
            rows = rows[np.isin(self.rows.entries[rows], scope.absent, invert=True)]
        point = np.concatenate([vector, wording.sketch])
        point *= self._weights
        similarities = self.space.points.take(rows, 0).astype(np.float32).dot(point)
        order = (-similarities).argsort()
        return Recalled(rows.take(order), similarities.take(order), vector, wording)

    def similarities_among(self, rows: np.ndarray) -> np.ndarray:
        points = self.space.points.take(rows, 0).astype(np.float32)
        points *= self._scales
        return points.dot(points.T)

    def _by_meaning(self, vector: np.ndarray, scope: Scope) -> list[int]:
        """The nearest rows, then the nearest of other visible entries if those hold too few."""
        nearest = self._nearest(vector, BY_MEANING)
        if scope.absent:
            wider = self._nearest(vector, _FURTHEST)
            nearest = wider[np.isin(self.rows.entries[wider], scope.absent, invert=True)]
            nearest = nearest[:BY_MEANING]
        seen = set(filter(scope.visible.item, set(self.rows.entries.take(nearest).tolist())))
        if len(seen) >= min(FEWEST_ENTRIES, scope.count):
            return nearest.tolist()
        return nearest.tolist() + self._of_other_entries(vector, scope, seen)

    def _of_other_entries(self, vector: np.ndarray, scope: Scope, seen: set[int]) -> list[int]:
        entries = scope.entries
        if len(entries) > _EXACT_BELOW:
            near = self.rows.entries[self._nearest(vector, _FURTHEST)]
            if len(visible := np.unique(near[scope.visible[near]])) >= FEWEST_ENTRIES:
                entries = visible
        closeness = cosines_to(vector, self.space.centroids, entries)
        closest = entries[(-closeness).argsort()[: 2 * FEWEST_ENTRIES]].tolist()
        others = [entry for entry in closest if entry not in seen][:FEWEST_ENTRIES]
        rows = [np.array(self.rows.of(entry, QUESTION), np.int64) for entry in others]
        return [row for own in rows for row in self._exactly_nearest(vector, own, 4).tolist()]

    def _nearest(self, vector: np.ndarray, count: int) -> np.ndarray:
        labels = self.graph.search(vector, min(count, len(self.rows.labels)))
        if labels is None:
            return self._exactly_nearest(vector, self.rows.labelled, count)
        return self.rows.labelled.take(self.rows.labels.searchsorted(labels))

    def _exactly_nearest(self, vector: np.ndarray, rows: np.ndarray, count: int) -> np.ndarray:
        closeness = self.space.points[rows, : len(vector)].astype(np.float32) @ vector
        return rows[(-closeness).argsort()[:count]]

    @cached_property
    def _weights(self) -> np.ndarray:
        is_meaning = np.arange(self.space.points.shape[1]) < len(self.space.whitening)
        return np.where(is_meaning, MEANING_SHARE, 1 - MEANING_SHARE).astype(np.float32) * STEP

    @cached_property
    def _scales(self) -> np.ndarray:
        return np.sqrt(self._weights * STEP)
