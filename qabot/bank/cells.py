"""Lists, buttons, links and metadata in one cell of a table, read and written.

Each has a plain form with one item a line, and a JSON form for what the plain one cannot hold.
"""

import html
import json
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from qabot.bank.model import FollowUp, Link
from qabot.bank.values import BadValue, read_url, split_lines

T = TypeVar("T")
_QUOTES = "'\"‘’“”"
# In a list typed by hand, a comma parts two items only where a quote touches it.
_BETWEEN_QUOTED = re.compile(
    rf"[{_QUOTES}] *[,，] *[{_QUOTES}]?|[,，] *[{_QUOTES}]|[{_QUOTES}]{{2}}"
)
_BETWEEN_PHRASINGS = re.compile(r"\|+|#{2,}|[;；]")
# A help centre's export wraps each question. A tag within one may be what it asks about.
_WRAPPED = re.compile(r"<(p|b|strong|h\d|span|div)\b[^<>]*>.*</\1>(&nbsp;|\s)*", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_COMMA = re.compile("[,，、;；]")


def read_questions(cell: str) -> list[str]:
    if _WRAPPED.fullmatch(cell):
        cell = html.unescape(_TAG.sub("", re.sub("(?i)</p>|<br ?/?>", "\n", cell)))
    return _json_texts(cell) or split_lines(cell)


def read_phrasings(cell: str) -> list[str]:
    """A cell of alternative questions, which people also part with `|`, `;` or `###`."""
    if cell[:1] == "[" and cell[-1] == "]" and re.search(f"[{_QUOTES}]|^..$", cell):
        items = _json_texts(cell) or _BETWEEN_QUOTED.split(cell[1:-1].strip(_QUOTES + " "))
    else:
        items = split_lines(cell) if "\n" in cell else _BETWEEN_PHRASINGS.split(cell)
    return _stripped(items)


def read_words(cell: str) -> list[str]:
    return _json_texts(cell) or _stripped(_COMMA.split(cell.replace("\n", ",")))


def read_follow_ups(cell: str) -> list[FollowUp]:
    """Lines of `id` or `id | label`, or QnA Maker's JSON prompts."""
    if (prompts := _json_objects(cell)) is not None:
        prompts.sort(key=lambda prompt: str(prompt.get("displayorder") or 0).zfill(9))
        return [
            FollowUp(
                str(p.get("id", p.get("qnaid"))), str(p.get("label", p.get("displaytext", "")))
            )
            for p in prompts
        ]
    if "|" not in cell and not re.search("[?？]", cell):
        return [FollowUp(id_) for id_ in read_words(cell)]
    return [FollowUp(*map(str.strip, line.split("|", 1))) for line in split_lines(cell)]


def read_links(cell: str) -> list[Link]:
    """Lines of `address` or `title | address`."""
    if (objects := _json_objects(cell)) is not None:
        pairs = [(str(link.get("title", "")), str(link.get("url", ""))) for link in objects]
    else:
        pairs = [line.rpartition("|")[::2] for line in split_lines(cell)]
    return [Link(title.strip() or url.strip(), read_url(url.strip())) for title, url in pairs]


def read_metadata(cell: str) -> list[tuple[str, str]]:
    """`name: value`, one a line or parted by `|` as QnA Maker writes them."""
    if (objects := _json_objects(cell)) is not None:
        return [(str(pair.get("name", "")), str(pair.get("value", ""))) for pair in objects]
    pairs = []
    for item in _stripped(re.split(r"[|\n]", cell)):
        parts = _stripped(re.split("[:：=]", item, maxsplit=1))
        if len(parts) != 2:
            raise BadValue(
                f"The metadata {item!r} is not a name and a value.", "Write `name: value`."
            )
        pairs.append((parts[0], parts[1]))
    return pairs


def group_metadata(pairs: Iterable[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    metadata: dict[str, tuple[str, ...]] = {}
    for key, value in pairs:
        metadata[key] = (*metadata.get(key, ()), value)
    return metadata


def write_questions(questions: Iterable[str]) -> str:
    texts = list(questions)
    return _plain_if_faithful("\n".join(texts), read_questions, texts, texts)


def write_words(words: Iterable[str]) -> str:
    texts = list(words)
    return _plain_if_faithful(", ".join(texts), read_words, texts, texts)


def write_follow_ups(follow_ups: tuple[FollowUp, ...]) -> str:
    plain = "\n".join(f"{one.id} | {one.label}" if one.label else one.id for one in follow_ups)
    objects = [{"id": one.id, "label": one.label} for one in follow_ups]
    return _plain_if_faithful(plain, read_follow_ups, list(follow_ups), objects)


def write_links(links: tuple[Link, ...]) -> str:
    plain = "\n".join(
        one.url if one.title == one.url else f"{one.title} | {one.url}" for one in links
    )
    objects = [{"title": link.title, "url": link.url} for link in links]
    return _plain_if_faithful(plain, read_links, list(links), objects)


def write_metadata(metadata: Mapping[str, tuple[str, ...]]) -> str:
    pairs = [(key, value) for key, values in metadata.items() for value in values]
    plain = "\n".join(f"{key}: {value}" for key, value in pairs)
    objects = [{"name": key, "value": value} for key, value in pairs]
    return _plain_if_faithful(plain, read_metadata, pairs, objects)


def _plain_if_faithful(
    plain: str, read: Callable[[str], list[T]], items: list[T], as_json: object
) -> str:
    with suppress(BadValue):
        if read(plain) == items:
            return plain
    return json.dumps(as_json, ensure_ascii=False)


def _stripped(items: Iterable[str]) -> list[str]:
    return [item for item in map(str.strip, items) if item]


def _json_list(cell: str, of: type[T]) -> list[T] | None:
    if cell.startswith("["):
        with suppress(ValueError, RecursionError):
            items = json.loads(cell)
            if all(isinstance(item, of) for item in items):
                return items
    return None


def _json_texts(cell: str) -> list[str]:
    return _stripped(_json_list(cell, str) or ())


def _json_objects(cell: str) -> list[dict[str, Any]] | None:
    """With keys in lower case, since QnA Maker writes both `QnaId` and `qnaId`."""
    objects = _json_list(cell, dict)
    return objects and [{key.lower(): value for key, value in one.items()} for one in objects]
