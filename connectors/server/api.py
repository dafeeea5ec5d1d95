"""The API under /v1."""

from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from pydantic_core import to_json

from qabot.connectors.server import bodies
from qabot.connectors.server.desk import Answered
from qabot.connectors.server.refusals import Refusal
from qabot.connectors.server.service import Service

CHANNEL = "api"


def reply_json(answered: Answered) -> dict[str, Any]:
    return {**answered.reply.to_json(), "reply_id": answered.id}


def install(app: FastAPI, service: Service) -> None:
    router = APIRouter(prefix="/v1", responses=bodies.REFUSALS)
    admit, desk = service.access.admit_caller, service.desk

    @router.post("/ask", response_model=bodies.Reply)
    async def ask(question: bodies.Question, request: Request) -> Response:
        """Answer a question, offer choices, or fall back."""
        admit(request)
        return _json(reply_json(await desk.ask(channel=CHANNEL, **vars(question))))

    @router.post("/ask/batch", response_model=bodies.Replies)
    async def ask_many(questions: bodies.Questions, request: Request) -> Response:
        """Answer several unrelated questions, in order."""
        admit(request)
        if len(questions.texts) > service.server.max_batch:
            raise Refusal(422, f"texts: A batch holds at most {service.server.max_batch}.")
        replies = await desk.ask_many(channel=CHANNEL, **vars(questions))
        return _json({"replies": [reply_json(answered) for answered in replies]})

    @router.post("/feedback", status_code=204)
    async def rate(feedback: bodies.Feedback, request: Request) -> None:
        """Rate a reply. The rating is on disk when this returns, and replaces any earlier one."""
        admit(request)
        await desk.rate(feedback.reply_id, feedback.rating)

    @router.get("/banks")
    async def list_banks(request: Request) -> bodies.Banks:
        """The banks being served, and whether each is up to date with its files."""
        admit(request)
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
