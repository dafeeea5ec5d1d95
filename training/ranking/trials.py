"""Training one matcher and measuring it: a row of the comparison."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from itertools import cycle, islice
from typing import Any

from qabot.bank import Bank, Entry
from qabot.building.fitting import default_encoder
from qabot.progress import track
from qabot.training.matchers import Matcher
from qabot.training.ranking.examples import Example, Splits, all_replies, batches
from qabot.training.ranking.metrics import Metrics, measure
from qabot.training.ranking.plan import Check, Plan

TIMED_REPLIES = 100
TIMED_QUERIES = 20
TIMED_SECONDS = 1.0
PAIRS_A_TICK = 1024


@dataclass(frozen=True, slots=True)
class Trial:
    matcher: str
    metrics: Metrics
    k: int
    questions: int
    latency_ms: float
    train_seconds: float
    curve: Sequence[Check] = ()

    def to_json(self) -> dict[str, Any]:
        row = asdict(self)
        return {"matcher": row.pop("matcher"), **row.pop("metrics"), **row}


def encoder_for(splits: Splits) -> str:
    """The one that a bank of these queries would get."""
    return default_encoder(Bank(tuple(Entry("", (example.query,)) for example in splits.train)))


def run_trial(matcher: Matcher, splits: Splits, plan: Plan, k: int = 5) -> Trial:
    """Train on `splits.train`, and score on every example of `splits.test`."""
    started = plan.clock()
    curve = matcher.fit(Splits(splits.train, splits.dev), plan)
    seconds = plan.clock() - started
    latency = _latency_ms(matcher, splits.test, plan.clock)
    metrics = assess(matcher, splits.test, k)
    return Trial(matcher.name, metrics, k, len(splits.test), latency, seconds, curve or ())


def assess(matcher: Matcher, examples: Sequence[Example], k: int = 5) -> Metrics:
    ticks = track(list(batches(examples, PAIRS_A_TICK)), f"Scoring {matcher.name}")
    return measure(examples, [row for batch in ticks for row in matcher.score_examples(batch)], k)


def _latency_ms(matcher: Matcher, examples: Sequence[Example], clock: Callable[[], float]) -> float:
    """The median time to score a new query against 100 replies known in advance, as in a bank."""
    replies = list(islice(cycle(all_replies(examples)), TIMED_REPLIES))
    matcher.score(replies[0], replies)
    times: list[float] = []
    for example in examples[:: max(1, len(examples) // TIMED_QUERIES)]:
        started = clock()
        matcher.score(example.query, replies)
        times.append(clock() - started)
        if len(times) >= 3 and sum(times) > TIMED_SECONDS:
            break
    return 1000 * statistics.median(times)
