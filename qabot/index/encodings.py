"""What the encoder made of each distinct text. The next build reuses it."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Encodings:
    keys: np.ndarray  # [texts] a hash of each text and its role
    vectors: np.ndarray  # [texts, dimension] int8
    means: np.ndarray  # [texts, width] int8, the direction of the mean token state
    starts: np.ndarray  # [texts + 1] where each text's tokens start
    tokens: np.ndarray  # [tokens, width] int8
    norms: np.ndarray  # [tokens]
    ids: np.ndarray  # [tokens]
