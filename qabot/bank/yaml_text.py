"""Changing parts of a YAML text in place, so that every other character stays as it was typed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple

import yaml

from qabot.bank.writing import quoted, scalar
from qabot.bank.yaml_file import key_meant

_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_REST_OF_LINE = re.compile("[^\r\n\x85\u2028\u2029]*")
_COMMENT = re.compile(rf"(?<!\S)#{_REST_OF_LINE.pattern}")


@dataclass(slots=True)
class Span:
    """Where a node is written. A mapping's `parts` are its keys and values in turn."""

    kind: Literal["text", "alias", "list", "mapping"]
    start: int
    end: int
    value: str = ""
    style: str = ""  # "flow" within brackets or braces; a text's quote or block sign
    parts: list["Span"] = field(default_factory=list)

    def pair(self, key: str) -> "Pair | None":
        pairs = map(Pair, self.parts[::2], self.parts[1::2]) if self.kind == "mapping" else ()
        return next((pair for pair in pairs if key_meant(pair.key.value) == key), None)


class Pair(NamedTuple):
    key: Span
    value: Span


class YamlText:
    """Collects changes, which all refer to the original text. No change drops a comment."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._line_starts = [0, *(found.end() for found in _BREAK.finditer(text)), len(text)]
        self._splices: list[tuple[int, int, str]] = []
        events = yaml.parse(text, yaml.CBaseLoader)
        self.documents = [
            self._span(next(events), events)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]

    def changed(self) -> str:
        pieces, at = [], 0
        for start, end, new in sorted(self._splices, key=lambda splice: splice[:2]):
            pieces += [self._text[at:start], new.replace("\n", self._newline)]
            at = max(at, end)
        return "".join(pieces) + self._text[at:]

    def insert(self, at: int, text: str) -> None:
        self._splices.append((at, at, text))

    def add_pair(self, mapping: Span, lines: Sequence[str], *, first: bool = False) -> None:
        """`lines` are one key and its value, in block style and not indented."""
        start = mapping.parts[0].start
        indent = self._indent(start)
        if mapping.style == "flow":
            self.insert(start, f"{_flow(lines)[1:-1]}, ")
        elif first:
            self.insert(start, f"{_indented(lines, indent).lstrip()}\n{indent}")
        else:
            self.insert(self._line_end(mapping.end), f"\n{_indented(lines, indent)}")

    def replace_pair(self, mapping: Span, pair: Pair, lines: Sequence[str]) -> None:
        key, value = pair
        if mapping.style == "flow":
            self._lift_comments(key.start, value.end, pair)
            self._splices.append((key.start, value.end, _flow(lines)[1:-1]))
        elif len(lines) == 1 and value.kind == "text" and self._is_one_line(key.start, value.end):
            [(name, text)] = yaml.load(lines[0], yaml.CBaseLoader).items()
            keeps_quotes = value.style and isinstance(text, str)
            new = f"{name}: {quoted(text)}" if keeps_quotes else lines[0]
            self._splices.append((key.start, value.end, new))
        else:
            end = self._line_end(value.end)
            self._lift_comments(key.start, end, pair)
            new = _indented(lines, self._indent(key.start)).lstrip()
            self._splices.append((key.start, end, new))

    def remove_pair(self, mapping: Span, pair: Pair) -> None:
        if mapping.style == "flow":
            self._lift_comments(pair.key.start, pair.value.end, pair)
            comma = re.compile(r"\s*,\s*").match(self._text, pair.value.end)
            before = self._text[: pair.key.start].rstrip().removesuffix(",")
            span = (pair.key.start, comma.end()) if comma else (len(before), pair.value.end)
            self._splices.append((*span, ""))
        elif self._before(pair.key.start).strip():  # It shares its line with the entry's dash.
            end = self._line_end(pair.value.end)
            self._lift_comments(pair.key.start, end, pair)
            self._splices.append((pair.key.start, end, ""))
        else:
            self._remove_lines(pair)

    def change_texts(self, items: Span, old: Sequence[str], new: Sequence[str]) -> bool:
        """Touch only the items that differ. False if the list has to be written afresh."""
        if items.kind != "list" or not new or not old or len(items.parts) != len(old):
            return False
        steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        if items.style == "flow" and tuple(new[: len(old)]) != tuple(old):
            return False
        for _, first, last, new_first, new_last in (s for s in steps if s[0] != "equal"):
            spans, texts = items.parts[first:last], new[new_first:new_last]
            for span, text in zip(spans, texts, strict=False):
                self._splices.append((span.start, span.end, self._text_like(span, text)))
            for span in spans[len(texts) :]:
                self._remove_lines([span])
            self.add_texts(items, texts[len(spans) :], last)
        return True

    def add_texts(self, items: Span, texts: Sequence[str], at: int | None = None) -> None:
        """Add to a list that has items, before the one at `at`, or else at its end."""
        at = len(items.parts) if at is None else at
        if items.style == "flow":
            self.insert(items.parts[at - 1].end, "".join(f", {quoted(text)}" for text in texts))
            return
        dash = self._before(items.parts[0].start)
        position = self._line_end(items.parts[at - 1].end) if at else self._above(items.parts[0])
        self.insert(position, "".join(f"\n{dash}{scalar(text)}" for text in texts))

    def add_item(self, items: Span, lines: Sequence[str]) -> None:
        """Add a mapping to a list that has items, spaced as they are."""
        last = items.parts[-1]
        if items.style == "flow":
            self.insert(last.end, f", {_flow(lines)}")
            return
        indent = self._indent(self._text.index("-", items.start))
        line_above = self._before(self._above(last))
        gap = "\n" if not line_above.strip() or line_above.lstrip().startswith("#") else ""
        # Comments indented under the last item are about it.
        notes = re.compile(rf"(?:\r?\n{indent} +#[^\r\n]*)*")
        end = notes.match(self._text, self._line_end(last.end))
        item = _indented(lines, f"{indent}  ").lstrip()
        self.insert(end.end() if end else last.end, f"\n{gap}{indent}- {item}")

    def wrap(self, items: Span, key: str, lines: Sequence[str]) -> None:
        """Make a document that is a list the value of `key`, and add a pair after it."""
        if items.style == "flow":
            self.insert(items.start, f"{{{quoted(key)}: ")
            self.insert(items.end, f", {_flow(lines)[1:]}")
        else:
            self.insert(items.start - len(self._before(items.start)), f"{key}:\n")
            self.insert(len(self._text.rstrip()), "\n" + "\n".join(lines))

    def add_document(self, lines: Sequence[str]) -> None:
        self.insert(len(self._text.rstrip()), "\n---\n" + "\n".join(lines))

    def _span(self, event: Any, events: Iterator[Any]) -> Span:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, end)
        if isinstance(event, yaml.ScalarEvent):
            # A block of text ends after the empty lines that follow it.
            end = start + len(self._text[start:end].rstrip(" \t\r\n"))
            return Span("text", start, end, event.value, event.style or "")
        span = Span("list" if isinstance(event, yaml.SequenceStartEvent) else "mapping", start, end)
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            span.parts.append(self._span(inner, events))
        span.style = "flow" if event.flow_style else ""
        span.end = self._offset(inner.end_mark) if event.flow_style else span.parts[-1].end
        return span

    def _offset(self, mark: Any) -> int:
        return min(self._line_starts[mark.line] + mark.column, len(self._text))

    def _before(self, at: int) -> str:
        """What stands on the line before this position."""
        return self._text[self._text.rfind("\n", 0, at) + 1 : at]

    def _indent(self, at: int) -> str:
        return " " * len(self._before(at))

    def _line_end(self, at: int) -> int:
        rest = _REST_OF_LINE.match(self._text, at)
        return rest.end() if rest else at

    def _above(self, span: Span) -> int:
        """The end of the line above."""
        start = span.start - len(self._before(span.start))
        return max(start - (2 if self._text.endswith("\r\n", 0, start) else 1), 0)

    def _is_one_line(self, start: int, end: int) -> bool:
        return self._line_end(start) >= end

    def _text_like(self, span: Span, text: str) -> str:
        """Quotes stay, as they may be what sets the text apart from a comment after it."""
        return quoted(text) if span.style in ("'", '"') else scalar(text)

    def _remove_lines(self, spans: Sequence[Span]) -> None:
        end = self._line_end(spans[-1].end)
        indent = self._margin(spans[0].start)
        kept = "".join(f"\n{indent}{note}" for note in self._comments(spans[0].start, end, spans))
        self._splices.append((self._above(spans[0]), end, kept))

    def _lift_comments(self, start: int, end: int, spans: Sequence[Span]) -> None:
        """Move the comments in a stretch that is to be rewritten to the lines above it."""
        indent = self._margin(start)
        lifted = "".join(f"{indent}{note}\n" for note in self._comments(start, end, spans))
        self.insert(start - len(self._before(start)), lifted)

    def _margin(self, at: int) -> str:
        before = self._before(at)
        return before[: len(before) - len(before.lstrip())]

    def _comments(self, start: int, end: int, spans: Sequence[Span]) -> Iterator[str]:
        for text in _texts_in(spans):
            is_block = text.style in ("|", ">")
            stop = self._line_end(text.start) if is_block else text.start
            yield from _COMMENT.findall(self._text, start, stop)
            start = text.end
        yield from _COMMENT.findall(self._text, start, end)


def _texts_in(spans: Sequence[Span]) -> Iterator[Span]:
    for span in spans:
        yield from [span] if span.kind == "text" else _texts_in(span.parts)


def _indented(lines: Sequence[str], indent: str) -> str:
    return "\n".join(line and indent + line for line in lines)


def _flow(lines: Sequence[str]) -> str:
    """As JSON, which suits a bank that is a JSON file too."""
    return quoted(yaml.load("\n".join(lines), yaml.CBaseLoader))
