"""What the user asked of a training command. Checking it needs no torch."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from qabot.bank.drafts import did_you_mean
from qabot.errors import QabotError

FINE_TUNING = "fine-tuning"
# The stages of `qabot train`, each with the title that `/why` shows.
STAGES = {
    "ict": "ICT",
    "bfs": "BFS",
    "wlp": "WLP",
    "cross-thought": "Cross-Thought",
    FINE_TUNING: "fine-tuning",
}


@dataclass(frozen=True)
class Request:
    """`stages` are run in order; with none, the command chooses."""

    stages: tuple[str, ...] = ()
    docs: tuple[Path, ...] = ()
    encoder: str | None = None
    steps: int | None = None  # of each stage
    rate: float | None = None
    seconds: float = math.inf
    seed: int = 0


def chosen(listed: str | None, known: Collection[str], option: str) -> tuple[str, ...]:
    """The names in a comma-separated option."""
    names = [name.strip().lower() for name in (listed or "").split(",") if name.strip()]
    for name in names:
        if name not in known:
            hint = f"{did_you_mean(name, list(known))} Choose from {', '.join(known)}.".strip()
            raise QabotError(f"{option} has no {name!r}. {hint}")
    return tuple(dict.fromkeys(names))
