"""Every matcher on public data: accuracy, latency and training time, as Markdown tables.

python -m benchmarks.matchers [PART ...] [--results FILE.jsonl]

It runs on one thread and counts that thread's time, so other work on the machine matters little.
With --results it can be stopped and started again.
"""

import argparse
import json
import math
import re
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import torch
from threadpoolctl import threadpool_limits

from benchmarks.rows import measured
from qabot.bank.reading import read_bank
from qabot.cases import read_cases
from qabot.settings import Settings
from qabot.training.matchers import MATCHERS, create
from qabot.training.ranking.examples import Example, Splits, answerable
from qabot.training.ranking.files import read_splits
from qabot.training.ranking.plan import Plan
from qabot.training.ranking.trials import assess, encoder_for, run_trial

BEST = "ranker+cross-encoder+knrm+word-average+arc-i+yu-bigram"
TRANSFORMERS = ["dual-encoder", "poly-encoder", "colbert", "cross-encoder"]
# Equal, and far short of convergence: a transformer sees a fraction of the dialogues once.
DIALOGUE_SECONDS = 45
TRANSFORMER_SECONDS = 30
IRGAN_SECONDS = (4, 8)
# High enough that the seconds always run out first.
ENDLESS = 10_000


class Run(NamedTuple):
    label: str
    splits: Callable[[Path], Splits]
    matcher: str
    plan: Plan = Plan()
    most_seeds: float = math.inf


@cache
def wikiqa(data: Path) -> Splits:
    splits = read_splits(data / "ranking/wikiqa")
    return replace(splits, test=answerable(splits.test))


@cache
def trecqa(data: Path) -> Splits:
    """The raw test set: its six questions with no right candidate count as 0."""
    return read_splits(data / "ranking/trecqa")


@cache
def dialogues(data: Path) -> Splits:
    """With no dev split, so that every model is taken as its time leaves it."""
    return replace(read_splits(data / "dialogue/ubuntu-irc"), dev=())


@cache
def cmrc(data: Path) -> Splits:
    """A Chinese task like WikiQA, and of its size: find the sentence that holds the answer."""
    docs, queries = (
        [*map(json.loads, (data / f"corpus/zh-cmrc2018/{name}.jsonl").read_bytes().splitlines())]
        for name in ("docs", "queries")
    )
    places = {doc["id"]: place for place, doc in enumerate(docs)}
    tenths: list[list[Example]] = [[] for _ in range(10)]
    for query in queries:
        place = places[query["doc"]]
        sentences = tuple(re.findall("[^。！？]+", docs[place]["sections"][0]["text"]))
        labels = tuple(int(query["answer"].strip("。") in sentence) for sentence in sentences)
        tenths[place % 10] += answerable([Example(query["query"], sentences, labels)])
    return Splits([e for tenth in tenths[:4] for e in tenth], tenths[4], tenths[5] + tenths[6])


@cache
def banking(data: Path) -> Splits:
    """Each question against the first question of all 77 entries."""
    folder, settings = data / "faq/banking77", Settings()
    bank = read_bank(folder / "bank.nodev.yml", settings)
    titles = tuple(entry.title for entry in bank.entries)
    train = [Example(q, (e.title,), (1,)) for e in bank.entries for q in e.questions[1:]]
    dev, test = (
        [
            Example(case.query, titles, tuple(int(e.id == case.id) for e in bank.entries))
            for case in read_cases(folder / f"{name}.jsonl", bank, settings)
        ]
        for name in ("dev", "test")
    )
    return Splits(train, dev, test)


def runs(part: str) -> Iterator[Run]:
    match part:
        case "wikiqa":
            yield from (Run(name, wikiqa, name) for name in MATCHERS if name not in TRANSFORMERS)
        case "transformers":
            for name in TRANSFORMERS:
                yield Run(f"{name}, WikiQA", wikiqa, name, Plan(seconds=TRANSFORMER_SECONDS), 1)
        case "trecqa":
            names = ["bm25", "yu-unigram", "yu-bigram", "severyn", "ranker"]
            yield from (Run(name, trecqa, name) for name in names)
        case "chinese":
            yield from (
                Run(name, cmrc, name) for name in ["bm25", "dssm", "knrm", "ir-transformer"]
            )
        case "best":
            yield from (Run(f"{BEST}, {it.__name__}", it, BEST) for it in (trecqa, wikiqa))
        case "dialogue":
            plan = Plan(epochs=ENDLESS, seconds=DIALOGUE_SECONDS)
            yield Run("tfidf", dialogues, "tfidf", most_seeds=1)
            for name in ["dual-lstm", "dual-encoder", "poly-encoder", "cross-encoder"]:
                yield Run(name, dialogues, name, plan)
        case "irgan":
            for seconds in IRGAN_SECONDS:
                for negatives in ("random", "mined", "irgan"):
                    plan = Plan(epochs=ENDLESS, seconds=seconds, negatives=negatives)
                    yield Run(f"dssm, {negatives}, {seconds} s", banking, "dssm", plan)


def measure(run: Run, data: Path, seed: int) -> dict[str, Any]:
    splits = run.splits(data)
    matcher = create(run.matcher, encoder_for(splits), seed)
    row = run_trial(matcher, splits, replace(run.plan, seed=seed, clock=time.thread_time)).to_json()
    if run.matcher == BEST:
        row["cross_encoder_map"] = assess(matcher.scorers["cross-encoder"], splits.test).map
    return row


def line(label: str, rows: list[dict[str, Any]]) -> str:
    def mean(key: str) -> float:
        return statistics.mean(row[key] for row in rows)

    maps = [row["map"] for row in rows]
    if "cross_encoder_map" in rows[0]:
        label += f" (its cross-encoder alone: MAP {mean('cross_encoder_map'):.3f})"
    shares = " | ".join(f"{mean(key):.3f}" for key in ("mrr", "top1", "dcg"))
    return (
        f"| {label} | {mean('map'):.3f} | {min(maps):.3f} to {max(maps):.3f} | {shares} "
        f"| {mean('latency_ms'):.1f} | {mean('train_seconds'):.1f} | {len(rows)} |"
    )


def main() -> None:
    parts = ["wikiqa", "trecqa", "chinese", "transformers", "best", "dialogue", "irgan"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--results", type=Path, help="Keep each result here, and skip those kept.")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--only", default="", help="A pattern for the rows to run.")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    torch.set_num_threads(1)
    threadpool_limits(1)

    for part in options.parts or parts:
        print(f"\n## {part}\n")
        print("| | MAP | Range | MRR | Top-1 | DCG@5 | Latency, ms | Training, s | Seeds |")
        print("|---|---|---|---|---|---|---|---|---|")
        for run in runs(part):
            if re.search(options.only, run.label):
                rows = [
                    measured(
                        options.results,
                        f"{part}: {run.label}: seed {seed}",
                        partial(measure, run, options.data, seed),
                    )
                    for seed in range(int(min(options.seeds, run.most_seeds)))
                ]
                print(line(run.label, rows), flush=True)


if __name__ == "__main__":
    main()
