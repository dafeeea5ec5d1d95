"""A way past FastAPI's router and dependency solver, which take most of a request's time."""

from collections.abc import Awaitable, Callable

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from qabot.connectors.server import refusals
from qabot.errors import QabotError


class Shortcut:
    """Hands JSON that is posted to `path` straight to `endpoint`.

    It is the innermost middleware, so the body's limit and CORS still apply. The path keeps its
    ordinary route too, which describes it and refuses other methods and types of content.
    """

    def __init__(
        self, app: ASGIApp, path: str, endpoint: Callable[[Request], Awaitable[Response]]
    ) -> None:
        self._app, self._path, self._endpoint = app, path, endpoint

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path") != self._path or not _is_posted_json(scope):
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        try:
            response = await self._endpoint(request)
        except QabotError as error:
            response = await refusals.respond(request, error)
        except ClientDisconnect:
            return
        await response(scope, receive, send)


def _is_posted_json(scope: Scope) -> bool:
    content_type = dict(scope["headers"]).get(b"content-type", b"")
    return scope["method"] == "POST" and content_type.partition(b";")[0] == b"application/json"
