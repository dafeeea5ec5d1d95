"""Whether a stage of training helped, as told by questions that it never saw."""

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, stdev

import numpy as np

from qabot.bank import Bank
from qabot.building.folds import folds
from qabot.building.held_out import asked_of
from qabot.building.tuning import Observation, observe, refine
from qabot.cases import Case, not_among
from qabot.confidence.model import Model, Tuning, regimes, softmax
from qabot.engine import Engine
from qabot.runtime import in_parallel
from qabot.text.normalise import exact_key

# Every question is held out once. A fifth of a small bank was too few to tell help from harm.
SPLITS = 3
FEWEST_QUESTIONS = 50  # that have an answer; fewer cannot tell help from luck
MOST_QUESTIONS = 1500
ABSENT_ENTRY_EVERY = 10
OUT_OF_SCOPE_SHARE = 1 / 3
# How far the loss on out-of-scope questions may rise. Chosen on the folds of three public banks.
STRAY_ALLOWANCE = 0.05
_LEAST_CHANCE = 0.01  # so that one mislabelled question cannot decide
_SCALES = (1.0, 0.9, 0.8, 0.7, 0.6, 0.5)

# A held-out question, and what the engine saw, unless there was nothing to weigh.
Asked = tuple[Case, Observation | None]


@dataclass(frozen=True)
class Split:
    """What the stages may learn from, and what they are judged on."""

    bank: Bank
    taught: list[Case]
    held_out: list[Case]

    @property
    def answerable(self) -> int:
        return sum(case.id is not None for case in self.held_out)


def splits(bank: Bank, cases: Sequence[Case], never_taught: Sequence[Case]) -> list[Split]:
    """Each holds out its own share of the bank's questions and of both kinds of case.

    Each also leaves out some entries whole. Their questions stand for those the bank cannot
    answer, which is where a fine-tuned encoder would be overconfident.
    """
    rng = random.Random(0)
    hidden = _deal(bank)
    askable = sorted({case.id for share in hidden for case in share if case.id})
    absent = rng.sample(askable, len(askable) // ABSENT_ENTRY_EVERY * SPLITS)
    labelled = unseen_in(bank, cases, never_taught)
    rng.shuffle(labelled)
    parts = []
    for at in range(SPLITS):
        gone = set(absent[at::SPLITS])
        kept = _without(bank, set(hidden[at]), gone)
        strays = [Case(text, None) for id_ in sorted(gone) for text in bank.by_id[id_].questions]
        strays = rng.sample(strays, min(len(strays), int(OUT_OF_SCOPE_SHARE * len(hidden[at]))))
        asked = [*hidden[at], *labelled[at::SPLITS], *never_taught[at::SPLITS]]
        # A question that a regional twin also has is not hidden at all.
        asked = unseen_in(kept, [case for case in asked if case.id not in gone] + strays)
        taught = [case for number, case in enumerate(labelled) if number % SPLITS != at]
        parts.append(
            Split(kept, taught, rng.sample(asked, min(len(asked), MOST_QUESTIONS // SPLITS)))
        )
    return parts if any(part.held_out for part in parts) else [Split(bank, labelled, [])]


def _deal(bank: Bank) -> list[list[Case]]:
    """The bank's folds in `SPLITS` shares, so that near-duplicates still go together."""
    by_entry: dict[str | None, dict[int, list[Case]]] = defaultdict(lambda: defaultdict(list))
    for fold, (_, cases) in enumerate(folds(bank)):
        for case in cases:
            by_entry[case.id][fold].append(case)
    shares: list[list[Case]] = [[] for _ in range(SPLITS)]
    for number, group in enumerate(g for groups in by_entry.values() for g in groups.values()):
        shares[number % SPLITS] += group
    return shares


def _without(bank: Bank, questions: set[Case], ids: set[str]) -> Bank:
    entries = (
        replace(
            entry,
            questions=tuple(q for q in entry.questions if Case(q, entry.id) not in questions),
            follow_ups=tuple(f for f in entry.follow_ups if f.id not in ids),
        )
        for entry in bank.entries
        if entry.id not in ids
    )
    return replace(bank, entries=tuple(entries))


def unseen_in(bank: Bank, cases: Sequence[Case], nor_in: Sequence[Case] = ()) -> list[Case]:
    """One of each case that is in neither the bank nor the other cases."""
    distinct = list({exact_key(case.query): case for case in cases}.values())
    return not_among([*bank.questions(), *(case.query for case in nor_in)], distinct)


@dataclass(frozen=True)
class Marks:
    """How a bot did on each held-out question."""

    right: list[bool]  # for those that have an answer: whether it came first
    ranking_losses: list[float]  # for the same: -log of its share among the entries
    losses: list[float]  # for all: -log of the confidence in the truth, which may be "none"
    stray_losses: list[float]  # those of `losses` whose truth is "none"
    tuning: Tuning

    def beats(self, other: "Marks") -> bool:
        """Ranks better by more than chance, and loses no top-1 or confidence beyond chance.

        The ranking loss leads because it moves with every question; top-1 moves with a handful.
        """
        return (
            len(self.right) >= FEWEST_QUESTIONS
            and _in_errors(other.ranking_losses, self.ranking_losses) > 1
            and _in_errors(self.right, other.right) > -1
            and _in_errors(other.losses, self.losses) > -1
            and not self._is_bolder_than(other)
        )

    def _is_bolder_than(self, other: "Marks") -> bool:
        """Questions with no answer are few here, but may be half of what customers ask."""
        allowed = [loss + STRAY_ALLOWANCE for loss in other.stray_losses]
        return len(allowed) > 1 and _in_errors(self.stray_losses, allowed) > 2


def ask(engine: Engine, held_out: Sequence[Case], threads: int | None) -> list[Asked]:
    probes = asked_of(engine, held_out)
    return list(in_parallel(lambda probe: (probe.case, observe(probe)), probes, threads))


def mark(model: Model, asked: Sequence[Asked]) -> Marks:
    """Calibrate on the questions of all the splits together, and score the result."""
    observations = [seen for _, seen in asked if seen]
    tuning = refine(_tempered(model, observations), observations, [])
    model = Model(tuning, model.names, model.prior)
    marks = Marks([], [], [], [], tuning)
    for case, seen in asked:
        chances, place = np.zeros(1), seen.right if seen else None
        if seen:
            chances = model.probabilities(seen.evidence) * seen.factors * seen.visible
        if case.id:
            marks.right.append(int(chances.argmax()) == place)
            marks.ranking_losses.append(_ranking_loss(model, seen))
            marks.losses.append(_loss(0 if place is None else chances[place]))
        else:
            marks.stray_losses.append(_loss(1 - chances.max()))
            marks.losses.append(marks.stray_losses[-1])
    return marks


def _tempered(model: Model, observations: Sequence[Observation]) -> Model:
    """With all its weights scaled alike: training spreads cosines wider than the prior expects."""
    seen = [o for o in observations if o.right is not None]
    if len(seen) < FEWEST_QUESTIONS:
        return model
    usual = np.mean([regimes(o.evidence.context) for o in seen], axis=0) @ model.prior.ranking

    def scaled(scale: float) -> Model:
        changes = dict(zip(model.names, ((scale - 1) * usual).tolist(), strict=True))
        return Model(replace(model.tuning, weights=changes), model.names, model.prior)

    return min(map(scaled, _SCALES), key=lambda m: sum(_ranking_loss(m, o) for o in seen))


def _ranking_loss(model: Model, seen: Observation | None) -> float:
    if not seen or seen.right is None:
        return _loss(0)
    return _loss(softmax(model.scores(seen.evidence))[seen.right])


def _loss(chance: float) -> float:
    return -math.log(max(chance, _LEAST_CHANCE))


def _in_errors(first: Sequence[float], second: Sequence[float]) -> float:
    """How far the first mean is above the second, in standard errors of their paired difference."""
    gaps = [float(a - b) for a, b in zip(first, second, strict=True)]
    return fmean(gaps) * math.sqrt(len(gaps)) / (stdev(gaps) + 1e-9)
