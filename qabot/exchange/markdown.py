"""Markdown with questions as headings. The headings above them become a category.

A question in bold, after `Q:` or in a `<summary>` counts as a heading of the lowest level.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from qabot.bank.drafts import Draft
from qabot.bank.html_answers import as_markdown
from qabot.bank.model import Entry
from qabot.errors import Place

_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_QUESTION_MARKER = re.compile(r"(?:Q|Question|问|問)\s*\d*\s*[:：.、]\s*")
_NUMBER = re.compile(r"\d+(?:\.\d+)*(?:[.)]\s+|、\s*)")
_ANSWER_MARKER = re.compile(r"(\*\*)?(?:A|Answer|答)\d*\s*(?:[:：](?(1)\*\*)|\*\*[:：])\s*")
_ANCHOR = re.compile(r"\s*\{#[\w-]+\}$")
_RULE_AT_END = re.compile(r"\n\n(?:-{3,}|\*{3,})$")
_SET_APART = re.compile(
    rf"(?:{_NUMBER.pattern})?(?:\*\*[^*]+\*\*[?？]?|(?:\*\*)?{_QUESTION_MARKER.pattern}.+)"
    r"|(?:<details[^<>]*>\s*)?<summary[^<>]*>.+</summary>"
)
_DETAILS = re.compile(r"</?details[^<>]*>")
_LOWEST = 7


@dataclass
class _Section:
    """A heading at line `start` (from 0), and its text from `body` up to `end`."""

    title: str
    level: int
    start: int
    body: int
    end: int
    parts: list["_Section"] = field(default_factory=list)

    @property
    def asks(self) -> bool:
        return bool(re.search("[?？]", self.title) or _QUESTION_MARKER.match(self.title))

    @property
    def holds_questions(self) -> bool:
        return any(part.asks or part.holds_questions for part in self.parts)


def has_marked_questions(text: str) -> bool:
    """Whether plain text is written as `Q:` and `A:` lines."""
    lines = text.split("\n")
    return any(map(_QUESTION_MARKER.match, lines)) and any(map(_ANSWER_MARKER.match, lines))


def read_markdown(text: str, file: str, draft: Draft) -> list[Entry]:
    text = _FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), text)
    lines = text.split("\n")
    entries = []

    def read(section: _Section, category: str) -> None:
        # Under a question, further headings are part of its answer unless they ask too.
        whole = section.asks and not section.holds_questions
        end = section.end if whole or not section.parts else section.parts[0].start
        body = "\n".join(lines[section.body : end])
        if not whole or section.level == _LOWEST:
            body = _DETAILS.sub("", body)
        body = _RULE_AT_END.sub("", body.strip())
        place = Place(file, section.start + 1)
        if section.title and body and (section.asks or not section.parts):
            question = _without(_QUESTION_MARKER, _without(_NUMBER, section.title))
            answer = as_markdown(_without(_ANSWER_MARKER, body), place, draft)
            metadata = {"category": (category,)} if category else {}
            entries.append(Entry("", (question,), answer, metadata=metadata, place=place))
        elif body:
            draft.reject(place, f"{body[:40]!r} is not under a question's heading.")
        elif section.title and (whole or not section.parts):
            draft.reject(place, f"{section.title!r} has no answer.")
        is_page_title = section is page or (page.parts == [section])
        for part in () if whole else section.parts:
            read(part, "" if is_page_title else section.title)

    page = _outline(lines)
    read(page, "")
    return entries


def _outline(lines: list[str]) -> _Section:
    path = [_Section("", 0, 0, 0, len(lines))]
    for section in _headings(lines):
        # An answer may well have a question in bold within it. A page's title may ask too.
        in_answer = any(above.asks and 1 < above.level < _LOWEST for above in path)
        if section.level < _LOWEST or (section.asks and not in_answer):
            while path[-1].level >= section.level:
                path.pop().end = section.start
            path[-1].parts.append(section)
            path.append(section)
    return path[0]


def _headings(lines: list[str]) -> Iterator[_Section]:
    from markdown_it import MarkdownIt

    inline = MarkdownIt()

    def plain(markup: str) -> str:
        words = inline.parseInline(_ANCHOR.sub("", markup))[0].children or []
        shown = (w.content or " " * ("break" in w.type) for w in words if w.type != "html_inline")
        return "".join(shown).strip()

    tokens = MarkdownIt().disable("inline").parse("\n".join(lines))
    for token, following in zip_longest(tokens, tokens[1:]):
        start, end = token.map or (0, 0)
        if token.type == "heading_open" and token.level == 0:
            yield _Section(plain(following.content), int(token.tag[1]), start, end, len(lines))
        elif token.type in ("paragraph_open", "html_block"):
            for at in range(start, end):
                if _SET_APART.fullmatch(lines[at].rstrip()):
                    yield _Section(plain(lines[at]), _LOWEST, at, at + 1, len(lines))


def _without(marker: re.Pattern[str], text: str) -> str:
    found = marker.match(text)
    return (found and text[found.end() :]) or text
