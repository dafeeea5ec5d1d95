"""The neighbour vote: kernel ridge regression over the nearest questions, solved per query."""

import numpy as np

# Tuned on the dev sets of `benchmarks.fit_prior`.
SHARPNESS = 1.5
RIDGE = 0.1


def vote_weights(points: np.ndarray, similarities: np.ndarray) -> np.ndarray:
    """How much each neighbour's vote counts. Near copies share one vote between them."""
    kernel = points @ points.T
    kernel -= 1
    kernel *= SHARPNESS
    np.exp(kernel, out=kernel)
    kernel.flat[:: len(kernel) + 1] += RIDGE
    return np.linalg.solve(kernel, np.exp(SHARPNESS * (similarities - 1)))
