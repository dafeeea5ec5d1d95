"""What a load balancer and Prometheus ask."""

from typing import Literal

from fastapi import FastAPI, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel

from qabot.connectors.server import metrics
from qabot.connectors.server.api import api_router
from qabot.connectors.server.service import Service


class Health(BaseModel):
    status: Literal["ok", "degraded"]
    database_up: bool
    broken_banks: int


def install(app: FastAPI, service: Service) -> None:
    @app.get("/healthz")
    async def health() -> Health:
        """Nothing is served until every bank can answer, which it still can when `degraded`."""
        broken, is_up = sum(bool(bank.error) for bank in service.banks), service.database.is_up
        status: Literal["ok", "degraded"] = "ok" if is_up and not broken else "degraded"
        return Health(status=status, database_up=is_up, broken_banks=broken)

    guarded = api_router(service)

    @guarded.get("/metrics", response_class=PlainTextResponse)
    async def read_metrics() -> Response:
        """Counts and timings in Prometheus's text format."""
        metrics.DATABASE_UP.set(service.database.is_up)
        return Response(metrics.render(), media_type=metrics.CONTENT_TYPE)

    app.include_router(guarded)
