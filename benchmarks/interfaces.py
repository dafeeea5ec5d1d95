"""Everyday commands and endpoints, on two sizes of bank: `python -m benchmarks.interfaces`.

The banks are made up, and built before anything is timed.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import chain, cycle, islice
from pathlib import Path
from statistics import median

import httpx

from benchmarks.datasets import arguments, print_row
from benchmarks.http_load import running
from benchmarks.made_up import write_bank
from qabot.cases import Case

QABOT = [sys.executable, "-m", "qabot"]
COMMANDS = (
    "ask hello",
    "ask --json -",
    "chat",
    "check --quick",
    "check",
    "eval cases.jsonl",
    "gaps --messages messages.txt",
    "export --force -o bank.xlsx",
    "import --force bank.xlsx -o imported.yml",
    "calibrate cases.jsonl",
)
SECRET = "benchmark"

Timings = Iterator[tuple[str, float]]
Calls = dict[str, Callable[[], httpx.Response]]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=(770, 100_000))
    parser.add_argument("--work", type=Path, default=Path(".qabot/interfaces"), help="for builds")
    options = parser.parse_args()
    data, work = options.data.absolute(), options.work.absolute()
    os.environ.update(QABOT_HOME=f"{work}/home", QABOT_API_KEY="", QABOT_ADMIN_SECRET=SECRET)
    os.environ.pop("QABOT_DATABASE_URL", None)  # or made-up questions would go into a real log
    for size in options.sizes:
        os.environ["QABOT_BANK"] = str(bank := work / str(size) / "bank.yml")
        cases = write_bank(data, size, bank)
        queries = [case.query for case in cases]
        _run("calibrate --reset", bank.parent)
        _run("build", bank.parent)
        for name, took in chain(_server(queries), _rasa(queries), _commands(cases, bank.parent)):
            print_row(f"{size:,} questions", name, f"{took:.1f}")


def _commands(cases: list[Case], folder: Path) -> Timings:
    """Those that read questions get a thousand; `chat` gets one."""
    messages = "".join(f"{case.query}\n" for case in cases)
    lines = (json.dumps({"query": case.query, "id": case.id}) for case in cases)
    (folder / "cases.jsonl").write_text("\n".join(lines), "utf-8")
    (folder / "messages.txt").write_text(messages, "utf-8")
    for command in COMMANDS:
        start = time.perf_counter()
        _run(command, folder, "hello\n" if command == "chat" else messages)
        yield f"qabot {command}, s", time.perf_counter() - start


def _run(command: str, folder: Path, typed: str = "") -> None:
    words = [*QABOT, *command.split()]
    done = subprocess.run(words, cwd=folder, input=typed, capture_output=True, text=True)
    if done.returncode and "warning" not in done.stdout:  # `check` fails on repeated questions
        sys.exit(f"qabot {command} failed: {done.stderr}")


def _server(queries: list[str]) -> Timings:
    texts, start = cycle(queries), time.perf_counter()
    with running([*QABOT, "serve"], os.environ, "Serving on") as (_, port), _client(port) as http:
        reply_id = http.post("/v1/ask", json={"text": next(texts)}).json()["reply_id"]
        yield "qabot serve, to its first reply, s", time.perf_counter() - start

        def post(path: str, **fields: object) -> httpx.Response:
            return http.post(path, json=fields)

        yield from _medians(
            {
                "/v1/ask": lambda: post("/v1/ask", text=next(texts)),
                "/v1/ask in a session": lambda: post("/v1/ask", text=next(texts), session="a"),
                "/webhooks/rest": lambda: post("/webhooks/rest/webhook", message=next(texts)),
                "/v1/feedback": lambda: post("/v1/feedback", reply_id=reply_id, rating="up"),
                "/healthz": lambda: http.get("/healthz"),
                "/metrics": lambda: http.get("/metrics"),
            },
            times=200,
        )
        page = http.post("/console/sign-in", data={"secret": SECRET}).text
        token = page.partition('name="token" value="')[2].partition('"')[0]
        disable = {"token": token, "id": "e1"}
        yield from _medians(
            {
                "/v1/ask/batch of 100": lambda: post("/v1/ask/batch", texts=[*islice(texts, 100)]),
                "Console: overview": lambda: http.get("/console/"),
                "Console: review": lambda: http.get("/console/review"),
                "Console: search": lambda: http.get("/console/bank", params={"q": next(texts)}),
                "Console: an entry": lambda: http.get("/console/bank/entry?id=e1"),
                "Console: try it": lambda: http.get("/console/try", params={"q": next(texts)}),
                "Console: preview an edit": lambda: http.post("/console/bank/switch", data=disable),
            },
            times=3,
        )


def _rasa(queries: list[str]) -> Timings:
    texts = cycle(queries)
    command = [sys.executable, "-m", "rasa_sdk", "--actions", "qabot.connectors.rasa"]
    environment = os.environ | {"SANIC_HOST": "127.0.0.1"}
    with running(command, environment, "up and running") as (_, port), _client(port) as http:

        def act() -> httpx.Response:
            said = {"text": next(texts)}
            tracker = {
                "sender_id": "a",
                "latest_message": said,
                "events": [{"event": "user", **said}],
            }
            call = {"next_action": "action_qabot", "tracker": tracker, "domain": {}}
            return http.post("/webhook", json=call)

        yield from _medians({"The Rasa action": act}, times=200)


def _client(port: int) -> httpx.Client:
    return httpx.Client(
        base_url=f"http://127.0.0.1:{port}",
        transport=httpx.HTTPTransport(retries=6),
        follow_redirects=True,
        timeout=600,
    )


def _medians(calls: Calls, times: int) -> Timings:
    for name, call in calls.items():
        seconds = []
        for _ in range(times):
            start = time.perf_counter()
            call().raise_for_status()
            seconds.append(time.perf_counter() - start)
        yield f"{name}, ms", 1000 * median(seconds)


if __name__ == "__main__":
    main()
