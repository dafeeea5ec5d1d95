"""Texts a second, beside batched sentence-transformers: `python -m benchmarks.throughput`."""

import time
from collections import defaultdict
from statistics import median

from sentence_transformers import SentenceTransformer

from benchmarks.datasets import Task, arguments, print_row, public
from qabot import Bot
from qabot.building.embedding import embed
from qabot.building.passages import owners_of
from qabot.evaluation.metrics import score
from qabot.evaluation.runs import ask_cases

SETS = ("banking77 10shot", "zh-telecom")
ROUNDS = 3


def rates(task: Task) -> dict[str, float]:
    """sentence-transformers gets each list whole, so that it can sort its batches by length."""
    bot = Bot.from_bank(task.bank)
    model = SentenceTransformer(bot.encoder.name, device="cpu")
    queries = [case.query for case in task.cases]
    passages = [passage for owner in owners_of(task.bank) for passage in owner.passages]
    jobs = {
        "Queries: sentence-transformers": (queries, lambda: model.encode(queries)),
        "ask_many": (queries, lambda: bot.ask_many(queries)),
        "eval": (queries, lambda: score(ask_cases(bot, task.cases))),
        "Bank: sentence-transformers": (passages, lambda: model.encode([p.text for p in passages])),
        "a build's embedding": (passages, lambda: embed(passages, bot.encoder, None, None)),
    }
    measured = defaultdict(list)
    for name, (texts, job) in [*jobs.items()] * ROUNDS:
        time.sleep(0.3)  # until the last one's threads have stopped spinning
        start = time.perf_counter()
        job()
        measured[name].append(len(texts) / (time.perf_counter() - start))
    return {name: median(each) for name, each in measured.items()}


def main() -> None:
    options = arguments(__doc__).parse_args()
    columns = [rates(public(options.data, name, "test")) for name in SETS]
    print_row("Texts a second", *SETS)
    for name in columns[0]:
        print_row(name, *(f"{column[name]:.0f}" for column in columns))


if __name__ == "__main__":
    main()
