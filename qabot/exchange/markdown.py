"""Markdown with questions as headings. The headings above them become a category."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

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


def read_markdown(text: str, file: str, draft: Draft) -> list[Entry]:
    text = _FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), text)
    lines = text.split("\n")
    entries = []

    def read(section: _Section, category: str) -> None:
        # Under a question, further headings are part of its answer unless they ask too.
        whole = section.asks and not section.holds_questions
        end = section.end if whole or not section.parts else section.parts[0].start
        body = _RULE_AT_END.sub("", "\n".join(lines[section.body : end]).strip())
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

    page = _outline(text, len(lines))
    read(page, "")
    return entries


def _outline(text: str, length: int) -> _Section:
    from markdown_it import MarkdownIt

    parser = MarkdownIt().disable("inline")
    inline = MarkdownIt()
    tokens = parser.parse(text)
    path = [_Section("", 0, 0, 0, length)]
    for token, content in pairwise(tokens):
        if token.type == "heading_open" and token.level == 0 and token.map:
            words = inline.parseInline(_ANCHOR.sub("", content.content))[0].children or []
            title = "".join(
                w.content or " " * ("break" in w.type) for w in words if w.type != "html_inline"
            )
            section = _Section(title.strip(), int(token.tag[1]), token.map[0], token.map[1], length)
            while path[-1].level >= section.level:
                path.pop().end = section.start
            path[-1].parts.append(section)
            path.append(section)
    return path[0]


def _without(marker: re.Pattern[str], text: str) -> str:
    found = marker.match(text)
    return (found and text[found.end() :]) or text
