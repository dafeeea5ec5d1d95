"""A progress bar for long work. Quick work, and work with no terminal to draw on, shows none."""

import sys
import threading
import time
from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

from qabot.terminal import printable

Item = TypeVar("Item")

QUIET_SECONDS = 0.5
# One bar at a time: an inner loop, or another thread's, would draw over it.
_drawing = threading.Lock()


def track(items: Iterable[Item], description: str, total: int | None = None) -> Iterator[Item]:
    """Yield `items`, with a bar on stderr once they have taken a while."""
    if total is None and isinstance(items, Sized):
        total = len(items)
    rest = iter(items)
    if not sys.stderr.isatty():
        yield from rest
        return
    due = time.monotonic() + QUIET_SECONDS
    for done, item in enumerate(rest, 1):
        yield item
        if done != total and time.monotonic() >= due and _drawing.acquire(blocking=False):
            try:
                yield from _drawn(rest, description, done, total)
            finally:
                _drawing.release()


def _drawn(rest: Iterator[Item], description: str, done: int, total: int | None) -> Iterator[Item]:
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(printable(description), total=total, completed=done)
        for item in rest:
            yield item
            bar.advance(task)
