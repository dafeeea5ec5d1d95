"""Scores, as pure functions of what the bot did with each labelled question."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import sqrt
from statistics import fmean
from typing import Literal, NamedTuple, Self

from qabot.cases import Case
from qabot.reply import Kind, Reply

Verdict = Literal["right", "wrong", "clarified", "refused"]
BINS = 10


@dataclass(frozen=True, slots=True)
class Outcome:
    """One labelled question and its reply. `expected` is None when it is out of scope."""

    query: str
    expected: str | None
    kind: Kind
    confidence: float
    ranked: tuple[str, ...] = ()
    answered: str | None = None
    offered: tuple[str, ...] = ()

    @classmethod
    def of(cls, case: Case, reply: Reply) -> Self:
        return cls(
            case.query,
            case.id,
            reply.kind,
            reply.confidence,
            tuple(candidate.id for candidate in reply.candidates),
            reply.entry_id,
            tuple(option.id for option in reply.options) if reply.kind == "clarify" else (),
        )

    @property
    def verdict(self) -> Verdict:
        if self.kind == "answer":
            return "right" if self.answered == self.expected else "wrong"
        return "clarified" if self.kind == "clarify" else "refused"

    @property
    def passed(self) -> bool:
        """It was answered right, or it was out of scope and was not answered."""
        return self.answered == self.expected

    @property
    def reciprocal_rank(self) -> float:
        return 1 / (self.ranked.index(self.expected) + 1) if self.expected in self.ranked else 0.0

    @property
    def first_is_right(self) -> bool:
        return self.expected in self.ranked[:1]


@dataclass(frozen=True, slots=True)
class Scores:
    """Shares run from 0 to 1. A score is None when no case bears on it."""

    cases: int
    in_scope: int
    out_of_scope: int
    # The ranking of in-scope questions, whatever the reply was.
    top1: float | None
    recall_at_3: float | None
    mrr: float | None
    # What happened to all questions. These four add up to 1.
    right: float | None
    wrong: float | None
    clarified: float | None
    refused: float | None
    # Of in-scope questions, of out-of-scope questions, and of answers given.
    answered_right: float | None
    answered_or_offered: float | None
    out_of_scope_recall: float | None
    precision: float | None
    mcc: float | None
    ece: float | None


def outcomes_of(cases: Iterable[Case], replies: Iterable[Reply]) -> list[Outcome]:
    return [Outcome.of(case, reply) for case, reply in zip(cases, replies, strict=True)]


def score(outcomes: Sequence[Outcome]) -> Scores:
    inside = [o for o in outcomes if o.expected is not None]
    outside = [o for o in outcomes if o.expected is None]
    return Scores(
        cases=len(outcomes),
        in_scope=len(inside),
        out_of_scope=len(outside),
        top1=_mean(o.first_is_right for o in inside),
        recall_at_3=_mean(o.expected in o.ranked[:3] for o in inside),
        mrr=_mean(o.reciprocal_rank for o in inside),
        right=_mean(o.verdict == "right" for o in outcomes),
        wrong=_mean(o.verdict == "wrong" for o in outcomes),
        clarified=_mean(o.verdict == "clarified" for o in outcomes),
        refused=_mean(o.verdict == "refused" for o in outcomes),
        answered_right=_mean(o.passed for o in inside),
        answered_or_offered=_mean(o.passed or o.expected in o.offered for o in inside),
        out_of_scope_recall=_mean(o.passed for o in outside),
        precision=_mean(o.passed for o in outcomes if o.kind == "answer"),
        mcc=matthews([o.expected for o in outcomes], [o.answered for o in outcomes]),
        ece=calibration_error(*confidences(outcomes)) if outcomes else None,
    )


def matthews(expected: Sequence[Hashable], given: Sequence[Hashable]) -> float | None:
    """Multiclass Matthews correlation. It needs two expected classes; "no answer" is one."""
    true, said, total = Counter(expected), Counter(given), len(expected)
    if len(true) < 2:
        return None
    hits = sum(a == b for a, b in zip(expected, given, strict=True))
    covariance = hits * total - sum(count * said[label] for label, count in true.items())
    spreads = [total**2 - sum(n * n for n in counts.values()) for counts in (true, said)]
    return covariance / sqrt(spreads[0] * spreads[1]) if spreads[1] else 0.0


def confidences(outcomes: Sequence[Outcome]) -> tuple[list[float], list[bool]]:
    """Each confidence, and whether what it claims (the first candidate is right) was so."""
    return [o.confidence for o in outcomes], [o.first_is_right for o in outcomes]


@dataclass(frozen=True, slots=True)
class Bin:
    confidence: float
    accuracy: float
    cases: int


def reliability(confidence: Iterable[float], right: Iterable[bool]) -> list[Bin]:
    """The equal-width bins of confidence that hold any case, lowest first."""
    bins: list[list[tuple[float, bool]]] = [[] for _ in range(BINS)]
    for claimed, was_right in zip(confidence, right, strict=True):
        bins[min(int(claimed * BINS), BINS - 1)].append((claimed, was_right))
    return [
        Bin(fmean(c for c, _ in held), fmean(r for _, r in held), len(held))
        for held in bins
        if held
    ]


def calibration_error(confidence: Iterable[float], right: Iterable[bool]) -> float:
    """ECE: the gap between confidence and accuracy in each bin, weighted by its size."""
    bins = reliability(confidence, right)
    return fmean([abs(b.confidence - b.accuracy) for b in bins], [b.cases for b in bins])


class TradeOff(NamedTuple):
    """Answering from `threshold` up covers this share of questions, at this precision."""

    threshold: float
    coverage: float
    precision: float


def precision_coverage(confidence: Sequence[float], right: Sequence[bool]) -> list[TradeOff]:
    """One point for each distinct confidence, highest first."""
    curve, answered, hits = [], 0, 0
    by_confidence = sorted(zip(confidence, right, strict=True), reverse=True)
    for threshold, tied in groupby(by_confidence, key=lambda pair: pair[0]):
        for _, was_right in tied:
            answered, hits = answered + 1, hits + was_right
        curve.append(TradeOff(threshold, answered / len(confidence), hits / answered))
    return curve


@dataclass(frozen=True, slots=True)
class Confusion:
    """Questions meant for `expected` that ranked `got` first, or had it as a wrong answer."""

    expected: str | None
    got: str
    queries: tuple[str, ...]


def confusions(outcomes: Iterable[Outcome]) -> list[Confusion]:
    """Commonest first."""
    queries: dict[tuple[str | None, str], list[str]] = {}
    for o in outcomes:
        got = o.answered or (o.ranked[0] if o.ranked and o.expected is not None else None)
        if got is not None and got != o.expected:
            queries.setdefault((o.expected, got), []).append(o.query)
    found = [Confusion(*pair, tuple(asked)) for pair, asked in queries.items()]
    return sorted(found, key=lambda confusion: -len(confusion.queries))


def _mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return fmean(listed) if listed else None
