"""The API under /v1."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic import TypeAdapter
from pydantic_core import to_json

from qabot.connectors.server import bodies
from qabot.connectors.server.desk import Answered
from qabot.connectors.server.refusals import Refusal, read_or_refuse
from qabot.connectors.server.service import Service
from qabot.connectors.server.shortcut import Shortcut
from qabot.reply import Reply

CHANNEL = "api"
_REPLY = TypeAdapter(Reply)  # several times quicker than `dataclasses.asdict`


def api_router(service: Service, prefix: str = "") -> APIRouter:
    """Its routes admit the caller before they read the body."""

    class Guarded(APIRoute):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handle = super().get_route_handler()

            async def admit_and_handle(request: Request) -> Response:
                service.access.admit_caller(request)
                return await handle(request)

            return admit_and_handle

    # Only for the OpenAPI document, where it gives /docs a place to enter the key.
    described = [Depends(HTTPBearer(auto_error=False))] if service.access.keys else []
    return APIRouter(
        prefix=prefix, route_class=Guarded, responses=bodies.REFUSALS, dependencies=described
    )


def reply_json(answered: Answered) -> dict[str, Any]:
    return {**_REPLY.dump_python(answered.reply), "reply_id": answered.id}


def install(app: FastAPI, service: Service) -> None:
    router, desk = api_router(service, "/v1"), service.desk

    @router.post("/ask", response_model=bodies.Reply)
    async def ask(question: bodies.Question) -> Response:
        """Answer a question, offer choices, or fall back."""
        return _json(reply_json(await desk.ask(channel=CHANNEL, **vars(question))))

    async def ask_directly(request: Request) -> Response:
        service.access.admit_caller(request)
        return await ask(read_or_refuse(bodies.Question, await request.body()))

    app.add_middleware(Shortcut, path="/v1/ask", endpoint=ask_directly)

    @router.post("/ask/batch", response_model=bodies.Replies)
    async def ask_many(questions: bodies.Questions) -> Response:
        """Answer several unrelated questions, in order."""
        if len(questions.texts) > service.server.max_batch:
            raise Refusal(422, f"texts: A batch holds at most {service.server.max_batch}.")
        replies = await desk.ask_many(channel=CHANNEL, **vars(questions))
        return _json({"replies": [reply_json(answered) for answered in replies]})

    @router.post("/feedback", status_code=204)
    async def rate(feedback: bodies.Feedback) -> None:
        """Rate a reply. The rating is on disk when this returns, and replaces any earlier one."""
        await desk.rate(feedback.reply_id, feedback.rating)

    @router.get("/banks")
    async def list_banks() -> bodies.Banks:
        """The banks being served, and whether each is up to date with its files."""
        states = [
            bodies.BankState(
                name=bank.name,
                default=bank.name == service.banks.default,
                entries=len(bank.bot.bank.entries),
                loaded_at=bank.loaded_at,
                reloading=bank.is_reloading,
                error=bank.error,
            )
            for bank in service.banks
        ]
        return bodies.Banks(banks=states)

    app.include_router(router)


def _json(content: Any) -> Response:
    return Response(to_json(content), media_type="application/json")
