"""`qabot serve` as its own process."""

import json
import os
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import httpx
import psutil
import pytest


@pytest.fixture
def launch(small_bank, tmp_path):
    started = []

    def start(*options, port=0):
        command = ["-m", "qabot", "serve", "--bank", small_bank, "--port", str(port), *options]
        environment = {"QABOT_DATABASE_URL": f"sqlite:///{tmp_path}/log", "QABOT_API_KEY": ""}
        process = psutil.Popen(
            [sys.executable, *command],
            env=os.environ | environment,
            cwd=tmp_path,
            stderr=subprocess.PIPE,
            text=True,
        )
        started.append(process)
        for line in process.stderr:
            if found := re.search(r"Serving on (\S+)", line):
                return process, httpx.Client(base_url=found[1], trust_env=False, timeout=60)
        raise AssertionError("The server did not start.")

    yield start
    for process in started:
        with suppress(psutil.NoSuchProcess):
            process.terminate()
        process.communicate()


def logged(tmp_path, column):
    with closing(sqlite3.connect(tmp_path / "log")) as database:
        return [value for (value,) in database.execute(f"SELECT {column} FROM qabot_queries")]


def refuses_connections(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def test_sigterm_finishes_and_logs_a_request_in_flight(launch, tmp_path, eventually):
    process, http = launch()
    assert not any("libtorch" in region.path for region in process.memory_maps())
    body = json.dumps({"text": "Paying by card"}).encode()
    with socket.create_connection(("127.0.0.1", http.base_url.port)) as caller:
        caller.sendall(
            b"POST /v1/ask HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            b"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n" % len(body)
        )
        assert b"100 Continue" in caller.recv(1000)
        process.terminate()
        eventually(lambda: refuses_connections(http.base_url.port))
        caller.sendall(body)
        assert b"Use any card." in caller.makefile("rb").read()
    assert process.wait(60) == 0
    assert logged(tmp_path, "text") == ["Paying by card"]


def test_workers_share_metrics_are_replaced_and_end_with_their_parent(launch, tmp_path, eventually):
    process, http = launch("--workers", "2")
    http.headers["Connection"] = "close"
    for _ in range(4):
        http.post("/v1/ask", json={"text": "Paying by card"})
    assert 'channel="api",kind="answer"} 4.0' in http.get("/metrics").text
    next(child for child in process.children() if "spawn_main" in str(child.cmdline())).kill()
    assert any("Replacing it" in line for line in process.stderr)
    replies = [http.post("/v1/ask", json={"text": "Paying by card"}).json() for _ in range(4)]
    for reply in replies:
        feedback = {"reply_id": reply["reply_id"], "rating": "up"}
        http.post("/v1/feedback", json=feedback).raise_for_status()
    process.kill()
    assert logged(tmp_path, "feedback").count("up") == 4
    eventually(lambda: refuses_connections(http.base_url.port))


def test_a_port_in_use_is_named(cli, small_bank):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve --bank", small_bank, "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert "Choose another --port" in result.stderr


def test_other_machines_are_not_let_in_by_accident(cli, small_bank, monkeypatch):
    monkeypatch.delenv("QABOT_API_KEY", raising=False)
    with socket.create_server(("127.0.0.1", 0)) as taken:  # so that it could never listen
        result = cli("serve --host 0.0.0.0 --bank", small_bank, "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert "Set QABOT_API_KEY" in result.stderr


def test_a_broken_bank_stops_the_start_with_its_line(cli, tmp_path):
    (tmp_path / "faq.yml").write_text("- question: Hello\n  anwser: Hi\n")
    result = cli("serve --port 0 --bank faq.yml")
    assert result.exit_code == 1
    assert "faq.yml:2" in result.stderr
