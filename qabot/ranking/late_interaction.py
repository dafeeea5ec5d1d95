"""Late interaction: ColBERT's MaxSim (Khattab and Zaharia 2020, arXiv:2004.12832), both ways.

Shapes: q query tokens, t stored tokens, e entries.
"""

from itertools import accumulate

import numpy as np

from qabot.arrays import STEP, spans, unmap_pages
from qabot.encoder import Encoding
from qabot.index.index import Index


def token_matches(
    asked: Encoding, texts: np.ndarray, firsts: list[int], index: Index
) -> list[np.ndarray]:
    """MaxSim and its worst token: from the query to each entry, then from its nearest question.

    `firsts` [e] is where each entry's `texts` start, and each starts with its nearest question.
    """
    encodings, weigh = index.encodings, index.space.token_weights
    starts = encodings.starts.take(texts)
    lengths = encodings.starts[1:].take(texts) - starts
    places = spans(starts, lengths)
    states = encodings.tokens.take(places, 0).astype(np.float32)
    unmap_pages(encodings.tokens)
    misses = 1 - (asked.tokens * STEP).dot(states.T)  # [q, t]
    runs = np.array([0, *accumulate(lengths.tolist()[:-1])])

    weights = weigh(np.array(asked.ids), asked.norms)
    forward = np.minimum.reduceat(misses, runs.take(firsts), 1).T * weights  # [e, q]
    own_weights = weigh(encodings.ids.take(places), encodings.norms.take(places))
    backward = np.minimum.reduce(misses) * own_weights  # [t]
    mean = np.add.reduceat(backward, runs) / np.add.reduceat(own_weights, runs)
    worst = np.maximum.reduceat(backward, runs) / np.maximum.reduceat(own_weights, runs)
    return [
        1 - np.add.reduce(forward, 1) / np.add.reduce(weights),
        np.maximum.reduce(forward, 1) / np.maximum.reduce(weights),
        1 - mean.take(firsts),
        worst.take(firsts),
    ]
