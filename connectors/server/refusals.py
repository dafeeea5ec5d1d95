"""How a request is turned down: a status and one sentence, which never echoes the request."""

import codecs
import math
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ValidationError

from qabot.connectors.server import metrics
from qabot.connectors.storage.database import DatabaseDown
from qabot.errors import QabotError

Model = TypeVar("Model", bound=BaseModel)
_UNION_BRANCH = "constrained-str"  # pydantic puts it among the names of the fields


class Refusal(QabotError):
    def __init__(self, status: int, message: str, *, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.status, self.retry_after = status, retry_after


def install(app: FastAPI) -> None:
    app.add_exception_handler(QabotError, respond)
    app.add_exception_handler(RequestValidationError, respond)


async def respond(request: Request, error: Exception) -> JSONResponse:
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
        return _invalid([{**fault, "loc": fault["loc"][1:]} for fault in error.errors()])
    return Refusal(422, str(error))


def read_or_refuse(model: type[Model], body: bytes) -> Model:
    try:
        return model.model_validate_json(body.removeprefix(codecs.BOM_UTF8))
    except ValidationError as invalid:
        raise _invalid(invalid.errors()) from None


def _invalid(faults: Sequence[Mapping[str, Any]]) -> Refusal:
    """Names one fault. With `question` sent for `text`, the missing field is the better hint."""
    fault = min(faults, key=lambda fault: fault["type"] != "missing")
    if fault["type"] == "json_invalid" or isinstance(fault.get("input"), bytes):
        return Refusal(422, "Send a JSON body in UTF-8, with Content-Type: application/json.")
    field = ".".join(str(part) for part in fault["loc"] if part != _UNION_BRANCH) or "body"
    return Refusal(422, f"{field[:100]}: {fault['msg']}.")


def _printable(text: str) -> str:
    """A field's name may hold half a surrogate pair, which UTF-8 can't."""
    return text.encode(errors="replace").decode()
