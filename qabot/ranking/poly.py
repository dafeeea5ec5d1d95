"""The Poly-encoder (Humeau et al. 2020, arXiv:1905.01969).

Shapes: b queries, t tokens, m codes, c candidates, d width.
"""

from typing import Any

MASKED = -1e9


def poly_scores(xp: Any, codes: Any, tokens: Any, mask: Any, candidates: Any) -> Any:
    """Codes [m, d] attend over tokens [b, t, d]; candidates [c, d] or [b, c, d] over the results.

    `xp` is numpy or torch, and `mask` [b, t] is true for real tokens, or None. Gives [b, c].
    """
    logits = codes @ tokens.mT
    if mask is not None:
        logits = xp.where(mask[..., None, :], logits, MASKED)
    views = _softmax(xp, logits) @ tokens
    matches = (views @ candidates.mT).mT
    return (_softmax(xp, matches) * matches).sum(-1)


def _softmax(xp: Any, logits: Any) -> Any:
    weights = xp.exp(logits - xp.amax(logits, -1)[..., None])
    return weights / weights.sum(-1)[..., None]
