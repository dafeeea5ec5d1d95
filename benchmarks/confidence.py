"""How well the bot knows when it doesn't know: `python -m benchmarks.confidence`."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.datasets import (
    Task,
    arguments,
    nearest_question,
    print_row,
    public,
    small_banks,
)
from qabot import Bot
from qabot.building.tuning import observe_cases, refine
from qabot.builds import Build
from qabot.evaluation.metrics import Outcome, matthews, score
from qabot.evaluation.runs import ask_cases

FOLDS = 5
COLUMNS = {
    "Answered right": "answered_right",
    "Answered or offered": "answered_or_offered",
    "Out of scope not answered": "out_of_scope_recall",
    "Wrong": "wrong",
    "Clarified": "clarified",
    "MCC": "mcc",
    "ECE": "ece",
}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("sets", nargs="*", help="only the sets whose names hold one of these")
    options = parser.parse_args()
    print_row("Set", *COLUMNS, "ECE, calibrated", "Cosine's best MCC")
    for name, tasks in _sets(options.data):
        if not options.sets or any(part in name for part in options.sets):
            print_row(name, *(f"{x:.3f}" if x is not None else "" for x in _measure(tasks)))


def _sets(data: Path) -> Iterator[tuple[str, list[Task]]]:
    for name in ("hint3-sofmattress", "hint3-curekart", "clinc150 10shot", "rasa-demo"):
        yield name, [public(data, name, "test")]
    stackfaq = public(data, "stackfaq", "test")
    yield (
        "stackfaq, every fifth removed",
        [stackfaq.without({e.id for e in stackfaq.bank.entries[::5]})],
    )
    for name in ("zh-telecom", "banking77-oos", "zh-epidemic"):
        yield name, [public(data, name, "test")]
    for language in ("en", "zh"):
        yield f"small banks, {language}", [t for t in small_banks("test") if t.name[:2] == language]


def _measure(tasks: Sequence[Task]) -> list[float | None]:
    outcomes, calibrated, guesses = [], [], []
    for task in tasks:
        bot = Bot.from_bank(task.bank)
        outcomes += ask_cases(bot, task.cases)
        calibrated += _after_calibrating(bot, task)
        guesses += nearest_question(bot, task)
    scores, expected = score(outcomes), [outcome.expected for outcome in outcomes]
    by_threshold = (
        matthews(expected, [id_ if cosine >= threshold else None for id_, cosine in guesses])
        for threshold in np.arange(0, 1, 0.01)
    )
    cosine = max(mcc or 0.0 for mcc in by_threshold)
    return [*(getattr(scores, field) for field in COLUMNS.values()), score(calibrated).ece, cosine]


def _after_calibrating(bot: Bot, task: Task) -> list[Outcome]:
    """Each fifth of the cases, asked after calibrating on the rest."""
    cases = random.Random(0).sample(task.cases, len(task.cases))
    folds = [cases[fold::FOLDS] for fold in range(FOLDS)]
    observed = [observe_cases(bot.engine, fold) for fold in folds]
    outcomes = []
    for number, fold in enumerate(folds):
        others = [o for other, seen in enumerate(observed) if other != number for o in seen]
        engine = bot.engine.tuned(refine(bot.engine.model, [], others))
        outcomes += ask_cases(Bot(Build(engine), bot.settings), fold)
    return outcomes


if __name__ == "__main__":
    main()
