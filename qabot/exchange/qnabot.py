"""The JSON export of AWS QnABot. Its spreadsheet is read like any other table."""

import json
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from qabot.bank.drafts import Draft
from qabot.bank.html_answers import as_markdown
from qabot.bank.model import Entry
from qabot.bank.table_details import button
from qabot.bank.values import is_safe_url
from qabot.errors import Place
from qabot.user_files import refusal

# Not questions, but hooks by which QnABot finds its own messages.
_HOOKS = {"no_hits", "error_msg", "no_verified_identity"}


class _Part(BaseModel):
    model_config = ConfigDict(extra="allow", str_strip_whitespace=True, coerce_numbers_to_str=True)


class _Button(_Part):
    text: str = ""
    value: str = ""


class _Card(_Part):
    imageUrl: str = ""
    buttons: list[_Button] = []


class _Alternatives(_Part):
    markdown: str = ""


class _Item(_Part):
    qid: str = ""
    type: str = "qna"
    q: list[str] = []
    a: str = ""
    t: str = ""
    alt: _Alternatives = _Alternatives()
    r: _Card = _Card()


def read_qnabot(text: str, file: str, draft: Draft) -> list[Entry]:
    entries = []
    for stored, place in _items(text, file):
        try:
            item = _Item.model_validate(stored)
        except ValidationError as error:
            field = ".".join(map(str, error.errors()[0]["loc"]))
            draft.reject(place, f"This item's `{field}` is not as QnABot writes it.")
            continue
        if item.type != "qna":
            draft.reject(place, f"`{item.qid}` is a {item.type} item, not a question and answer.")
        elif not any(item.q) or not (item.a or item.alt.markdown):
            draft.reject(place, f"`{item.qid}` lacks its question or its answer.")
        else:
            entries.append(_entry(item, place, draft))
    return entries


def _items(text: str, file: str) -> Iterator[tuple[Any, Place]]:
    try:
        export = json.loads(text)
    except json.JSONDecodeError as error:
        raise refusal(file, f"This is not valid JSON: {error.msg}.", line=error.lineno) from None
    except (RecursionError, ValueError):
        raise refusal(file, "The JSON is nested too deeply, or has too long a number.") from None
    items = export.get("qna") if isinstance(export, dict) else None
    if not isinstance(items, list):
        raise refusal(file, 'This is not a QnABot export, which holds a list called "qna".')
    # json keeps no positions, so an item's line is that of its `qid`.
    line, position = 1, 0
    for item in items:
        if isinstance(item, dict) and "qid" in item:
            found = text.find('"qid"', position) + 1 or position
            line, position = line + text.count("\n", position, found), found
        yield item, Place(file, line)


def _entry(item: _Item, place: Place, draft: Draft) -> Entry:
    extras = {
        f"{prefix}{key}": value
        for prefix, part in (("", item), ("alt.", item.alt), ("r.", item.r))
        for key, value in (part.model_extra or {}).items()
    }
    if lost := [f"`{key}`" for key, value in extras.items() if value and value != [""]]:
        draft.warn(place, f"`{item.qid}` arrived without its {', '.join(lost)}.")
    if item.r.imageUrl and not is_safe_url(item.r.imageUrl):
        draft.reject(place, f"The image {item.r.imageUrl[:80]!r} is not a web address.")
    if item.a and item.alt.markdown:
        draft.warn(place, f"`{item.qid}` has its Markdown answer; the plain one was left out.")
    answer = as_markdown(item.alt.markdown or item.a, place, draft)
    usable = "{{" not in answer and not _HOOKS.issuperset(item.q)
    if not usable:
        cause = f"`{item.qid}` was disabled, as it is a template or one of QnABot's own messages."
        draft.warn(place, cause, "To use it, reword it and remove `enabled: false`.")
    return Entry(
        item.qid,
        tuple(" ".join(question.split()) for question in item.q if question),
        answer,
        follow_ups=tuple(button(one.value, one.text) for one in item.r.buttons if one.value),
        metadata={"topic": (item.t,)} if item.t else {},
        enabled=usable,
        image=item.r.imageUrl if is_safe_url(item.r.imageUrl) else None,
        place=place,
    )
