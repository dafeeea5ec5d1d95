"""One request to the console by someone who is signed in."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode

from starlette.datastructures import FormData
from starlette.responses import RedirectResponse, Response

from qabot.bank.editing import Conflict, NotYaml
from qabot.connectors.console.door import ROOT, StaleForm
from qabot.connectors.console.screen import Mistake, Screen
from qabot.connectors.console.workbench import Workbench
from qabot.connectors.server.refusals import as_refusal
from qabot.connectors.server.service import Service
from qabot.errors import QabotError

T = TypeVar("T")
_PROBLEM_LINES = 20


@dataclass(frozen=True)
class Paged(Generic[T]):
    items: Sequence[T]
    number: int
    pages: int


@dataclass(frozen=True)
class Visit:
    service: Service
    benches: Mapping[str, Workbench]
    bench: Workbench
    screen: Screen
    token: str
    form: FormData

    @property
    def path(self) -> str:
        return self.screen.request.url.path.removeprefix(ROOT).lstrip("/")

    def query(self, name: str) -> str:
        return self.screen.request.query_params.get(name, "").strip()

    def field(self, name: str) -> str:
        return next(iter(self.fields(name)), "")

    def fields(self, name: str) -> list[str]:
        """As typed, but for outer spaces, and the line ends that a browser sends."""
        texts = (value for value in self.form.getlist(name) if isinstance(value, str))
        return [text.replace("\r\n", "\n").strip() for text in texts]

    def page_of(self, items: Sequence[T], size: int) -> Paged[T]:
        asked, pages = self.query("page"), max(math.ceil(len(items) / size), 1)
        number = min(max(int(asked), 1), pages) if asked.isdecimal() and len(asked) < 9 else 1
        return Paged(items[(number - 1) * size : number * size], number, pages)

    def url(self, path: str = "", /, **parameters: object) -> str:
        named = {"bank": self.bench.source.name} if len(self.benches) > 1 else {}
        query = urlencode({name: value for name, value in (named | parameters).items() if value})
        return f"{ROOT}/{path}{'?' * bool(query)}{query}"

    def here(self, **parameters: object) -> str:
        """This page again. One that answers a form has no address, so the overview stands in."""
        request = self.screen.request
        if request.method != "GET":
            return self.url(**parameters)
        kept = {k: v for k, v in request.query_params.items() if k != "done"}
        return self.url(self.path, **{**kept, **parameters})

    def go(self, path: str, **parameters: object) -> Response:
        return RedirectResponse(self.url(path, **parameters), 303)

    def render(self, template: str, problem: QabotError | None = None, **values: Any) -> Response:
        status, lines = self._explained(problem) if problem else (200, [])
        values |= {"visit": self, "problem": lines, "is_sheet": isinstance(problem, NotYaml)}
        return self.screen.render(template, status, **values)

    def fail(self, problem: QabotError) -> Response:
        """A form that was not at fault is kept on the page, to be sent again."""
        sent = [(name, value) for name, value in self.form.multi_items() if name != "token"]
        if sent and not isinstance(problem, Mistake) and all(isinstance(v, str) for _, v in sent):
            return self.render("problem", problem, unsent=sent)
        return self.render("problem", problem)

    def _explained(self, problem: QabotError) -> tuple[int, list[str]]:
        if isinstance(problem, Conflict):
            return 409, [self.screen.say("conflict")]
        if isinstance(problem, StaleForm):
            return 403, [self.screen.say("stale_form")]
        if isinstance(problem, Mistake | NotYaml):
            return 422, [self.screen.say(str(problem) if type(problem) is Mistake else "not_yaml")]
        return as_refusal(problem).status, str(problem).split("\n")[:_PROBLEM_LINES]
