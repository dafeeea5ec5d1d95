"""Matching by meaning: an hnswlib graph over the rows' vectors."""

from pathlib import Path
from typing import Self

import hnswlib
import numpy as np

# Tuned for recall of the exact top 10 on the banking77 and clinc150 dev queries.
LINKS = 16
BUILD_BREADTH = 100
SEARCH_BREADTH = 48
# Several threads build a different graph each time, so they are kept for where time matters.
_ONE_THREAD_BELOW = 20_000


class Graph:
    def __init__(self, graph: hnswlib.Index) -> None:
        graph.set_ef(SEARCH_BREADTH)
        self._graph = graph

    @classmethod
    def empty(cls, dimension: int) -> Self:
        graph = hnswlib.Index("ip", dimension)
        graph.init_index(1, M=LINKS, ef_construction=BUILD_BREADTH)
        return cls(graph)

    @classmethod
    def load(cls, file: Path, dimension: int) -> Self:
        graph = hnswlib.Index("ip", dimension)
        graph.load_index(str(file))
        return cls(graph)

    def save(self, file: Path) -> None:
        self._graph.save_index(str(file))

    def copy(self) -> Self:
        return type(self)(hnswlib.Index(self._graph))

    def edit(self, removed: np.ndarray, added: np.ndarray, vectors: np.ndarray) -> None:
        """Remove and add labels. Never do this to a graph that is being searched."""
        for label in removed.tolist():
            self._graph.mark_deleted(label)
        if len(added):
            self._graph.resize_index(self._graph.get_current_count() + len(added))
            self._graph.add_items(vectors, added, 1 if len(added) < _ONE_THREAD_BELOW else -1)

    def search(self, vector: np.ndarray, count: int) -> np.ndarray | None:
        """The nearest labels, or None if the graph cannot reach that many."""
        try:
            return self._graph.knn_query(vector, count, 1)[0][0]
        except RuntimeError:
            return None
