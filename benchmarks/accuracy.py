"""Top-1 on in-scope test queries, with default settings: `python -m benchmarks.accuracy`."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import get_args

from benchmarks.datasets import Task, arguments, nearest_question, print_row, public
from qabot import Bot
from qabot.building.held_out import probes
from qabot.building.tuning import Observation, first_entry, observe, observe_cases, refine
from qabot.confidence.model import Model, Tuning
from qabot.evaluation.metrics import score
from qabot.evaluation.runs import ask_cases
from qabot.settings import BuiltInSignal

SETS = [
    "banking77 5shot",
    "banking77 10shot",
    "banking77",
    "clinc150 10shot",
    "hint3-sofmattress",
    "hint3-curekart",
    "stackfaq",
    "zh-telecom 5shot",
    "zh-telecom",
    "zh-epidemic",
]
SWITCHES = get_args(BuiltInSignal)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("sets", nargs="*", default=SETS)
    options = parser.parse_args()
    print_row("Set", "qabot", "Nearest question", *(f"Without {name}" for name in SWITCHES))
    for name in options.sets:
        task = public(options.data, name, "test").in_scope()
        bot = Bot.from_bank(task.bank)
        guesses = zip(nearest_question(bot, task), task.cases, strict=True)
        nearest = fmean(id_ == case.id for (id_, _), case in guesses)
        print_row(name, *map(_percent, [_top1(bot, task), nearest, *_without_each(bot, task)]))

    print_row("\nEvery fourth entry cut to one question", "Those entries", "The others")
    for name in ("banking77", "zh-telecom"):
        print_row(name, *map(_percent, _small_among_large(public(options.data, name, "test"))))


def _top1(bot: Bot, task: Task) -> float:
    return score(ask_cases(bot, task.cases)).top1 or 0.0


def _without_each(bot: Bot, task: Task) -> list[float]:
    """With a signal off, the bank's folds weigh the others afresh."""
    own = [*filter(None, map(observe, probes(bot.engine)))]
    asked = observe_cases(bot.engine, task.cases)
    results = []
    for name in SWITCHES:
        start = Model(Tuning(silenced=(name,)), bot.engine.model.names)
        results.append(
            1 - _misses(Model(refine(start, own, []), start.names), asked) / len(task.cases)
        )
    return results


def _misses(model: Model, observations: Sequence[Observation]) -> int:
    return sum(not first_entry(model, observation)[2] for observation in observations)


def _small_among_large(task: Task) -> list[float]:
    """Entries that have just been added are always small."""
    small = {entry.id for entry in task.bank.entries[::4]}
    entries = [
        replace(e, questions=e.questions[:1]) if e.id in small else e for e in task.bank.entries
    ]
    bot = Bot.from_bank(replace(task.bank, entries=tuple(entries)))
    groups = ([c for c in task.cases if (c.id in small) == wanted] for wanted in (True, False))
    return [_top1(bot, task._replace(cases=cases)) for cases in groups]


def _percent(share: float) -> str:
    return f"{100 * share:.1f}"


if __name__ == "__main__":
    main()
