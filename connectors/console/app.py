"""The console's routes. Every page goes through `Console.show`, which checks who is asking."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request
from fastapi.staticfiles import StaticFiles
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.responses import RedirectResponse, Response

from qabot.connectors.console import api
from qabot.connectors.console.door import ROOT, Door, StaleForm, is_from_elsewhere
from qabot.connectors.console.pages import bank, changes, customers, entry, overview, review, try_it
from qabot.connectors.console.screen import HEADERS, Screen
from qabot.connectors.console.visit import Visit
from qabot.connectors.console.workbench import Workbench
from qabot.connectors.server.refusals import Refusal
from qabot.connectors.server.service import Service
from qabot.errors import QabotError

Page = Callable[[Visit], Response]

PAGES: dict[str, Page] = {
    "GET /": overview.show,
    "GET /review": review.show,
    "POST /review": review.decide,
    "GET /cases.jsonl": review.download_cases,
    "GET /bank": bank.show,
    "GET /bank.xlsx": bank.download,
    "POST /bank/upload": bank.upload,
    "POST /bank/convert": bank.convert,
    "POST /bank/back-in-scope": bank.back_in_scope,
    "GET /bank/entry": entry.show,
    "POST /bank/entry": entry.preview,
    "POST /bank/switch": entry.switch,
    "POST /bank/save": changes.save,
    "POST /undo": changes.undo,
    "GET /try": try_it.show,
    "GET /customers": customers.show,
    "POST /customers": customers.find,
    "POST /customers/delete": customers.delete,
}
# The preview of an upload carries its entries. No body is read before its sender is known.
_MAX_FORM_BYTES = 64 * 2**20


def install(app: FastAPI, service: Service) -> None:
    if not service.server.console:
        return
    console = Console(service)
    service.links["Console"] = console.door.link or f"{ROOT}/"
    pages = APIRouter(prefix=ROOT, include_in_schema=False, max_body_size=_MAX_FORM_BYTES)
    for route, page in {**PAGES, "POST /sign-out": console.sign_out}.items():
        method, path = route.split()
        pages.add_api_route(path, console.endpoint(page), methods=[method])
    app.include_router(pages)
    app.add_api_route(
        f"{ROOT}/sign-in", console.sign_in, methods=["GET", "POST"], include_in_schema=False
    )
    app.include_router(api.router(service, console.door, console.benches))
    app.mount(f"{ROOT}/static", StaticFiles(directory=Path(__file__).parent / "static"))


class Console:
    def __init__(self, service: Service) -> None:
        self._service = service
        self.door = Door(service.access)
        self.benches = {live.name: Workbench(live, service) for live in service.banks}

    def endpoint(self, page: Page) -> Callable[..., object]:
        async def show(request: Request) -> Response:
            return _guarded(await self.show(page, request))

        return show

    async def show(self, page: Page, request: Request) -> Response:
        screen, token = Screen(request), self.door.form_token(request)
        if token is None:
            return self._ask_for_secret(screen, "signed_out" if request.method == "POST" else "")
        name = request.query_params.get("bank")
        bench = self.benches[self._service.banks.find(name or next(iter(self.benches))).name]
        begin = partial(Visit, self._service, self.benches, bench, screen, token)
        if request.method == "GET":
            return await run_in_threadpool(_attempt, page, begin(FormData()))
        async with request.form(max_files=1, max_part_size=_MAX_FORM_BYTES) as form:
            visit = begin(form)
            try:
                self.door.check_form(request, visit.field("token"))
            except StaleForm as stale:
                return await run_in_threadpool(visit.fail, stale)
            return await run_in_threadpool(_attempt, page, visit)

    async def sign_in(self, request: Request) -> Response:
        if request.method == "POST" and not is_from_elsewhere(request):
            async with request.form(max_files=0) as form:
                given = str(form.get("secret", "")).strip()
        else:
            given = request.query_params.get("secret", "") if self.door.link else ""
        try:
            if not given or not self.door.is_secret(request, given.encode(errors="replace")):
                problem = "wrong_secret" if given else ""
                return _guarded(self._ask_for_secret(Screen(request), problem))
        except Refusal as limit:
            return _guarded(self._ask_for_secret(Screen(request), "too_many_tries", limit.status))
        response = RedirectResponse(f"{ROOT}/", 303)
        self.door.sign_in(request, response)
        return _guarded(response)

    def sign_out(self, visit: Visit) -> Response:
        response = visit.go("")
        self.door.sign_out(response)
        return response

    def _ask_for_secret(self, screen: Screen, problem: str, status: int = 401) -> Response:
        return screen.render("sign_in", status, problem=problem, has_link=bool(self.door.link))


def _attempt(page: Page, visit: Visit) -> Response:
    try:
        return page(visit)
    except QabotError as problem:
        return visit.fail(problem)


def _guarded(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response
