"""Three ways to say that the right reply should win.

Each takes scores [rows, 1 + wrong], the right reply first and short rows padded with -inf.
"""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

from qabot.training.ranking.plan import Loss


def pointwise(scores: Tensor) -> Tensor:
    """Each pair is right or wrong by itself: logistic regression."""
    present = scores.isfinite()
    truth = torch.zeros_like(scores)
    truth[:, 0] = 1
    return functional.binary_cross_entropy_with_logits(scores[present], truth[present])


def pairwise(scores: Tensor) -> Tensor:
    """The right reply beats each wrong one by a margin of 1: the hinge of Ranking SVM."""
    right, wrong = scores[:, :1], scores[:, 1:]
    return (1 - right + wrong).relu().sum() / wrong.isfinite().sum().clamp(min=1)


def listwise(scores: Tensor) -> Tensor:
    """The right reply takes the softmax over its list: ListNet's top-one loss."""
    return -scores.log_softmax(dim=1)[:, 0].mean()


LOSSES: dict[Loss, Callable[[Tensor], Tensor]] = {
    "pointwise": pointwise,
    "pairwise": pairwise,
    "listwise": listwise,
}
