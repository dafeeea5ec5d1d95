"""What a trained matcher must offer to join the reranking."""

from typing import Protocol

import numpy as np

from qabot.query import Query
from qabot.ranking.shortlist import Shortlist


class Signal(Protocol):
    name: str

    def scores(self, query: Query, shortlist: Shortlist) -> np.ndarray:
        """A score for each of `shortlist.entries`, higher for a better match.

        Numbers below `len(shortlist.bank.entries)` are places in `shortlist.bank.entries`.
        The rest are decoys, which have no entry: give them NaN.
        """
