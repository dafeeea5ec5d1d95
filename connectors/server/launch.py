"""Runs the app under uvicorn, having first met every mistake that can be reported plainly."""

import asyncio
import errno
import logging
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from qabot.connectors.server.access import KEY_VARIABLE, is_loopback
from qabot.connectors.server.app import create_app
from qabot.connectors.server.service import Service
from qabot.errors import QabotError
from qabot.settings import Settings
from qabot.source import Source

FINISH_SECONDS = 20  # for requests in flight at SIGTERM; Kubernetes kills at 30

_OPTIONS: dict[str, Any] = {
    "access_log": False,  # addresses and query strings are personal data, and may hold secrets
    "server_header": False,
    "ws": "none",
    "lifespan": "on",
    "timeout_graceful_shutdown": FINISH_SECONDS,
    "timeout_keep_alive": 75,  # longer than a load balancer's usual 60, so that it closes first
    "timeout_worker_healthcheck": 60,
    "log_config": None,
}

logger = logging.getLogger(__name__)


def launch(
    sources: Sequence[Source], settings: Settings, host: str, port: int, workers: int
) -> None:
    _log_to_stderr()
    app = create_app(sources, settings)
    service: Service = app.state.service
    _refuse_if_useless(service, host)
    with _bind(host, port) as listener:
        service.database.connect()
        asyncio.run(service.banks.load() if workers == 1 else service.banks.build())
        listener.listen()
        shown = f"[{host}]" if ":" in host else host
        logger.info("Serving on http://%s:%d", shown, listener.getsockname()[1])
        if workers == 1:
            _run_here(app, listener)
        else:
            service.database.close()
            _run_workers(partial(_worker_app, sources, settings), workers, listener)


def _log_to_stderr() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("qabot").setLevel(logging.INFO)


def _refuse_if_useless(service: Service, host: str) -> None:
    is_open = service.access.keys or service.server.public_chat or service.settings.channels
    if not is_open and not is_loopback(host):
        raise QabotError(
            f"With --host {host} other machines can connect, but none would be let in. "
            f"Set {KEY_VARIABLE} to a long random key, or add `server.public_chat` to the config."
        )


def _bind(host: str, port: int) -> socket.socket:
    """Taken before the banks are built, so that a port in use is reported at once."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        option = "--port" if error.errno in (errno.EADDRINUSE, errno.EACCES) else "--host"
        raise QabotError(
            f"Can't listen on {host}:{port}: {error.strerror}. Choose another {option}."
        ) from None
    return listener


def _run_here(app: FastAPI, listener: socket.socket) -> None:
    # uvicorn raises the signal again once it has finished, and being told to stop is no failure.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(app, **_OPTIONS)).run([listener])


def _run_workers(make_app: Callable[[], FastAPI], workers: int, listener: socket.socket) -> None:
    config = uvicorn.Config(make_app, factory=True, workers=workers, **_OPTIONS)
    with tempfile.TemporaryDirectory(prefix="qabot-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        supervisor = Multiprocess(config, [listener])
        supervisor.run()
    if any(worker.exitcode == uvicorn.config.STARTUP_FAILURE for worker in supervisor.processes):
        raise QabotError("A worker could not start. The cause is above.")


def _worker_app(sources: Sequence[Source], settings: Settings) -> FastAPI:
    _log_to_stderr()
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    return create_app(sources, settings)


def _stop_with_parent() -> None:
    """A worker that outlived a killed parent would keep the port from the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
