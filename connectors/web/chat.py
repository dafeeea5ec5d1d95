"""The chat page's routes. A visitor gets answers only, and sets neither session nor filters."""

import hmac
import secrets
from pathlib import Path

import jinja2
from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel

from qabot.bank import Link
from qabot.connectors.server import bodies
from qabot.connectors.server.refusals import Refusal
from qabot.connectors.server.service import Service
from qabot.connectors.server.settings import PublicChat
from qabot.connectors.storage.database import Database, DatabaseDown
from qabot.connectors.web.markdown import to_html
from qabot.connectors.web.words import WORDS, page_language
from qabot.errors import FileError, Place, Problem
from qabot.reply import Kind, Option

STATIC = Path(__file__).parent / "static"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' data: https: http:; base-uri 'none'; form-action 'none'"
)
_templates = jinja2.Environment(loader=jinja2.PackageLoader(__package__), autoescape=True)


class VisitorQuestion(bodies.Body):
    text: bodies.Text
    bank: bodies.Name | None = None
    session: bodies.Name | None = None
    pick: bodies.Name | None = None


class VisitorFeedback(bodies.Feedback):
    bank: bodies.Name | None = None


class VisitorReply(BaseModel):
    kind: Kind
    text: str
    html: str
    options: tuple[Option, ...]
    image: str | None
    links: tuple[Link, ...]
    handoff: bool
    language: str
    reply_id: str | None
    session: str | None


def install(app: FastAPI, service: Service) -> None:
    _check_public_banks(service)
    router = APIRouter(responses=bodies.REFUSALS)

    @router.get("/", include_in_schema=False)
    @router.get("/chat", include_in_schema=False)
    async def page(request: Request, bank: str = "", lang: str = "") -> HTMLResponse:
        name, chat = _admit(service, request, bank)
        language = page_language(lang or request.headers.get("accept-language", ""))
        words = WORDS[language] | chat.model_dump(include={"title", "greeting"}, exclude_none=True)
        html = _templates.get_template("chat.html").render(bank=name, lang=language, words=words)
        return HTMLResponse(html, headers=_page_headers(service))

    @router.get("/widget.js", include_in_schema=False)
    async def widget() -> FileResponse:
        return FileResponse(STATIC / "widget.js", headers={"Cache-Control": "max-age=3600"})

    @router.post("/chat/ask")
    async def ask_as_visitor(question: VisitorQuestion, request: Request) -> VisitorReply:
        """Ask a bank listed under `public_chat`. Send back the `session` of the last reply."""
        bank, chat = _admit(service, request, question.bank)
        session = _issued_session(service.database, question.session)
        answered = await service.desk.ask(
            question.text,
            channel="web",
            bank=bank,
            session=session,
            filters=chat.filters,
            pick=question.pick,
        )
        html = to_html(answered.reply.text)
        return VisitorReply(
            **answered.reply.to_json(), html=html, reply_id=answered.id, session=session
        )

    @router.post("/chat/feedback", status_code=204)
    async def rate_as_visitor(feedback: VisitorFeedback, request: Request) -> None:
        """Rate a reply of a bank listed under `public_chat`."""
        bank, _ = _admit(service, request, feedback.bank)
        await service.desk.rate(feedback.reply_id, feedback.rating, bank)

    app.include_router(router)
    app.mount("/chat/static", StaticFiles(directory=STATIC))


def _admit(service: Service, request: Request, bank: str | None) -> tuple[str, PublicChat]:
    public = service.server.public_chat
    if service.access.is_owner(request):
        name = service.banks.find(bank or _first_bank(service)).name
        return name, public.get(name, PublicChat())
    service.access.admit_visitor(request)
    name = bank or _first_bank(service)
    if name not in public or name not in service.banks:
        # The same whether or not the bank exists, so that a private one's name stays private.
        raise Refusal(404, "This chat is not open. List its bank under `server.public_chat`.")
    return name, public[name]


def _first_bank(service: Service) -> str:
    served = [bank.name for bank in service.banks]
    return next((name for name in served if name in service.server.public_chat), served[0])


def _issued_session(database: Database, given: str | None) -> str | None:
    """The visitor's session if this server or a replica issued it, or else a new one."""

    def signed(name: str) -> str:
        return f"{name}.{database.sign('visitor', name)}"

    try:
        if given and hmac.compare_digest(given.encode(), signed(given.partition(".")[0]).encode()):
            return given
        return signed(secrets.token_urlsafe(16))
    except DatabaseDown:
        return None


def _page_headers(service: Service) -> dict[str, str]:
    origins = " ".join(service.server.allowed_origins)
    framing = f"; frame-ancestors 'self' {origins}" if origins else ""
    return {
        "Content-Security-Policy": _POLICY + framing,
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
    }


def _check_public_banks(service: Service) -> None:
    known = sorted({*service.settings.banks, *(bank.name for bank in service.banks)})
    for name in service.server.public_chat:
        if name not in known:
            cause = f"`server.public_chat` names {name}, but there is no such bank."
            place = Place(str(service.settings.config_file or ""))
            raise FileError([Problem(place, cause, f"The banks are: {', '.join(known)}.")])
