"""`qabot serve` under load, on banking77 10-shot with the query log on.

python -m benchmarks.serving throughput   against a plain service; wants a quiet machine
python -m benchmarks.serving soak         errors and memory over 50,000 requests and reloads
python -m benchmarks.serving kill         is acknowledged feedback there after kill -9?
python -m benchmarks.serving edits        how soon a saved edit is live
python -m benchmarks.serving banks        memory for each further small bank
python -m benchmarks.serving fuzz         schemathesis against the OpenAPI document
"""

import argparse
import itertools
import json
import os
import random
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import numpy as np
import psutil
import yaml

from benchmarks.http_load import Load, Post, cpu_seconds, run_load, running
from qabot.building.build import build
from qabot.settings import Settings
from qabot.source import find_source

CONNECTIONS = 16
CORES = os.cpu_count() or 1
MB = 2**20
OPENERS = ("", "Hi, ", "Hello. ", "Quick question: ", "Sorry, ", "Please help. ")


@dataclass
class Bench:
    banking77: Path
    folder: Path
    seconds: float
    requests: int

    @property
    def bank(self) -> Path:
        return self.banking77 / "bank.10shot.yml"

    def copy_of_bank(self) -> Path:
        return Path(shutil.copyfile(self.bank, self.folder / "banking77.yml"))

    def queries(self) -> Iterator[str]:
        """No query twice, and none that is in the bank."""
        every, stored = (
            {
                q
                for entry in yaml.load(f.read_bytes(), yaml.CBaseLoader)["faqs"]
                for q in entry["questions"]
            }
            for f in (self.banking77 / "bank.yml", self.bank)
        )
        unseen = sorted(every - stored)
        random.Random(0).shuffle(unseen)
        return (opener + query for opener in OPENERS for query in unseen)

    def qabot(
        self, *options: Any, workers: int = 1
    ) -> AbstractContextManager[tuple[psutil.Process, int]]:
        command = [sys.executable, "-m", "qabot", "serve", "--workers", workers, *options]
        environment = {
            **os.environ,
            "QABOT_API_KEY": "",
            "QABOT_DATABASE_URL": f"sqlite:///{self.folder}/log.sqlite",
        }
        ready = ("Serving on", 1) if workers == 1 else ("is live", workers)
        return running(command, environment, *ready)

    def plain(self, workers: int) -> AbstractContextManager[tuple[psutil.Process, int]]:
        command = [sys.executable, "-m", "uvicorn", "benchmarks.plain_service:app"]
        options = ["--workers", workers, "--no-access-log", "--timeout-worker-healthcheck", 120]
        threads = {"BANK": str(self.bank), "OMP_NUM_THREADS": str(CORES // workers)}
        return running(command + options, os.environ | threads, "startup complete", workers)

    def select(self, sql: str) -> list[Any]:
        with closing(sqlite3.connect(self.folder / "log.sqlite")) as database:
            return [value for (value,) in database.execute(sql)]


def ask_for(seconds: float, port: int, queries: Iterator[str], sessions: bool = False) -> Load:
    deadline = time.perf_counter() + seconds

    async def customer(post: Post) -> None:
        session = {"session": str(id(post))} if sessions else {}
        while time.perf_counter() < deadline:
            await post("/v1/ask", {"text": next(queries), **session})

    return run_load(port, customer, CONNECTIONS)


def ask(port: int, text: str, **fields: str) -> dict[str, Any]:
    replies = []

    async def customer(post: Post) -> None:
        replies.append(json.loads((await post("/v1/ask", {"text": text, **fields}))[1]))

    run_load(port, customer, connections=1)
    return replies[0]


def get(port: int, path: str) -> httpx.Response:
    return httpx.get(f"http://127.0.0.1:{port}{path}", trust_env=False, timeout=60)


def save(bank: Path, text: str) -> None:
    draft = bank.with_suffix(".draft")
    draft.write_text(text)
    draft.replace(bank)


def throughput(bench: Bench) -> None:
    def measure(name: str, server: psutil.Process, port: int, sessions: bool = False) -> float:
        queries = bench.queries()
        ask_for(1, port, queries, sessions)
        before = cpu_seconds(server)
        load = ask_for(bench.seconds, port, queries, sessions)
        cpu = (cpu_seconds(server) - before) / len(load.latencies) * 1000
        rate = load.statuses[200] / load.seconds
        p50, p99 = np.percentile(load.latencies, [50, 99]) * 1000
        row = f"| {name} | {rate:.0f} | {p50:.1f} | {p99:.1f} | {cpu:.2f} | {load.errors} |"
        print(row, flush=True)
        return rate

    print("| Service | Requests/s | p50 ms | p99 ms | CPU ms each | Errors |\n" + "|---" * 6 + "|")
    plain, ours = [], []
    for workers in sorted({1, CORES}):
        with bench.plain(workers) as served:
            plain.append(measure(f"plain, workers: {workers}", *served))
        with bench.qabot("--bank", bench.bank, workers=workers) as served:
            ours.append(measure(f"qabot, workers: {workers}", *served))
            measure(f"qabot, workers: {workers}, in conversations", *served, sessions=True)
    print(f"\nBest against best: {max(ours) / max(plain):.1f} times the requests per second.")


def soak(bench: Bench) -> None:
    bank, queries = (
        bench.copy_of_bank(),
        enumerate(itertools.islice(bench.queries(), bench.requests)),
    )
    original = bank.read_text()

    async def customer(post: Post) -> None:
        for number, text in queries:
            session = f"customer-{number // 20}" if number % 4 == 0 else None
            await post("/v1/ask", {"text": text, "session": session})

    with bench.qabot("--bank", bank) as (process, port), ThreadPoolExecutor(1) as threads:
        loading, memory = threads.submit(run_load, port, customer, CONNECTIONS), []
        while not loading.done():
            save(bank, original.replace("Answer 1.", f"Answer 1, edit {len(memory)}."))
            time.sleep(3)
            memory.append(process.memory_info().rss / MB)
        metrics = get(port, "/metrics").text
    load = loading.result()
    reloads = metrics.partition('qabot_reloads_total{bank="banking77"} ')[2].partition(".")[0]
    fifths = ", ".join(f"{np.median(part):.0f}" for part in np.array_split(memory, 5))
    print(f"{len(load.latencies)} requests in {load.seconds:.0f} s: {load.errors} errors.")
    print(
        f"{reloads or 0} reloads. {len(bench.select('SELECT id FROM qabot_queries'))} rows logged."
    )
    print(f"Resident MB, the median of each fifth of the run: {fifths}")


def kill(bench: Bench, rounds: int = 5) -> None:
    queries, acknowledged = bench.queries(), set()

    async def customer(post: Post) -> None:
        while True:
            reply_id = json.loads((await post("/v1/ask", {"text": next(queries)}))[1])["reply_id"]
            status, _ = await post("/v1/feedback", {"reply_id": reply_id, "rating": "up"})
            if status == 204:
                acknowledged.add(reply_id)

    for seconds in np.linspace(1, 3, rounds):
        with bench.qabot("--bank", bench.bank) as (process, port), ThreadPoolExecutor(1) as threads:
            threads.submit(run_load, port, customer, CONNECTIONS)
            time.sleep(seconds)
            process.kill()
    with bench.qabot("--bank", bench.bank) as (_, port):
        stored = bench.select("SELECT id FROM qabot_queries WHERE feedback = 'up'")
        print(f"{rounds} kills. Restarted, it replies: {ask(port, 'my card was stolen')['kind']}.")
    print(f"{len(acknowledged)} ratings acknowledged, {len(acknowledged - set(stored))} lost.")
    print(f"Integrity check: {bench.select('PRAGMA integrity_check')[0]}.")


def edits(bench: Bench, rounds: int = 5) -> None:
    """Each edit is saved as soon as the last shows, whether or not its build is done."""
    bank = bench.copy_of_bank()
    content = yaml.load(bank.read_bytes(), yaml.CBaseLoader)

    def seconds_until_live(entry: dict[str, Any]) -> float:
        save(bank, yaml.dump(content, Dumper=yaml.CSafeDumper))
        saved = time.perf_counter()
        while ask(port, entry["questions"][0])["text"] != entry["answer"]:
            time.sleep(0.02)
        return time.perf_counter() - saved

    taken: dict[str, list[float]] = {"An answer's wording": [], "A new entry": []}
    with bench.qabot("--bank", bank) as (_, port):
        for number in range(rounds):
            for draft in ("Wording", "Better wording"):
                content["faqs"][0]["answer"] = f"{draft} {number}."
                taken["An answer's wording"].append(seconds_until_live(content["faqs"][0]))
            content["faqs"].append({"questions": [f"Is branch {number} open?"], "answer": "Yes."})
            taken["A new entry"].append(seconds_until_live(content["faqs"][-1]))
    for edit, seconds in taken.items():
        print(f"{edit}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")


def banks(bench: Bench, count: int = 50) -> None:
    """Each bank has 20 entries and 200 questions, and is asked 20 times before measuring."""
    entries = yaml.load(bench.bank.read_bytes(), yaml.CBaseLoader)["faqs"]
    names, queries, memory = [f"bank{number}" for number in range(count)], bench.queries(), []
    for name in names:
        chosen = random.Random(name).sample(entries, 20)
        (bench.folder / f"{name}.yml").write_text(yaml.safe_dump(chosen))
        build(find_source(bench.folder / f"{name}.yml", Settings()), Settings())
    for served in (names[:1], names):
        config = bench.folder / "config.yml"
        config.write_text(yaml.safe_dump({"banks": {name: f"{name}.yml" for name in served}}))
        with bench.qabot("--config", config) as (process, port):
            for name in served * 20:
                ask(port, next(queries), bank=name)
            memory.append(process.memory_info().rss / MB)
            idle = process.cpu_percent(interval=3)
        print(f"{len(served)} served: {memory[-1]:.0f} MB, {idle:.0f}% of a core when idle")
    print(f"Each further bank: {(memory[1] - memory[0]) / (count - 1):.2f} MB")


def fuzz(bench: Bench) -> None:
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    with bench.qabot("--bank", bench.bank) as (_, port):
        command = ["-m", "schemathesis.cli", "run", f"http://127.0.0.1:{port}/openapi.json"]
        options = ["--checks", checks, "--max-examples", "200", "--seed", "0"]
        subprocess.run([sys.executable, *command, *options], cwd=bench.folder, check=True)


def main() -> None:
    parts = {part.__name__: part for part in (throughput, soak, kill, edits, banks, fuzz)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("part", choices=parts)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--seconds", type=float, default=5, help="for each row of `throughput`")
    parser.add_argument("--requests", type=int, default=50_000, help="in `soak`")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.setdefault("QABOT_HOME", f"{folder}/home")
        banking77 = given.data.resolve() / "faq" / "banking77"
        parts[given.part](Bench(banking77, Path(folder), given.seconds, given.requests))


if __name__ == "__main__":
    main()
