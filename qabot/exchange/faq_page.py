"""A saved web page with schema.org questions, as JSON-LD or as microdata."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from qabot.bank.drafts import Draft
from qabot.bank.html_answers import has_html, html_to_markdown
from qabot.bank.model import Entry
from qabot.errors import Place
from qabot.user_files import refusal

_QUESTION_TYPE = re.compile(r"\bQuestion\b")
_TAG = re.compile(r"</?[a-z][^<>]*>")
# A question, its answer as HTML, and their line.
_Found = tuple[str, str, int]


def read_faq_page(text: str, file: str, draft: Draft) -> list[Entry]:
    from bs4 import BeautifulSoup

    page = BeautifulSoup(text, "html.parser")
    found = [*_from_json_ld(page, file, draft), *_from_microdata(page)]
    if not found:
        fix = "Save the whole page from the browser, or copy its questions into a spreadsheet."
        raise refusal(file, "The page has no schema.org FAQPage data.", fix)
    base = page.select_one("base[href], link[rel=canonical]")
    address = str(base.get("href", "")) if base else ""
    entries: dict[tuple[str, str], Entry] = {}
    for title, markup, line in found:
        place, question = Place(file, line), " ".join(title.split())
        answer = html_to_markdown(markup, place, draft, address)
        if question and answer:  # Some pages carry both kinds of data.
            entries.setdefault((question, answer), Entry("", (question,), answer, place=place))
        else:
            draft.reject(place, f"{question or answer[:40]!r} lacks its question or its answer.")
    return list(entries.values())


def _from_json_ld(page: Any, file: str, draft: Draft) -> Iterator[_Found]:
    for script in page.find_all("script", type=re.compile(r"ld\+json", re.IGNORECASE)):
        things: list[dict[str, Any]] = []
        try:
            # The hook sees every object, wherever the page nests it.
            json.loads(script.get_text(), strict=False, object_hook=_collector(things))
        except (ValueError, RecursionError) as error:
            draft.reject(Place(file, script.sourceline), f"This JSON-LD is broken ({error}).")
            continue
        by_id = {str(thing["@id"]): thing for thing in things if "@id" in thing and "text" in thing}
        for thing in things:
            if _QUESTION_TYPE.search(str(thing.get("@type"))):
                title = _string(thing.get("name") or thing.get("text"))
                answer = _first(thing.get("acceptedAnswer") or thing.get("suggestedAnswer"))
                if isinstance(answer, dict):
                    answer = by_id.get(str(answer.get("@id")), answer).get("text")
                markup = _string(answer)
                if not has_html(markup) and has_html(html.unescape(markup)):
                    markup = html.unescape(markup)
                yield html.unescape(_TAG.sub("", title)), markup, script.sourceline


def _collector(things: list[dict[str, Any]]) -> Any:
    def collect(thing: dict[str, Any]) -> dict[str, Any]:
        things.append(thing)
        return thing

    return collect


def _first(value: Any) -> Any:
    return value[0] if isinstance(value, list) and value else value


def _string(value: Any) -> str:
    value = _first(value)
    value = value.get("@value") if isinstance(value, dict) else value
    return str(value) if isinstance(value, str | int | float) else ""


def _from_microdata(page: Any) -> Iterator[_Found]:
    for question in page.find_all(itemtype=_QUESTION_TYPE):
        name = question.select_one("[itemprop~=name]")
        answer = question.select_one("[itemprop*=Answer] [itemprop~=text]")
        yield (
            name.get("content") or name.get_text() if name else "",
            answer.get("content") or " ".join(answer.decode_contents().split()) if answer else "",
            question.sourceline,
        )
