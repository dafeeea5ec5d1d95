"""Choosing the threshold at which a wanted share of answers is right."""

import logging
from collections.abc import Sequence

from qabot.building.held_out import asked_of
from qabot.cases import Case
from qabot.engine import Engine
from qabot.evaluation.metrics import precision_coverage


def first_guesses(engine: Engine, cases: Sequence[Case]) -> tuple[list[float], list[bool]]:
    """Each case's confidence, and whether its first candidate is right."""
    confidences, right = [], []
    for case, _, scope in asked_of(engine, cases):
        first = next(iter(engine.rank(case.query, scope)), None)
        if first and first.look.exact:
            continue  # the case has since become one of the bank's questions
        confidences.append(first.confidence if first else 0.0)
        right.append(first is not None and engine.bank.entries[first.entry].id == case.id)
    return confidences, right


def within_reach(
    engine: Engine, cases: Sequence[Case], wanted: float
) -> tuple[float, float | None]:
    """The wanted precision, or else the best there is, and the lowest threshold that gives it."""
    curve = precision_coverage(*first_guesses(engine, cases))
    precision = min(wanted, max((point.precision for point in curve), default=wanted))
    reaching = (point.threshold for point in curve if point.precision >= precision)
    return precision, min(reaching, default=None)


def threshold_for(engine: Engine, cases: Sequence[Case], precision: float) -> float | None:
    """With a warning, if edits have put the precision out of reach."""
    best, threshold = within_reach(engine, cases, precision)
    if best < precision:
        logging.getLogger("qabot").warning(
            f"No threshold makes {precision:.1%} of the answers right any more. "
            f"The one in use gives {best:.1%}: run `qabot calibrate` with fresh questions."
        )
    return threshold
