"""Late interaction: ColBERT's MaxSim (Khattab and Zaharia 2020, arXiv:2004.12832).

Shapes: q query tokens, t document tokens, d width. `xp` is numpy or torch.
"""

from typing import Any

from qabot.ranking.poly import MASKED


def best_matches(xp: Any, query: Any, document: Any, mask: Any = None) -> Any:
    """Each token of query [..., q, d] against its best of document [..., t, d]: [..., q].

    `mask` [..., t] is true for the tokens that count.
    """
    matches = query @ document.mT
    if mask is not None:
        matches = xp.where(mask[..., None, :], matches, MASKED)
    return xp.amax(matches, -1)


def max_sim(xp: Any, query: Any, document: Any, mask: Any = None) -> Any:
    return best_matches(xp, query, document, mask).sum(-1)
