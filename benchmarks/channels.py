"""How soon each chat channel acknowledges a message, and how soon the reply follows.

python -m benchmarks.channels [CHANNEL ...]

Messages arrive at random, 100 a second on average, whether or not earlier ones were acknowledged,
and time counts from when each was due. The stand-in service takes 200 ms over each reply.
"""

import argparse
import asyncio
import json
import os
import random
import socket
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import aiohttp
import numpy as np
import uvloop
import yaml
from aiohttp import web

from benchmarks.http_load import cpu_seconds, running
from tests.connectors.channels.peers import PEERS

ROOT = Path(__file__).parent.parent
SERVICE_SECONDS = 0.2
CUSTOMERS = 500
# Where a service states no time-out, it is held to the shortest of the others.
TIMEOUT_MS = {"wechat": 5000, "wechat_safe": 5000, "chatwoot": 5000}
SHORTEST_TIMEOUT_MS = 3000
HEADINGS = "| Channel | p50 ms | p99 ms | Target ms | Errors | Answered | Behind s | CPU ms each |"


async def measure(
    peer: Any, port: int, listener: socket.socket, rate: float, seconds: float
) -> str:
    lines = (ROOT / "benchmarks/banks/shop-en.jsonl").read_text(encoding="utf-8").splitlines()
    queries, chance = [json.loads(line)["query"] for line in lines], random.Random(0)
    requests = [
        peer.request(peer.say(number % CUSTOMERS + 1, chance.choice(queries)))
        for number in range(int(rate * seconds))
    ]
    waits: list[float] = []
    errors = 0

    async def serve_call(_: web.BaseRequest) -> web.Response:
        await asyncio.sleep(SERVICE_SECONDS)
        return web.json_response({"ok": True, "tenant_access_token": "t", "expire": 7200})

    async def deliver(request: dict[str, Any], due: float) -> None:
        nonlocal errors
        url, body = request.pop("url"), request.pop("content")
        async with http.post(url, data=body, **request) as response:
            await response.read()
        waits.append(time.perf_counter() - due)
        errors += response.status >= 300

    async def metric(name: str) -> float:
        async with http.get("/metrics") as response:
            rows = (await response.text()).splitlines()
        ours = [row for row in rows if row.startswith(name) and f'channel="{peer.name}"' in row]
        return sum(float(row.split()[-1]) for row in ours)

    service = web.ServerRunner(web.Server(serve_call))
    await service.setup()
    await web.SockSite(service, listener.dup()).start()
    unlimited = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", connector=unlimited) as http:
        due = time.perf_counter()
        async with asyncio.TaskGroup() as deliveries:
            for request in requests:
                due += chance.expovariate(rate)
                await asyncio.sleep(due - time.perf_counter())
                deliveries.create_task(deliver(request, due))
        # After a hand-off Chatwoot is silent, so the replies may stop short of the messages.
        replies, last_reply = 0.0, due
        while time.perf_counter() < last_reply + 1:
            if (so_far := await metric("qabot_replies_total")) > replies:
                replies, last_reply = so_far, time.perf_counter()
            await asyncio.sleep(0.05)
        lag = last_reply - due
        while await metric("qabot_channel_waiting"):
            await asyncio.sleep(0.1)
        answered = await metric("qabot_replies_total")
    await service.cleanup()

    p50, p99 = np.percentile(waits, [50, 99]) * 1000
    target = TIMEOUT_MS.get(peer.name, SHORTEST_TIMEOUT_MS) / 10
    return (
        f"| {peer.name} | {p50:.0f} | {p99:.0f} | {target:.0f} | {errors} "
        f"| {answered:.0f} of {len(requests)} | {lag:.1f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("channels", nargs="*", default=[peer.name for peer in PEERS])
    parser.add_argument("--rate", type=float, default=100, help="messages a second")
    parser.add_argument("--seconds", type=float, default=10, help="for each channel")
    given = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as api:
        peers = {peer.name: peer(f"http://127.0.0.1:{api.getsockname()[1]}") for peer in PEERS}
        config = Path(folder, "config.yml")
        channels = {name: peer.options() for name, peer in peers.items()}
        banks = {"shop": str(ROOT / "faq/shop-en")}
        config.write_text(yaml.safe_dump({"banks": banks, "channels": channels}))
        environment = {
            "QABOT_DATABASE_URL": f"sqlite:///{folder}/qabot.sqlite",
            **os.environ,
            "QABOT_API_KEY": "",
            **{name: v for peer in peers.values() for name, v in peer.environment().items()},
        }
        command = [sys.executable, "-m", "qabot", "serve", "--config", config]
        with running(command, environment, "Serving on") as (server, port):
            print(HEADINGS)
            print("|---" * 8 + "|")
            for name in given.channels:
                before = cpu_seconds(server)
                row = uvloop.run(measure(peers[name], port, api, given.rate, given.seconds))
                used = (cpu_seconds(server) - before) / (given.rate * given.seconds)
                print(f"{row} {used * 1000:.1f} |", flush=True)


if __name__ == "__main__":
    main()
