"""YAML as lists, mappings and text that remember their lines.

Every scalar is text as typed (`No`, `010`, `12:30`), and a missing value, or JSON's null, is "".
"""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from qabot.errors import FileError, Place, Problem
from qabot.user_files import read_text, refusal
from qabot.yaml_slips import MAX_DEPTH, QUOTE_IT, mend, too_deep

MAX_ALIAS_CHARACTERS = 10_000_000
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_REST_OF_LINE = re.compile(r"\s*+(#.*)?$")
_HASH_AS_TEXT = re.compile(r"( *)#[^\s#-].*")
_ESCAPED_PAIR = re.compile(r"\\\\|(\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2})", re.IGNORECASE)
_MERGE = "<<"


class Cut(str):
    """Unquoted text followed by a comment, which its author may have meant as more text."""

    comment: str


class Items(list["Node"]):
    """A list. `lines[i]` is where item i starts; `typed` is its source if that is one line."""

    __slots__ = ("line", "lines", "typed")
    line: int
    lines: list[int]
    typed: str


class Fields(dict[str, "Node"]):
    """A mapping. `lines[key]` is where the key stands; `typed` is as for `Items`."""

    __slots__ = ("line", "lines", "typed")
    line: int
    lines: dict[str, int]
    typed: str


Node: TypeAlias = str | Items | Fields


def read_yaml(path: Path, encoding: str | None = None) -> Node:
    """The file's one document, or "" if it has none. Raises `FileError` with every problem."""
    documents, problems = parse_yaml(read_text(path, encoding), str(path))
    if documents[1:]:
        cause = "The file has more than one YAML document."
        problems.append(Problem(Place(str(path)), cause, "Remove the `---` line between them."))
    if problems:
        raise FileError(problems)
    return documents[0] if documents else ""


def parse_yaml(text: str, file: str) -> tuple[list[Node], list[Problem]]:
    """The documents that are not empty, and the mistakes that could be read past."""
    if _is_json(file):  # libyaml refuses an emoji that is escaped as two halves.
        text = _ESCAPED_PAIR.sub(
            lambda found: json.loads(f'"{found[0]}"') if found[1] else found[0], text
        )
    try:
        return _Tree(text, file).read()
    except yaml.YAMLError:
        text, slips = mend(text, file)
    documents, problems = _Tree(text, file).read()
    return documents, slips + problems


def line_of(node: Any, keys: Iterable[str | int]) -> int:
    """The line of `node[a][b]...`, or of as much of that path as exists."""
    line = 0
    for key in keys:
        with suppress(AttributeError, LookupError, TypeError):
            line, node = node.lines[key], node[key]
    return line


def value_at(fields: Fields, key: str) -> tuple[Node, int]:
    """A key's value, or "" if it is absent, and its line."""
    return fields.get(key, ""), fields.lines.get(key, fields.line)


def items_of(node: Node, line: int) -> list[tuple[Node, int]]:
    """A list's items that are not empty, and their lines. One value stands for a list of one."""
    pairs = zip(node, node.lines, strict=True) if isinstance(node, Items) else [(node, line)]
    return [(item, at) for item, at in pairs if item or isinstance(item, Cut)]


@dataclass(slots=True)
class _Anchor:
    node: Node
    size: int
    depth: int
    line: int
    used: bool = False


class _Tree:
    """Builds nodes from libyaml's events, which is faster than its composer and can stop early."""

    def __init__(self, text: str, file: str) -> None:
        self._file = file
        self._lines = [*_LINE_BREAK.split(text), "", ""]
        # Few lines have a hash sign, and only text on or just above one can be cut short.
        self._hashes = {n for n, line in enumerate(self._lines) if "#" in line}
        self._hashes |= {n - 1 for n in self._hashes}
        self._next: Callable[[], Any] = yaml.CBaseLoader(text).get_event
        self._anchors: dict[str, _Anchor] = {}
        self._problems: list[Problem] = []
        self._size = self._aliased = self._deepest = 0
        self._end: Any = None

    def read(self) -> tuple[list[Node], list[Problem]]:
        documents = []
        while event := self._next():
            if isinstance(event, yaml.DocumentStartEvent):
                documents.append(self._node(self._next(), 0, 0))
        for name, anchor in self._anchors.items():
            if isinstance(anchor.node, str) and not anchor.used:
                self._report(anchor.line, f"YAML drops `&{name}` from this text.", QUOTE_IT)
        return [document for document in documents if document], self._problems

    def _report(self, line: int, cause: str, fix: str) -> None:
        self._problems.append(Problem(Place(self._file, line), cause, fix))

    def _node(self, event: Any, depth: int, indent: int) -> Node:
        kind, size = type(event), self._size
        if kind is yaml.AliasEvent:
            return self._alias(event, depth)
        node: Node
        if kind is yaml.ScalarEvent:
            node = event.value
            if node == "null" and not event.style and _is_json(self._file):
                node = ""
            self._size += len(node) + 1
            self._end = end = event.end_mark
            if end.line in self._hashes and not event.style:
                node = self._with_comment(event.value, indent)
        else:
            node = self._collection(event, depth + 1)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            cause = f"YAML drops `{event.tag}` from this text."
            self._report(event.start_mark.line + 1, cause, QUOTE_IT)
        if event.anchor:
            levels = 0 if isinstance(node, str) else self._deepest - depth
            line = event.start_mark.line + 1
            self._anchors[event.anchor] = _Anchor(node, self._size - size, levels, line)
        return node

    def _collection(self, event: Any, depth: int) -> Items | Fields:
        start = event.start_mark
        self._reach(depth, start.line + 1)
        self._size += 1
        read = self._items if type(event) is yaml.SequenceStartEvent else self._fields
        node, closing = read(depth, start.column)
        if event.flow_style and closing.end_mark.index > closing.start_mark.index:
            self._end = closing.end_mark
        node.line, node.typed = start.line + 1, ""
        if self._end and self._end.line == start.line:
            typed = self._lines[start.line][start.column : self._end.column]
            node.typed = self._with_comment(typed, start.column)
        return node

    def _items(self, depth: int, indent: int) -> tuple[Items | Fields, Any]:
        items = Items()
        items.lines = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.lines.append(event.start_mark.line + 1)
            items.append(item := self._node(event, depth, indent))
            if " - " in item and isinstance(item, str) and not getattr(event, "style", True):
                self._check_one_item(event.start_mark.line, event.end_mark.line)
        return items, event

    def _check_one_item(self, first: int, last: int) -> None:
        for line in range(first + 1, last + 1):
            if self._lines[line].lstrip().startswith("- "):
                cause = "YAML reads this item as more text of the one above."
                self._report(line + 1, cause, "Line up their dashes.")

    def _fields(self, depth: int, indent: int) -> tuple[Items | Fields, Any]:
        fields = Fields()
        fields.lines = {}
        lines = fields.lines
        while type(event := self._next()) is not yaml.MappingEndEvent:
            line = event.start_mark.line + 1
            key = self._node(event, depth, indent)
            value = self._node(self._next(), depth, indent)
            if not isinstance(key, str):
                key = key.typed
            if key in fields:
                cause = f"`{key}` is given twice, on lines {lines[key]} and {line}."
                fix = "Keep one, or start a new item with a dash."
                self._report(line, cause, fix)
            else:
                fields[key], lines[key] = value, line
        if _MERGE in fields:
            _merge(fields)
        return fields, event

    def _alias(self, event: Any, depth: int) -> Node:
        line, self._end = event.start_mark.line + 1, event.end_mark
        anchor = self._anchors.get(event.anchor)
        if anchor is None:
            cause = f"YAML reads `*{event.anchor}` as a copy of `&{event.anchor}`: there is none."
            self._report(line, cause, QUOTE_IT)
            return f"*{event.anchor}"
        anchor.used = True
        self._reach(depth + anchor.depth, line)
        self._size += anchor.size
        self._aliased += anchor.size
        if self._aliased > MAX_ALIAS_CHARACTERS:
            cause = f"Aliases expand to over the limit of {MAX_ALIAS_CHARACTERS:,} characters."
            raise refusal(self._file, cause, "Use fewer aliases.", line)
        return anchor.node

    def _reach(self, depth: int, line: int) -> None:
        if depth > MAX_DEPTH:
            raise too_deep(self._file, line)
        self._deepest = max(self._deepest, depth)

    def _with_comment(self, text: str, indent: int) -> str:
        """Mark text that a comment follows, on its own line or indented as if to continue it."""
        rest = _REST_OF_LINE.match(self._lines[self._end.line], self._end.column)
        comment = rest[0].rstrip() if rest else ""
        if rest and text and not comment:
            below = _HASH_AS_TEXT.match(self._lines[self._end.line + 1])
            comment = below[0].rstrip() if below and len(below[1]) > indent else ""
        if not comment:
            return text
        cut = Cut(text)
        cut.comment = comment
        return cut


def _is_json(file: str) -> bool:
    return file.lower().endswith(".json")


def _merge(fields: Fields) -> None:
    """Apply `<<: *defaults`. The mapping's own keys win."""
    merged = fields[_MERGE]
    sources = merged if isinstance(merged, Items) else [merged]
    mappings = [source for source in sources if isinstance(source, Fields)]
    if len(mappings) == len(sources):
        del fields[_MERGE]
        for source in mappings:
            for key in [key for key in source if key not in fields]:
                fields[key], fields.lines[key] = source[key], source.lines[key]
