"""Cutting text to a service's limits, at the best place and never inside a character."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

import regex

from qabot.connectors.channels.text.spans import Span, merged, plain, spelt_out

# Best first: a paragraph, a line, a sentence, a word.
_BREAKS = [regex.compile(p) for p in (r"\n\n", r"\n", r"[.!?] |[。！？；]", r"[ ，、]")]
_CHARACTER = regex.compile(r"\X")


def utf16_length(text: str) -> int:
    """The strictest way in which a service counts "characters"."""
    return len(text.encode("utf-16-le", "replace")) // 2


def utf8_length(text: str) -> int:
    return len(text.encode(errors="replace"))


def split(
    spans: Sequence[Span],
    limit: int,
    write: Callable[[list[Span]], str] = plain,
    length: Callable[[str], int] = utf16_length,
) -> Iterator[list[Span]]:
    """Pieces that are each within `limit` once written. Styles and links carry on over a cut."""
    spans = spelt_out(spans, longer_than=limit // 2)
    text = plain(spans)
    starts = [0, *accumulate(len(span.text) for span in spans)]

    def piece(start: int, end: int) -> list[Span]:
        return merged(
            replace(spans[n], text=spans[n].text[max(start - starts[n], 0) : end - starts[n]])
            for n in range(bisect_right(starts, start) - 1, bisect_left(starts, end))
        )

    def longest(start: int, end: int) -> int:
        def is_too_long(end: int) -> bool:
            return length(write(piece(start, end))) > limit

        if not is_too_long(end):
            return end
        return start + max(bisect_left(range(start + 1, end), True, key=is_too_long), 1)

    start = 0
    while start < len(text):
        end = longest(start, min(start + limit, len(text)))
        if end < len(text):
            end = start + _best_break(text[start : end + 1])
        window = text[start:end]
        if kept := window.strip():
            first = start + window.index(kept)
            # Trimming can call for one more escape, as a line's first character may need one.
            last = longest(first, first + len(kept))
            yield piece(first, last)
            end = end if last == first + len(kept) else last
        start = end


def shorten(text: str, limit: int, length: Callable[[str], int] = utf16_length) -> str:
    """The text, or as much of it as fits with an ellipsis."""
    if length(text) <= limit:
        return text
    return plain(next(split([Span(text)], limit - length("…"), length=length), [])) + "…"


def _best_break(window: str) -> int:
    """Where to cut a window whose last code point does not fit."""
    between = {character.start() for character in _CHARACTER.finditer(window)}
    for pattern in _BREAKS:
        ends = [found.end() for found in pattern.finditer(window, len(window) // 2)]
        if usable := between.intersection(ends):
            return max(usable)
    return max(between) or len(window) - 1
