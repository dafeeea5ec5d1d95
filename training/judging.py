"""Whether a stage of training helped, as told by questions that it never saw."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, stdev

from qabot.bank import Bank
from qabot.bot import Bot
from qabot.building.folds import folds
from qabot.building.held_out import Probe, asked_of
from qabot.cases import Case
from qabot.confidence.model import Tuning
from qabot.encoder import in_parallel
from qabot.text.normalise import exact_key

FEWEST_QUESTIONS = 20  # that have an answer; fewer cannot tell help from luck
MOST_QUESTIONS = 1500
ABSENT_ENTRY_EVERY = 10
OUT_OF_SCOPE_SHARE = 1 / 3
_LEAST_CHANCE = 0.01  # so that one mislabelled question cannot decide


@dataclass(frozen=True)
class Split:
    """What the stages may learn from, and what they are judged on."""

    bank: Bank
    taught: list[Case]
    held_out: list[Case]

    @property
    def answerable(self) -> int:
        return sum(case.id is not None for case in self.held_out)


def split(bank: Bank, cases: Sequence[Case], never_taught: Sequence[Case]) -> Split:
    """Hold out a fold of the bank, half of `cases`, and all of `never_taught`.

    Some entries are left out whole. Their questions stand for those the bank cannot answer, which
    is where a fine-tuned encoder would be overconfident.
    """
    rng = random.Random(0)
    kept, hidden = next(folds(bank), (bank, []))
    asked = sorted({case.id for case in hidden if case.id})
    absent = set(rng.sample(asked, len(asked) // ABSENT_ENTRY_EVERY))
    hidden = [case for case in hidden if case.id not in absent]
    strays = [Case(text, None) for id_ in sorted(absent) for text in bank.by_id[id_].questions]
    hidden += rng.sample(strays, min(len(strays), int(OUT_OF_SCOPE_SHARE * len(hidden))))

    labelled = unseen_in(bank, cases, never_taught)
    rng.shuffle(labelled)
    taught = [case for case in labelled[::2] if case.id]
    untaught = [*labelled[1::2], *(case for case in labelled[::2] if not case.id)]
    entries = tuple(
        replace(entry, follow_ups=tuple(f for f in entry.follow_ups if f.id not in absent))
        for entry in kept.entries
        if entry.id not in absent
    )
    kept = replace(kept, entries=entries)
    # A question that a regional twin also has is not hidden at all.
    unseen = unseen_in(kept, [*hidden, *untaught, *never_taught])
    held_out = [case for case in unseen if case.id not in absent]
    return Split(kept, taught, rng.sample(held_out, min(len(held_out), MOST_QUESTIONS)))


def unseen_in(bank: Bank, cases: Sequence[Case], nor_in: Sequence[Case] = ()) -> list[Case]:
    """One of each case that is in neither the bank nor the other cases."""
    taken = {exact_key(text) for entry in bank.entries for text in entry.questions}
    taken |= {exact_key(case.query) for case in nor_in}
    by_key = {exact_key(case.query): case for case in cases}
    return [case for key, case in by_key.items() if key not in taken]


@dataclass(frozen=True)
class Marks:
    """How a bot did on each held-out question."""

    right: list[bool]  # for those that have an answer: whether it came first
    losses: list[float]  # for all: -log of the chance it gave to the truth
    tuning: Tuning

    def beats(self, other: "Marks") -> bool:
        """Lower loss by more than chance, and no loss of top-1 beyond chance.

        Loss leads because it moves with every question; top-1 moves with a handful.
        """
        if len(self.right) < FEWEST_QUESTIONS:
            return False
        return (
            _in_errors(other.losses, self.losses) > 1 and _in_errors(self.right, other.right) > -1
        )


def mark(bot: Bot, held_out: Sequence[Case]) -> Marks:
    probes = asked_of(bot.engine, held_out)
    marks = list(in_parallel(_mark_one, probes, bot.settings.threads))
    right = [first for (first, _), probe in zip(marks, probes, strict=True) if probe.case.id]
    return Marks(right, [loss for _, loss in marks], bot.tuning)


def _mark_one(probe: Probe) -> tuple[bool, float]:
    case, engine, scope = probe
    chances = {
        engine.bank.entries[m.entry].id: m.confidence for m in engine.rank(case.query, scope)
    }
    truth = chances.get(case.id, 0) if case.id else 1 - max(chances.values(), default=0)
    return next(iter(chances), None) == case.id, -math.log(max(truth, _LEAST_CHANCE))


def _in_errors(first: Sequence[float], second: Sequence[float]) -> float:
    """How far the first mean is above the second, in standard errors of their paired difference."""
    gaps = [float(a - b) for a, b in zip(first, second, strict=True)]
    return fmean(gaps) * math.sqrt(len(gaps)) / (stdev(gaps) + 1e-9)
