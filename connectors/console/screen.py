"""Rendering the console's pages, in the reader's language."""

from functools import cache
from pathlib import Path
from typing import Any, cast

import jinja2
from starlette.requests import Request
from starlette.responses import HTMLResponse

from qabot.connectors.console.door import ROOT
from qabot.connectors.web.markdown import to_html
from qabot.connectors.web.words import page_language
from qabot.errors import QabotError
from qabot.yaml_tree import read_yaml

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_LANGUAGE_COOKIE = "qabot_console_language"

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals["root"] = ROOT
_templates.filters.update(markdown=to_html, number="{:,}".format, percent="{:.0%}".format)


class Mistake(QabotError):
    """Something to put right, named by its key among the console's words."""


@cache
def words_in(language: str) -> dict[str, str]:
    return cast(dict[str, str], read_yaml(Path(__file__).parent / "words" / f"{language}.yml"))


class Screen:
    def __init__(self, request: Request) -> None:
        self.request = request
        self._chosen = request.query_params.get("lang")
        wanted = self._chosen or request.cookies.get(_LANGUAGE_COOKIE)
        self.language = page_language(wanted or request.headers.get("accept-language", ""))
        self.words = words_in(self.language)

    def say(self, key: str, **values: object) -> str:
        """A key that ends in `_one` is the singular, for when `n` is 1."""
        singular = self.words.get(f"{key}_one") if values.get("n") == 1 else None
        return (singular or self.words[key]).format(**values)

    def render(self, template: str, status: int = 200, **values: Any) -> HTMLResponse:
        page = _templates.get_template(f"{template}.html")
        html = page.render(screen=self, say=self.say, **values)
        response = HTMLResponse(html.encode(errors="replace"), status)
        if self._chosen:
            response.set_cookie(_LANGUAGE_COOKIE, self.language, max_age=365 * 86_400, path=ROOT)
        return response
