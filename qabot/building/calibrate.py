"""`qabot calibrate`: keep labelled questions, and fit the bank's confidence to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from qabot.bot import Bot
from qabot.building.threshold import first_guesses
from qabot.cases import Case
from qabot.errors import QabotError
from qabot.evaluation.metrics import calibration_error
from qabot.kept_cases import keep_cases, kept_cases
from qabot.settings import Settings
from qabot.source import Source


@dataclass(frozen=True)
class Calibrated:
    """Figures on all the kept cases, which are also the ones that were fitted."""

    cases: int
    threshold: float
    answered_share: float
    precision: float | None
    error_before: float
    error_after: float


def calibrate(
    source: Source, settings: Settings, cases: Sequence[Case], precision: float | None = None
) -> Calibrated:
    before = Bot.load(source.path, settings=settings)
    if not any(first_guesses(before.engine, [case])[0] for case in cases):
        raise QabotError(
            "These cases tell nothing new: each is one of the bank's own questions, or needs a "
            "context. Use questions as customers typed them."
        )
    keep_cases(source, cases, precision)
    after, kept = Bot.load(source.path, settings=settings), kept_cases(source)
    confidences, right = first_guesses(after.engine, kept)
    answers = [r for r, c in zip(right, confidences, strict=True) if c >= after.threshold]
    return Calibrated(
        len(right),
        after.threshold,
        len(answers) / len(right),
        fmean(answers) if answers else None,
        calibration_error(*first_guesses(before.engine, kept)),
        calibration_error(confidences, right),
    )
