"""Several server processes on one port."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from uvicorn.config import STARTUP_FAILURE

from qabot.errors import QabotError

Serve = Callable[[socket.socket], None]

logger = logging.getLogger(__name__)


def share_port(bound: socket.socket, workers: int) -> list[socket.socket]:
    """A listening socket for each worker.

    With one for all, as uvicorn's own supervisor has, whichever worker wakes first takes a whole
    burst of kept-alive connections. Linux deals them out among sockets that share a port.
    """
    if workers == 1 or sys.platform != "linux":
        bound.listen()
        return [bound] * workers
    address, family = bound.getsockname()[:2], bound.family
    return [socket.create_server(address, family=family, reuse_port=True) for _ in range(workers)]


def run_workers(serve: Serve, listeners: list[socket.socket]) -> None:
    """Run until told to stop, replacing any worker that dies."""
    workers: dict[BaseProcess, socket.socket] = {}

    def start(listener: socket.socket) -> None:
        worker = multiprocessing.get_context("spawn").Process(target=_work, args=(serve, listener))
        worker.start()
        workers[worker] = listener

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        tempfile.TemporaryDirectory(prefix="qabot-metrics-") as shared,
        suppress(KeyboardInterrupt),
    ):
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = shared
        try:
            for listener in listeners:
                start(listener)
            while wait([worker.sentinel for worker in workers]):
                for dead in [worker for worker in workers if not worker.is_alive()]:
                    if dead.exitcode in (1, STARTUP_FAILURE):
                        raise QabotError("A worker could not start. The cause is above.")
                    logger.error("A worker ended with status %s. Replacing it.", dead.exitcode)
                    start(workers.pop(dead))
        finally:
            for worker, listener in workers.items():
                listener.close()
                worker.terminate()
            for worker in workers:
                worker.join()


def _work(serve: Serve, listener: socket.socket) -> None:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    serve(listener)


def _stop_with_parent() -> None:
    """A worker that outlived a killed parent would keep the port from the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
