"""The threads that do the engine's work, away from the event loop."""

import asyncio
import queue
import threading
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")
_Job = tuple[asyncio.Future[Any], Callable[[], Any]]

# The longest that a finished result waits. On banking77, 0.008 cost 0.3 ms more CPU a request.
COLLECT_SECONDS = 0.025


class BackRoom:
    """An executor that, while it has a queue, hands results back several at a time.

    The engine and the HTTP stack push each other out of the processor's caches, and taking
    turns after every question makes the HTTP stack several times slower. With no queue, a result
    goes back at once.
    """

    def __init__(self, threads: int) -> None:
        self._most_threads = threads
        self._to_do: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._done: deque[tuple[asyncio.Future[Any], Callable[[Any], None], Any]] = deque()
        self._threads: list[threading.Thread] = []
        self._owed = 0
        self._is_collecting = False

    def do(self, work: Callable[[], T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        if len(self._threads) < self._most_threads:
            self._threads.append(threading.Thread(target=self._work, daemon=True))
            self._threads[-1].start()
        result = loop.create_future()
        self._to_do.put((result, work))
        self._owed += 1
        if not self._is_collecting:
            self._keep_collecting(loop)
        return result

    def close(self) -> None:
        for _ in self._threads:
            self._to_do.put(None)
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        while job := self._to_do.get():
            result, work = job
            try:
                self._done.append((result, result.set_result, result.cancelled() or work()))
            except Exception as error:
                self._done.append((result, result.set_exception, error))
            if self._to_do.empty():
                result.get_loop().call_soon_threadsafe(self._collect)
            del job, work  # or an idle thread would keep a replaced bot in memory

    def _keep_collecting(self, loop: asyncio.AbstractEventLoop) -> None:
        self._collect()
        self._is_collecting = self._owed > 0
        if self._is_collecting:
            loop.call_later(COLLECT_SECONDS, self._keep_collecting, loop)

    def _collect(self) -> None:
        while self._done:
            result, settle, outcome = self._done.popleft()
            self._owed -= 1
            if not result.cancelled():
                settle(outcome)
