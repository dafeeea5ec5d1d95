"""An entry as the boxes of a form. The details are written as in a spreadsheet's cells."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from qabot.bank import Entry, cells
from qabot.bank.values import BadValue, read_url
from qabot.connectors.console.screen import Mistake
from qabot.errors import QabotError
from qabot.folders import digest

BLANK = Entry("", ())
FLAGS = ("enabled", "handoff", "context_only")
TRANSLATION = "translation:"


def _lines(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, text.splitlines()))))


# How each box is filled, and how it is read.
_BOXES: dict[str, tuple[Callable[[Any], str], Callable[[str], object]]] = {
    "questions": ("\n".join, _lines),
    "answer": (str, str),
    "not_questions": ("\n".join, _lines),
    "follow_ups": (cells.write_follow_ups, lambda text: tuple(cells.read_follow_ups(text))),
    "links": (cells.write_links, lambda text: tuple(cells.read_links(text))),
    "image": (lambda url: url or "", lambda text: read_url(text) if text else None),
    "metadata": (
        cells.write_metadata,
        lambda text: cells.group_metadata(cells.read_metadata(text)),
    ),
    **{flag: (lambda on: "on" * on, bool) for flag in FLAGS},
}


def boxes_of(entry: Entry) -> dict[str, str]:
    boxes = {name: write(getattr(entry, name)) for name, (write, _) in _BOXES.items()}
    return boxes | {TRANSLATION + code: text for code, text in entry.translations.items()}


def stamp_of(entry: Entry) -> str:
    """A form carries it, to tell whether someone has changed the entry since it was opened."""
    return digest(boxes_of(entry))


def filled_in(entry: Entry, boxes: Mapping[str, str]) -> Entry:
    """What was left as it was shown is not read, and so cannot be changed by accident."""
    shown = boxes_of(entry)
    try:
        changed: dict[str, Any] = {
            name: read(boxes[name])
            for name, (_, read) in _BOXES.items()
            if boxes[name] != shown[name]
        }
    except BadValue as error:
        raise QabotError(" ".join(error.args)) from None
    translations = {
        name.removeprefix(TRANSLATION): text
        for name, text in boxes.items()
        if name.startswith(TRANSLATION) and text
    }
    entry = replace(entry, translations=translations, **changed)
    if not entry.questions:
        raise Mistake("needs_question")
    if entry.enabled and not (entry.answer or entry.follow_ups):
        raise Mistake("needs_answer")
    return entry
