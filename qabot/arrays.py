"""Plain arrays: int8 unit vectors, ragged rows, and dataclasses of arrays on disk.

The encoder empties the processor's caches, so a question pays for each part of NumPy that it is
the first to use since. Code that every question runs therefore keeps to a few plain parts: `take`
and not indexing, `dot` and not `@`, and one type to an operation.
"""

import mmap
from contextlib import suppress
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from threadpoolctl import threadpool_limits

Arrays = TypeVar("Arrays")

# Unit vectors are stored as whole multiples of this, which moves a cosine by about 0.002.
STEP = np.float32(1 / 127)
# Each mapped file holds a descriptor, and a server may have hundreds of small ones.
_MAP_ABOVE = 1 << 20
_HOLD_BELOW = 200 << 20


@cache
def multiply_on_one_thread() -> None:
    """A query's matrices are tiny, and on a busy machine BLAS waits milliseconds for a thread."""
    threadpool_limits(1, "blas")


def unit(vectors: np.ndarray) -> np.ndarray:
    vectors = vectors.astype(np.float32, copy=False)
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def to_int8(unit_vectors: np.ndarray) -> np.ndarray:
    return np.rint(unit_vectors / STEP).astype(np.int8)


def cosines_to(vector: np.ndarray, stored: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """From a unit vector to some rows of int8 ones."""
    return stored.take(rows, 0).astype(np.float32).dot(vector) * STEP


def offsets(lengths: Any) -> np.ndarray:
    """Where each run starts, then where the last one ends."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def spans(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Every position in the given runs, one run after another."""
    ends = lengths.cumsum()
    shifts = (starts - ends + lengths).repeat(lengths)
    return shifts + np.arange(len(shifts))


def find(ordered: np.ndarray, wanted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where each wanted value is in a sorted array, and whether it is there at all."""
    places = ordered[:-1].searchsorted(wanted)
    return places, ordered.take(places) == wanted


def save_arrays(folder: Path, arrays: Any) -> None:
    for field in fields(arrays):
        np.save(_file(folder, type(arrays), field.name), getattr(arrays, field.name))


def load_arrays(folder: Path, kind: type[Arrays]) -> Arrays:
    def load(file: Path) -> np.ndarray:
        return np.asarray(np.load(file, "r" if file.stat().st_size > _MAP_ABOVE else None))

    return kind(*(load(_file(folder, kind, field.name)) for field in fields(kind)))  # type: ignore[arg-type]


def unmap_pages(array: np.ndarray) -> None:
    """Leave a huge file's pages to the system's cache, or reading at random would hold them all."""
    if array.nbytes > _HOLD_BELOW and isinstance(array.base, np.memmap):
        with suppress(AttributeError):  # Windows has no madvise
            array.base.base.madvise(mmap.MADV_DONTNEED)  # type: ignore[union-attr]


def _file(folder: Path, kind: type, name: str) -> Path:
    return folder / f"{kind.__name__.lower()}.{name}.npy"
