"""Runs the app under uvicorn, having first met every mistake that can be reported plainly."""

import asyncio
import errno
import logging
import os
import signal
import socket
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import uvicorn
from fastapi import FastAPI

from qabot.connectors.server import memory
from qabot.connectors.server.access import KEY_VARIABLE, is_loopback
from qabot.connectors.server.app import create_app
from qabot.connectors.server.logs import log_to_stderr
from qabot.connectors.server.service import Service
from qabot.connectors.server.workers import run_workers, share_port
from qabot.errors import QabotError
from qabot.settings import Settings
from qabot.source import Source

FINISH_SECONDS = 20  # for requests in flight at SIGTERM; Kubernetes kills at 30

logger = logging.getLogger(__name__)


def launch(
    sources: Sequence[Source], settings: Settings, host: str, port: int, workers: int
) -> None:
    log_to_stderr()
    if workers > 1 and not settings.threads:
        settings = settings.model_copy(update={"threads": (os.cpu_count() or 1) // workers or 1})
    app = _create_lasting_app(sources, settings)
    service: Service = app.state.service
    _refuse_if_useless(service, host)
    with _bind(host, port) as bound:
        service.database.connect()
        asyncio.run(service.banks.load() if workers == 1 else service.banks.build())
        listeners = share_port(bound, workers)
        shown = f"[{host}]" if ":" in host else host
        address = f"http://{shown}:{bound.getsockname()[1]}"
        logger.info("Serving on %s", address)
        for name, path in service.links.items():
            logger.info("%s: %s%s", name, address, path)
        if workers == 1:
            _serve(app, bound)
        else:
            service.database.close()
            run_workers(partial(_serve_as_worker, sources, settings), listeners)


def _create_lasting_app(sources: Sequence[Source], settings: Settings) -> FastAPI:
    app = create_app(sources, settings)
    memory.exempt_what_is_loaded()
    return app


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


def _serve_as_worker(
    sources: Sequence[Source], settings: Settings, listener: socket.socket
) -> None:
    log_to_stderr()
    _serve(_create_lasting_app(sources, settings), listener)


def _serve(app: FastAPI, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,  # addresses and query strings are personal data, and may hold secrets
        server_header=False,
        ws="none",
        lifespan="on",
        timeout_graceful_shutdown=FINISH_SECONDS,
        timeout_keep_alive=75,  # longer than a load balancer's usual 60, so that it closes first
    )
    # uvicorn raises the signal again once it has finished, and being told to stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
