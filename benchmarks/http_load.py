"""A load generator light enough to share two cores with the server it measures."""

import asyncio
import json
import socket
import subprocess
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from tempfile import TemporaryFile
from typing import IO, Any

import psutil
import uvloop

Post = Callable[[str, Any], Awaitable[tuple[int, bytes]]]


@dataclass
class Load:
    seconds: float = 0.0
    latencies: list[float] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)
    dropped: int = 0  # connections lost

    @property
    def errors(self) -> int:
        return self.dropped + sum(n for status, n in self.statuses.items() if status >= 300)


def run_load(port: int, customer: Callable[[Post], Awaitable[None]], connections: int) -> Load:
    """Run `customer` on each kept-alive connection. Each waits for a reply before it goes on."""
    load = Load()

    async def connect() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)

        async def post(path: str, content: Any) -> tuple[int, bytes]:
            body, started = json.dumps(content).encode(), time.perf_counter()
            writer.write(
                b"POST %s HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
                b"Content-Length: %d\r\n\r\n%s" % (path.encode(), len(body), body)
            )
            head = await reader.readuntil(b"\r\n\r\n")
            length = head.lower().partition(b"content-length:")[2].partition(b"\r")[0]
            status, reply = int(head[9:12]), await reader.readexactly(int(length or 0))
            load.latencies.append(time.perf_counter() - started)
            load.statuses[status] += 1
            return status, reply

        try:
            await customer(post)
        except (ConnectionError, asyncio.IncompleteReadError):
            load.dropped += 1
        writer.close()

    async def connect_all() -> None:
        await asyncio.gather(*(connect() for _ in range(connections)))

    started = time.perf_counter()
    uvloop.run(connect_all())
    load.seconds = time.perf_counter() - started
    return load


@contextmanager
def running(
    command: Sequence[Any], environment: Mapping[str, str], ready: str, times: int = 1
) -> Iterator[tuple[psutil.Process, int]]:
    """Start a server on a free port, and wait until it has printed `ready` so many times."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    words = [*map(str, command), "--port", str(port)]
    with TemporaryFile("a+") as said:
        process = psutil.Popen(words, env=environment, stdout=said, stderr=subprocess.STDOUT)
        try:
            while (so_far := _read_all(said)).count(ready) < times:
                if process.poll() is not None:
                    raise SystemExit(f"The server did not start:\n{so_far}")
                time.sleep(0.1)
            yield process, port
        finally:
            with suppress(psutil.NoSuchProcess):
                process.terminate()
            process.wait()


def cpu_seconds(server: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in [server, *server.children()])


def _read_all(file: IO[str]) -> str:
    file.seek(0)
    return file.read()
