"""Limits on scores, for failing a CI run."""

import math
from dataclasses import dataclass
from typing import Literal

from qabot.errors import QabotError
from qabot.evaluation.metrics import Scores
from qabot.evaluation.wording import MEANINGS

Side = Literal["under", "over"]
# The score that a bare number limits.
_USUAL: dict[Side, str] = {"under": "top1", "over": "wrong"}
_LOWER_IS_BETTER = {"wrong", "ece"}
_EITHER_WAY = {"clarified", "refused"}


@dataclass(frozen=True, slots=True)
class Limit:
    score: str
    fails: Side
    value: float

    def breach(self, scores: Scores) -> str | None:
        """A limit on a score that could not be measured is not met."""
        actual = getattr(scores, self.score)
        if actual is None:
            return f"{self.score} could not be measured on these questions."
        if actual < self.value if self.fails == "under" else actual > self.value:
            return f"{self.score} is {actual:.4f}, {self.fails} the limit of {self.value:g}."
        return None


def parse_limit(text: str, fails: Side) -> Limit:
    """From "0.9", "90%" or "mcc=0.6"."""
    name, _, value = text.rpartition("=")
    name, option = name.strip().lower().replace("-", "_") or _USUAL[fails], f"--fail-{fails}"
    if name not in MEANINGS:
        raise QabotError(f"{option}: there is no score {name}. Choose from {', '.join(MEANINGS)}.")
    sound = "over" if name in _LOWER_IS_BETTER else "under"
    if fails != sound and name not in _EITHER_WAY:
        raise QabotError(f"{option} would fail when {name} improves. Use --fail-{sound}.")
    return Limit(name, fails, parse_share(value, option))


def parse_share(text: str, option: str) -> float:
    try:
        share = float(text.replace("%", "e-2"))
    except ValueError:
        share = math.nan
    if not 0 <= share <= 1:
        raise QabotError(f"{option} takes a share such as 0.95 or 95%, not {text!r}.")
    return share
