"""Grouping vectors by meaning, with no need to know how many groups there are."""

import numpy as np

# Linkage holds every distance, so it takes this many at a time: about 150 MB.
AT_ONCE = 4000


def group(vectors: np.ndarray, closeness: float, at_once: int = AT_ONCE) -> list[list[int]]:
    """Groups of row numbers, whose unit vectors have a mean cosine of `closeness` or more.

    A sample of the rows founds the groups. The others join those, or else found their own.
    """
    groups: list[list[int]] = []
    rest = np.random.default_rng(0).permutation(len(vectors))
    while len(rest):
        first, rest = rest[:at_once], rest[at_once:]
        founded = [first[members].tolist() for members in _link(vectors[first], closeness)]
        means = np.stack([vectors[members].mean(axis=0) for members in founded])
        joined = np.zeros(len(rest), bool)
        for start in range(0, len(rest), at_once):
            cosines = vectors[rest[start : start + at_once]] @ means.T
            for at in np.flatnonzero(cosines.max(axis=1) >= closeness):
                founded[cosines[at].argmax()].append(int(rest[start + at]))
                joined[start + at] = True
        groups += founded
        rest = rest[~joined]
    return sorted(map(sorted, groups))


def _link(vectors: np.ndarray, closeness: float) -> list[np.ndarray]:
    # A server whose console is never opened does without SciPy.
    from scipy.cluster.hierarchy import fcluster, linkage

    if len(vectors) == 1:
        return [np.array([0])]
    labels = fcluster(linkage(_distances(vectors), "average"), 1 - closeness, "distance")
    order = labels.argsort(kind="stable")
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1)


def _distances(vectors: np.ndarray) -> np.ndarray:
    """As SciPy's `pdist` gives them, which takes many times as long as one matrix product."""
    cosines = vectors @ vectors.T
    pairs = np.concatenate([row[at + 1 :] for at, row in enumerate(cosines)], dtype=np.float64)
    return np.subtract(1, pairs, out=pairs).clip(0, out=pairs)
