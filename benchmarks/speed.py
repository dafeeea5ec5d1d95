"""qabot beside its peers, on the same questions in one run: `python -m benchmarks.speed`.

Each peer has a process of its own. They take turns on batches of distinct queries, so that a slow
minute of the machine falls on all alike. Haystack and SetFit join in if they are installed
(`pip install sentence-transformers-haystack setfit`), and Rasa if `make test-rasa` has been run.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import IO, Any

from benchmarks.datasets import Task, arguments, bank_file, print_row, public
from benchmarks.peers import MARK
from benchmarks.rows import measured
from qabot.building.fitting import default_encoder
from qabot.encoder import load_encoder

RASA_PYTHON = Path(".venv-rasa/bin/python")
SETS = {"en": "banking77 10shot", "zh": "zh-telecom 5shot"}
TURN = 100  # queries
STARTS = 3

Row = dict[str, Any]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("languages", nargs="*", default=list(SETS))
    parser.add_argument("--queries", type=int, default=1000)
    parser.add_argument("--setfit-steps", type=int, default=-1, help="in full it has 1,925")
    parser.add_argument("--work", type=Path, default=Path(".qabot/speed"), help="for their models")
    parser.add_argument("--plot", type=Path, help="a file for the English results")
    options = parser.parse_args()
    for language in options.languages:
        folder = (options.work / language).absolute()
        task = public(options.data, SETS[language], "test").in_scope()
        distinct = list({case.query: case for case in task.cases}.values())
        task = task._replace(cases=random.Random(0).sample(distinct, len(distinct)))
        task = task._replace(cases=task.cases[: options.queries])
        _write_job(folder, task, bank_file(options.data, task.name), options.setfit_steps)
        rows = _compare(folder, task, list(_peers(language)))
        _print(task, rows)
        print(f"qabot after one more question: {_rebuild_seconds(folder):.1f} s\n")
        if options.plot and language == "en":
            from benchmarks.speed_plot import plot

            plot(rows, options.plot)


def _peers(language: str) -> Iterator[str]:
    yield from ("qabot", "sentence-transformers", "ONNX Runtime fp32")
    if language == "en":
        installed = {
            "Haystack": find_spec("haystack_integrations"),
            "SetFit": find_spec("setfit"),
            "Rasa": RASA_PYTHON.exists(),
        }
        yield from (name for name, found in installed.items() if found)


def _write_job(folder: Path, task: Task, bank: Path, setfit_steps: int) -> None:
    shutil.rmtree(folder / "home", ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    entries, model = task.bank.entries, default_encoder(task.bank)
    load_encoder(model)  # downloading and exporting happen once a machine, and are not timed
    job = {
        "bank": str(shutil.copyfile(bank, folder / "bank.yml")),
        "model": model,
        "questions": task.bank.questions(),
        "ids": [entry.id for entry in entries for _ in entry.questions],
        "queries": [task.cases[0].query],
        "setfit_steps": setfit_steps,
    }
    (folder / "job.json").write_text(json.dumps(job))
    os.environ["QABOT_HOME"] = str(folder / "home")


def _compare(folder: Path, task: Task, peers: list[str]) -> list[Row]:
    turns = _take_turns(folder, task, [_prepared(folder, name) for name in peers])
    rows = []
    for row, timings in turns:
        starts = [_run(row["name"], "once", folder) for _ in range(STARTS)]
        seconds = [each for turn in timings for each in turn["seconds"]]
        ids = [id_ for turn in timings for id_ in turn["ids"]]
        rows.append(
            row
            | {
                "top1": fmean(id_ == case.id for id_, case in zip(ids, task.cases, strict=True)),
                "p50": 1000 * median(seconds),
                "p99": 1000 * quantiles(seconds, n=100)[-1],
                "throughput": len(ids) / sum(turn["batch_seconds"] for turn in timings),
                "start": median(took for took, _ in starts),
                "megabytes": median(result["megabytes"] for _, result in starts),
            }
        )
    return rows


def _prepared(folder: Path, name: str) -> Row:
    """The peers that are slow to train keep their model, and its time, for the next run."""
    kept = folder / "trained.jsonl" if name in ("SetFit", "Rasa") else None
    return measured(kept, name, lambda: {"build": _run(name, "prepare", folder)[0]})


def _take_turns(folder: Path, task: Task, rows: list[Row]) -> list[tuple[Row, list[Row]]]:
    timings = defaultdict(list)
    with ExitStack() as stack:
        servers = {r["name"]: stack.enter_context(_start(r["name"], "serve", folder)) for r in rows}
        for server in servers.values():
            _result(server.stdout)
        for at in range(0, len(task.cases), TURN):
            queries = [case.query for case in task.cases[at : at + TURN]]
            for name, server in servers.items():
                time.sleep(0.3)  # until the last one's threads have stopped spinning
                print(json.dumps(queries), file=server.stdin, flush=True)
                timings[name].append(_result(server.stdout))
    return [(row, timings[row["name"]]) for row in rows]


def _start(name: str, action: str, folder: Path) -> subprocess.Popen[str]:
    python = RASA_PYTHON if name == "Rasa" else sys.executable
    command = [python, "-m", "benchmarks.peers", name, action, folder]
    with (folder / "errors.log").open("a") as errors:
        pipe = subprocess.PIPE
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=errors, text=True)


def _run(name: str, action: str, folder: Path) -> tuple[float, Row]:
    """The time from the start of a process to its result, or else to its end."""
    start = time.perf_counter()
    with _start(name, action, folder) as process:
        result = _result(process.stdout)
        seconds = time.perf_counter() - start
    if process.returncode:
        sys.exit(f"{name} failed: see {folder / 'errors.log'}")
    return seconds, result


def _result(lines: IO[str] | None) -> Row:
    marked = (line for line in lines or () if line.startswith(MARK))
    return json.loads(next(marked, "{}").removeprefix(MARK))


def _rebuild_seconds(folder: Path) -> float:
    bank = folder / "bank.yml"
    head, start, rest = bank.read_text("utf-8").partition("questions:\n")
    indent = rest[: rest.index("-")]
    bank.write_text(f"{head}{start}{indent}- one more way to put it\n{rest}", "utf-8")
    return _run("qabot", "once", folder)[0]


def _print(task: Task, rows: list[Row]) -> None:
    columns = {
        "Top-1": "{top1:.1%}",
        "p50, ms": "{p50:.2f}",
        "p99, ms": "{p99:.1f}",
        "Batched, a second": "{throughput:.0f}",
        "Start, s": "{start:.2f}",
        "Build, s": "{build:.0f}",
        "Memory, MB": "{megabytes:.0f}",
    }
    print_row(f"{task.name}, {len(task.cases)} queries", *columns)
    for row in rows:
        print_row(row["name"], *(form.format(**row) for form in columns.values()))


if __name__ == "__main__":
    main()
