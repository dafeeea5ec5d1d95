"""The threads that do the engine's work, away from the event loop."""

import asyncio
import queue
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")

# The longest that a finished result waits. On banking77, 0.008 cost 0.3 ms more CPU a request.
COLLECT_SECONDS = 0.025
GROUP = 8


@dataclass(slots=True)
class _Job:
    result: asyncio.Future[Any]
    prepare: Callable[[], Any]
    finish: Callable[[Any], Any]
    value: Any = None
    error: Exception | None = None

    def attempt(self, step: Callable[..., Any], *arguments: Any) -> None:
        try:
            if not (self.error or self.result.cancelled()):
                self.value = step(*arguments)
        except Exception as error:
            self.error = error


class BackRoom:
    """An executor that, while it has a queue, does each kind of work for several jobs in a row.

    The encoder, the ranking and the HTTP stack push each other out of the processor's caches, so
    taking turns for every question slows all three. With no queue, nothing waits.
    """

    def __init__(self, threads: int) -> None:
        self._most_threads = threads
        self._to_do: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._done: deque[_Job] = deque()
        self._threads: list[threading.Thread] = []
        self._owed = 0
        self._is_collecting = False

    def do(self, prepare: Callable[[], Any], finish: Callable[[Any], T]) -> asyncio.Future[T]:
        """The result of `finish(prepare())`."""
        loop = asyncio.get_running_loop()
        if len(self._threads) < self._most_threads:
            self._threads.append(threading.Thread(target=self._work, daemon=True))
            self._threads[-1].start()
        result = loop.create_future()
        self._to_do.put(_Job(result, prepare, finish))
        self._owed += 1
        if not self._is_collecting:
            self._keep_collecting(loop)
        return result

    def close(self) -> None:
        self._to_do.put(None)
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        while self._do_a_group():
            pass
        self._to_do.put(None)  # for the next thread

    def _do_a_group(self) -> bool:
        """Whether the room is still open. No job outlives this, as it may hold a replaced bot."""
        taken = [self._to_do.get()]
        with suppress(queue.Empty):
            while len(taken) < GROUP:
                taken.append(self._to_do.get_nowait())
        jobs = [job for job in taken if job]
        for job in jobs:
            job.attempt(job.prepare)
        for job in jobs:
            job.attempt(job.finish, job.value)
            self._done.append(job)
        if jobs and self._to_do.empty():
            jobs[0].result.get_loop().call_soon_threadsafe(self._collect)
        return len(jobs) == len(taken)

    def _keep_collecting(self, loop: asyncio.AbstractEventLoop) -> None:
        self._collect()
        self._is_collecting = self._owed > 0
        if self._is_collecting:
            loop.call_later(COLLECT_SECONDS, self._keep_collecting, loop)

    def _collect(self) -> None:
        while self._done:
            job = self._done.popleft()
            self._owed -= 1
            if job.result.cancelled():
                continue
            if job.error:
                job.result.set_exception(job.error)
            else:
                job.result.set_result(job.value)
