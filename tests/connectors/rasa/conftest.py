"""Real action servers and, where it is installed, a real Rasa."""

import os
import signal
import socket
import subprocess
from contextlib import contextmanager

import httpx
import pytest

import qabot
from qabot.settings import Settings

BANK = """
- id: hours
  question: When are you open?
  answer: Nine to five.
  image: https://shop.example/door.png
  links: [{title: Map, url: "https://shop.example/map"}]
- id: menu
  question: Tell me about cards
  answer: Which card?
  follow_ups: [lost, {id: '新卡"}@;', label: A new one}]
- id: lost
  question: I lost my card
  answer: Freeze it in the app.
- id: '新卡"}@;'
  question: Order a new card
  context_only: true
  answer: 一周内寄到 {name}。
- id: person
  question: Talk to a person
  answer: Passing you on.
  handoff: true
- {id: price-eu, question: What does it cost, answer: Five euros., metadata: {region: eu}}
- {id: price-us, question: What does it cost, answer: Six dollars., metadata: {region: us}}
"""


@pytest.fixture(scope="session")
def bank(home, tmp_path_factory):
    path = tmp_path_factory.mktemp("rasa") / "faq.yml"
    path.write_text(BANK, encoding="utf-8")
    qabot.Bot.load(path, settings=Settings())
    return path


@pytest.fixture(scope="session")
def listening(eventually):
    """`with listening(command, ready_path, folder, **env) as http` adds a port to it."""

    @contextmanager
    def start(command, ready_path, folder, **env):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        env = {**os.environ, "SANIC_HOST": "127.0.0.1", **env}
        process = subprocess.Popen(
            [*map(str, command), str(port)], cwd=folder, env=env, start_new_session=True
        )
        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=90)

        def is_ready():
            assert process.poll() is None
            try:
                return http.get(ready_path).is_success
            except httpx.TransportError:
                return False

        try:
            eventually(is_ready, seconds=300)
            yield http
        finally:
            http.close()
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    return start
