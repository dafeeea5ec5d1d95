"""Everything an entry's rows can say besides its id, questions and answer."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from qabot.bank import cells
from qabot.bank.drafts import Draft
from qabot.bank.model import FollowUp, Link
from qabot.bank.values import BadValue, read_flag, read_url
from qabot.errors import Place
from qabot.tables.headers import Layout

_FLAGS = ("context_only", "handoff", "enabled")
_LISTS: dict[str, Callable[[str], list[Any]]] = {
    "not_questions": cells.read_questions,
    "follow_ups": cells.read_follow_ups,
    "links": cells.read_links,
}
_BUTTONS = ("button_value", "button_label")
_ROLES = (*_FLAGS, *_LISTS, *_BUTTONS, "metadata", "image", "translations")


class Details:
    """Reads the cells of `columns` into the fields of an `Entry`."""

    def __init__(self, layout: Layout, draft: Draft) -> None:
        self._draft = draft
        self.columns = [column for role in _ROLES for column in layout.roles[role]]
        self._meanings = [
            (role, layout.metadata_key(column) if role == "metadata" else layout.language(column))
            for role in _ROLES
            for column in layout.roles[role]
        ]

    def read(self, rows: Iterable[tuple[str, ...]], hyperlink: str, place: Place) -> dict[str, Any]:
        found: dict[str, list[Any]] = defaultdict(list)
        for row in rows:
            for (role, key), cell in zip(self._meanings, row, strict=True):
                try:
                    if cell or role in _BUTTONS:
                        read = _read_cell(role, key, cell)
                        found[role] += read
                except BadValue as error:
                    self._draft.reject(place, *error.args)
        if hyperlink:
            found["links"].append(Link(hyperlink, hyperlink))
        values, labels = (found.pop(role, []) for role in _BUTTONS)
        for value, label in zip(values, labels or values, strict=False):
            if value:
                found["follow_ups"].append(button(value, label))
        return {role: _combined(role, values) for role, values in found.items()}


def button(value: str, label: str) -> FollowUp:
    """A QnABot button sends a question, or `QID::` and an id."""
    return FollowUp(re.sub("(?i)^qid::", "", value), label)


def _read_cell(role: str, key: str, cell: str) -> list[Any]:
    if role in _LISTS:
        return _LISTS[role](cell)
    if role in _FLAGS:
        return [read_flag(cell)]
    if role == "metadata":
        return (
            [(key, word) for word in cells.read_words(cell)] if key else cells.read_metadata(cell)
        )
    if role == "translations":
        return [(key, cell)]
    return [read_url(cell) if role == "image" else cell]


def _combined(role: str, values: list[Any]) -> Any:
    if role == "metadata":
        return cells.group_metadata(values)
    if role == "translations":
        return dict(values)
    return tuple(values) if role in _LISTS else values[0]
