"""How a matcher is trained: its own recipe, and what the user asked for on top."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Literal

Loss = Literal["pointwise", "pairwise", "listwise"]
Negatives = Literal["random", "mined", "irgan"]


@dataclass(frozen=True, slots=True)
class Recipe:
    """A neural matcher's own settings. Ours were chosen on the dev splits of WikiQA and TREC-QA."""

    loss: Loss = "listwise"
    rate: float = 1e-3
    epochs: int = 6
    batch: int = 32
    # Wrong replies set against each right one.
    wrong: int = 4
    # Where a query has no wrong replies of its own, use all the batch's other right ones.
    in_batch: bool = False
    # A check on dev scores about this many pairs at most.
    dev_pairs: int = 20_000
    # Run in bfloat16 on a CPU that has it.
    bfloat16: bool = False


@dataclass(frozen=True, slots=True)
class Plan:
    """One training run. None leaves the choice to the matcher's recipe."""

    loss: Loss | None = None
    rate: float | None = None
    epochs: int | None = None
    negatives: Negatives = "random"
    # For the training steps of a neural matcher; checks on dev do not count.
    seconds: float = math.inf
    seed: int = 0
    # `time.thread_time` keeps timings fair on a machine that is doing other work.
    clock: Callable[[], float] = time.perf_counter

    def applied_to(self, recipe: Recipe) -> Recipe:
        chosen = {field.name: getattr(self, field.name, None) for field in fields(recipe)}
        return replace(recipe, **{name: it for name, it in chosen.items() if it is not None})


@dataclass(frozen=True, slots=True)
class Check:
    """A point of a learning curve: how a model did on dev after so many seconds of training."""

    player: str
    seconds: float
    map: float
    dcg: float
