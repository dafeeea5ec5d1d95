"""Grouping vectors by meaning, with no need to know how many groups there are."""

import numpy as np

# Linkage holds every distance, so it takes this many at a time: about 70 MB.
AT_ONCE = 2500


def group(vectors: np.ndarray, closeness: float, at_once: int = AT_ONCE) -> list[list[int]]:
    """Groups of row numbers, whose unit vectors have a mean cosine of `closeness` or more.

    The first rows found the groups. Later ones join those, or else found groups of their own.
    """
    groups: list[list[int]] = []
    rest = np.arange(len(vectors))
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
    return groups


def _link(vectors: np.ndarray, closeness: float) -> list[np.ndarray]:
    # A server whose console is never opened does without SciPy.
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform

    if len(vectors) == 1:
        return [np.array([0])]
    distances = np.maximum(1 - squareform(vectors @ vectors.T, checks=False), 0)
    labels = fcluster(linkage(distances, "average"), 1 - closeness, "distance")
    order = labels.argsort(kind="stable")
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1)
