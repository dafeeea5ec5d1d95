"""One scoring of a bot: making it, saving it, and comparing it with an earlier one."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter, ValidationError

from qabot.cases import Case
from qabot.evaluation.metrics import Outcome, Scores, confusions, outcomes_of, score
from qabot.progress import track
from qabot.reply import Reply
from qabot.user_files import read_text, refusal

if TYPE_CHECKING:
    from qabot.bot import Bot

FORMAT = 1
BATCH = 128


@dataclass(frozen=True)
class Run:
    """`cases_file` is None when the bank was cross-validated."""

    bank: str
    cases_file: str | None
    encoder: str
    threshold: float
    outcomes: tuple[Outcome, ...]

    @cached_property
    def scores(self) -> Scores:
        return score(self.outcomes)

    def to_json(self) -> dict[str, Any]:
        stored = asdict(self)
        outcomes = stored.pop("outcomes")
        return {
            "format": FORMAT,
            **stored,
            **asdict(self.scores),
            "confusions": [asdict(confusion) for confusion in confusions(self.outcomes)],
            "outcomes": outcomes,
        }


def ask_cases(
    bot: "Bot", cases: Sequence[Case], filters: Mapping[str, Sequence[str]] | None = None
) -> list[Outcome]:
    replies: list[Reply] = []
    for start in track(range(0, len(cases), BATCH), "Asking"):
        replies += bot.ask_many([case.query for case in cases[start : start + BATCH]], filters)
    return outcomes_of(cases, replies)


def read_run(path: Path) -> Run:
    try:
        stored = json.loads(read_text(path))
        if stored["format"] != FORMAT:
            cause = f"This run has format {stored['format']}; this qabot reads {FORMAT}."
            raise refusal(path, cause, "Save a new one with `qabot eval --save`.")
        return TypeAdapter(Run).validate_python(stored)
    except (ValidationError, ValueError, LookupError, TypeError, RecursionError):
        fix = "Give a file written by `qabot eval --save`."
        raise refusal(path, "This is not a saved run.", fix) from None


@dataclass(frozen=True, slots=True)
class Changes:
    """`better` and `worse` hold (before, now) pairs. Relabelling a question adds a new one."""

    earlier: Scores
    better: list[tuple[Outcome, Outcome]]
    worse: list[tuple[Outcome, Outcome]]
    added: int
    removed: int

    def to_json(self) -> dict[str, Any]:
        pairs = {
            name: [{"before": asdict(before), "now": asdict(now)} for before, now in moved]
            for name, moved in (("better", self.better), ("worse", self.worse))
        }
        counts = {"added": self.added, "removed": self.removed}
        return {"earlier": asdict(self.earlier), **counts, **pairs}


def compare(earlier: Run, run: Run) -> Changes:
    before, now = ({(o.query, o.expected): o for o in one.outcomes} for one in (earlier, run))
    pairs = [(before[case], outcome) for case, outcome in now.items() if case in before]
    pairs.sort(key=lambda pair: -abs(_standing(pair[1]) - _standing(pair[0])))
    return Changes(
        earlier.scores,
        better=[(old, new) for old, new in pairs if _standing(new) > _standing(old)],
        worse=[(old, new) for old, new in pairs if _standing(new) < _standing(old)],
        added=len(now) - len(pairs),
        removed=len(before) - len(pairs),
    )


def failures(run: Run) -> list[Outcome]:
    """Worst first, which puts confident wrong answers at the top."""
    failed = [outcome for outcome in run.outcomes if not outcome.passed]
    return sorted(failed, key=lambda outcome: (_standing(outcome), -outcome.confidence))


def _standing(outcome: Outcome) -> int:
    """As a customer would order them: wrong answer, no help, the right choice on offer, right."""
    if outcome.passed:
        return 3
    if outcome.kind == "answer":
        return 0
    return 2 if outcome.expected in outcome.offered else 1
