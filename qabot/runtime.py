"""Running an exported graph on the CPU: one text at a time, on whichever cores help."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import TypeVar
from weakref import WeakSet

import numpy as np
import onnxruntime

Item = TypeVar("Item")
Result = TypeVar("Result")

# Out of every `_ROUND` runs, `_TRIAL` are timed on one thread and as many on two.
_ROUND, _TRIAL = 400, 11
# A run costs about as much to start as this many more tokens would.
_START_TOKENS = 4
_CHUNK = 16


class Runner:
    """A second thread cuts a run by a third if its core is idle and near, and doubles it if not.

    So the main thread times both ways now and then, and keeps to the quicker. Other threads, of
    which there may be many, never take a second. The results are the same either way.
    """

    def __init__(self, model: Path) -> None:
        self._model = model
        self._chosen = self._single = _session(model, 1)
        self._runs = 0
        self._paces: list[float] = []
        self.may_double = True
        _runners.add(self)

    def run(self, ids: list[int]) -> Sequence[np.ndarray]:
        feed = {"ids": np.array([ids], np.int64)}
        is_main = threading.current_thread() is threading.main_thread()
        if not (is_main and self.may_double):
            return self._single.run(None, feed)
        trial = self._runs % _ROUND // _TRIAL
        self._runs += 1
        if trial > 1:
            return self._chosen.run(None, feed)
        session = self._double if trial else self._single
        start = perf_counter()
        outputs = session.run(None, feed)
        self._paces.append((perf_counter() - start) / (len(ids) + _START_TOKENS))
        if len(self._paces) == 2 * _TRIAL:
            is_quicker = median(self._paces[_TRIAL:]) < median(self._paces[:_TRIAL])
            self._chosen, self._paces = self._double if is_quicker else self._single, []
        return outputs

    def stop_doubling(self) -> None:
        """End the second thread, until the next trial."""
        self._chosen = self._single
        vars(self).pop("_double", None)

    @cached_property
    def _double(self) -> onnxruntime.InferenceSession:
        # The export of a trained model goes when the model is replaced.
        return _session(self._model, 2) if self._model.exists() else self._single


def _before_fork() -> None:
    """The child would have no such thread, and would wait for it for ever as it exits."""
    for runner in list(_runners):
        runner.stop_doubling()


_runners: WeakSet[Runner] = WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork)


def _session(model: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.spin_duration_us", "1000")
    options.enable_mem_pattern = False  # patterns are kept per input length, and never freed
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def in_parallel(
    work: Callable[[Item], Result], items: Sequence[Item], threads: int | None
) -> Iterator[Result]:
    """`map` over the cores, for work that is mostly the encoder, which releases the GIL.

    It keeps only a little ahead of the caller, so that results do not pile up.
    """
    threads = threads or os.cpu_count() or 1
    pool = ThreadPoolExecutor(threads)
    ahead: deque[Future[list[Result]]] = deque()
    try:
        for start in range(0, len(items), _CHUNK):
            ahead.append(pool.submit(list, map(work, items[start : start + _CHUNK])))
            if len(ahead) > 2 * threads:
                yield from ahead.popleft().result()
        while ahead:
            yield from ahead.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
