"""The neighbour vote: kernel ridge regression over the nearest questions, solved per query."""

import numpy as np

# Tuned on the dev sets of `benchmarks.fit_prior`.
SHARPNESS = 1.5
RIDGE = 0.1


def vote_weights(among: np.ndarray, similarities: np.ndarray) -> np.ndarray:
    """How much each neighbour's vote counts, given their similarities to each other and the query.

    Near copies share one vote between them.
    """
    kernel = _kernel(among)
    kernel.ravel()[:: len(kernel) + 1] += RIDGE
    return np.linalg.solve(kernel, _kernel(similarities))


def _kernel(similarities: np.ndarray) -> np.ndarray:
    return np.exp(SHARPNESS * (similarities - 1)).astype(np.float64, "C")
