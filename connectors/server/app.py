"""Puts the server together from its parts."""

from collections.abc import Callable, Sequence
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline

from qabot.connectors.channels import webhooks
from qabot.connectors.console import app as console
from qabot.connectors.server import api, monitoring, rasa_rest, refusals
from qabot.connectors.server.service import Service
from qabot.connectors.web import chat
from qabot.settings import Settings
from qabot.source import Source

# Each adds its routes to the app and its background jobs to `service.jobs`. It runs before the
# banks are loaded, and raises QabotError if its settings are wrong.
PARTS: Sequence[Callable[[FastAPI, Service], None]] = (
    api.install,
    rasa_rest.install,
    webhooks.install,
    monitoring.install,
    chat.install,
    console.install,
)


def create_app(sources: Sequence[Source], settings: Settings) -> FastAPI:
    service = Service(sources, settings)
    # Plain FastAPI would load the script of /docs from a CDN.
    app = FastAPIOffline(
        title="qabot",
        version=version("qabot"),
        lifespan=lambda _: service.running(),
        max_body_size=service.server.max_body_bytes,
        redoc_url=None,
        # FastAPI would otherwise report requests to any OpenTelemetry provider in the process.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.service = service
    refusals.install(app)
    for install in PARTS:
        install(app, service)
    if service.server.allowed_origins:  # added last, so that it wraps any other middleware
        app.add_middleware(
            CORSMiddleware,
            allow_origins=service.server.allowed_origins,
            allow_methods=["GET", "POST"],
            allow_headers=["Authorization"],
        )
    return app
