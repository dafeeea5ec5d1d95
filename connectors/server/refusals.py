"""How a request is turned down: a status and one sentence, which never echoes the request."""

import math

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from qabot.connectors.server import metrics
from qabot.connectors.storage.database import DatabaseDown
from qabot.errors import QabotError


class Refusal(QabotError):
    def __init__(self, status: int, message: str, *, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.status, self.retry_after = status, retry_after


def install(app: FastAPI) -> None:
    app.add_exception_handler(QabotError, _respond)
    app.add_exception_handler(RequestValidationError, _respond)


async def _respond(request: Request, error: Exception) -> JSONResponse:
    refusal = as_refusal(error)
    metrics.REFUSED.labels(refusal.status).inc()
    headers = {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else {}
    if refusal.retry_after is not None:
        headers["Retry-After"] = str(math.ceil(refusal.retry_after))
    return JSONResponse({"detail": _printable(str(refusal))}, refusal.status, headers)


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, DatabaseDown):
        return Refusal(503, str(error), retry_after=5)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        if first["type"] == "json_invalid" or isinstance(first.get("input"), bytes):
            return Refusal(422, "Send a JSON body, with Content-Type: application/json.")
        field = ".".join(map(str, first["loc"][1:])) or first["loc"][0]
        return Refusal(422, f"{field[:100]}: {first['msg']}.")
    return Refusal(422, str(error))


def _printable(text: str) -> str:
    """A field's name may hold half a surrogate pair, which UTF-8 can't."""
    return text.encode(errors="replace").decode()
