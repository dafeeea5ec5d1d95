"""What each pre-training task does to passage retrieval.

    python -m benchmarks.pretraining [--only REGEX] [--results rows.jsonl]

Training sees the passages and never a query. WLP needs links, which XQuAD lacks, so it trains on
a linked corpus of the same language. Every fourth XQuAD page was used to choose settings; its
queries are left out of the scores.
"""

import argparse
import json
import re
import tempfile
import time
from functools import partial
from pathlib import Path

import torch
from sentence_transformers import SentenceTransformer

from benchmarks.rows import measured
from qabot.encoder import ENGLISH, MULTILINGUAL
from qabot.text.normalise import normalise
from qabot.training.corpus import Corpus
from qabot.training.documents import read_documents
from qabot.training.loop import Schedule, fit
from qabot.training.models import open_encoder
from qabot.training.pretraining.tasks import Pretraining
from qabot.training.run import Run

# Name: (model, labelled corpus, linked corpus).
STARTS = {
    "plain-en": ("distilbert/distilbert-base-uncased", "xquad-en", "wikispeedia"),
    "default-en": (ENGLISH, "xquad-en", "wikispeedia"),
    "plain-zh": ("distilbert/distilbert-base-multilingual-cased", "zh-xquad", "zh-oi-wiki"),
    "default-zh": (MULTILINGUAL, "zh-xquad", "zh-oi-wiki"),
    "default-zh-cmrc": (MULTILINGUAL, "zh-cmrc2018", "zh-oi-wiki"),
}
MIXES = (
    "none",
    "ict",
    "bfs",
    "wlp",
    "cross-thought",
    "cross-thought-unguided",
    "cross-thought,ict",
)


def lines(file: Path) -> list[dict]:
    with file.open(encoding="utf-8") as stream:
        return [json.loads(line) for line in stream]


def ranks(encoder: SentenceTransformer, folder: Path, run: Run) -> list[int]:
    """For each query, the rank of its passage among all the passages."""
    pages = lines(folder / "docs.jsonl")
    passages = {(p["id"], n): s["text"] for p in pages for n, s in enumerate(p["sections"])}
    tuned_on = {page["id"] for page in pages[::4]} if "xquad" in folder.name else set()
    queries = [query for query in lines(folder / "queries.jsonl") if query["doc"] not in tuned_on]
    encoder.max_seq_length = min(encoder.max_seq_length, 256)
    encode = partial(encoder.encode, batch_size=8, convert_to_tensor=True)
    with run.autocast():
        asked = encode([normalise(query["query"]) for query in queries])
        found = encode([normalise(text) for text in passages.values()])
    scores = encoder.similarity(asked.float(), found.float())
    column = {key: number for number, key in enumerate(passages)}
    right = torch.tensor([[column[query["doc"], query["section"]]] for query in queries])
    return (scores >= scores.gather(1, right.to(scores.device))).sum(1).tolist()


def measure(start: str, mix: str, data: Path, steps: int) -> dict:
    model, labelled, linked = STARTS[start]
    with tempfile.TemporaryDirectory() as scratch:
        run = Run(Path(scratch))
        if mix == "none":
            return {"ranks": ranks(open_encoder(model), data / labelled, run), "seconds": 0}
        pages = read_documents(data / (linked if mix == "wlp" else labelled) / "docs.jsonl")
        with Corpus(pages) as corpus:
            objective = Pretraining(model, corpus, mix.split(","))
            began = time.process_time()
            fit(objective, Schedule(steps), run, mix)
            seconds = time.process_time() - began
        return {"ranks": ranks(objective.encoder, data / labelled, run), "seconds": seconds}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--only", default="", help="rows whose 'start tasks' match this")
    parser.add_argument("--results", type=Path, help="keep rows here, and skip those it has")
    parser.add_argument("--steps", type=int, default=60)
    options = parser.parse_args()

    def row(start: str, mix: str) -> dict:
        work = partial(measure, start, mix, options.data / "corpus", options.steps)
        return measured(options.results, f"{start} {mix} {options.steps}", work)

    print("| Start | Tasks | R@1 | Change, ± standard error | R@5 | MRR | CPU seconds |")
    print("|---|---|---|---|---|---|---|")
    for start in STARTS:
        # CMRC's pages have one section each, which leaves BFS nothing to draw.
        for mix in (mix for mix in MIXES if mix != "bfs" or "cmrc" not in start):
            if re.search(options.only, f"{start} {mix}"):
                before, result = torch.tensor(row(start, "none")["ranks"]), row(start, mix)
                after = torch.tensor(result["ranks"])
                change = 100.0 * ((after == 1).float() - (before == 1).float())
                print(
                    f"| {start} | {mix} | {100 * (after == 1).float().mean():.1f} "
                    f"| {change.mean():+.1f} ± {change.std() / len(change) ** 0.5:.1f} "
                    f"| {100 * (after <= 5).float().mean():.1f} | {(1 / after).mean():.3f} "
                    f"| {result['seconds']:.0f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
