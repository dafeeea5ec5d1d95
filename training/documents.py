"""Markdown, HTML, text and JSONL documents, and a bank's answers, as pages to pre-train on."""

import posixpath
import warnings
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote

from bs4 import BeautifulSoup, UnusualUsageWarning
from markdown_it import MarkdownIt
from pydantic import BaseModel, ConfigDict, ValidationError

from qabot.bank import Bank
from qabot.errors import QabotError
from qabot.training.corpus import Page
from qabot.user_files import read_lines, read_text, refusal

MARKDOWN, HTML = (".md", ".markdown"), (".html", ".htm")
SUFFIXES = (*MARKDOWN, *HTML, ".txt", ".jsonl")
_NOT_PROSE = ["title", "script", "style", "template", "svg", "nav", "footer", "pre"]
_BLOCKS = ["p", "div", "li", "dt", "dd", "td", "th", "blockquote", "section", "figcaption"]
_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_NEW_SECTION = "\x1e"
_LINES_IN_A_SECTION = 1000
_markdown = MarkdownIt("commonmark").enable("table")


def read_pages(bank: Bank | None, docs: Iterable[Path], encoding: str) -> Iterator[Page]:
    if bank:
        yield from bank_pages(bank)
    for path in docs:
        yield from read_documents(path, encoding)


def read_documents(path: Path, encoding: str = "utf-8") -> Iterator[Page]:
    """The pages of a file, or of every document under a folder, one at a time."""
    if not path.exists():
        raise refusal(path, "There is no such file or folder.", "Check the path.")
    folder = path if path.is_dir() else path.parent
    files = [
        file
        for file in (sorted(path.rglob("*")) if path.is_dir() else [path])
        if file.suffix.lower() in SUFFIXES
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    ]
    if not files:
        raise QabotError(f"{path} has no documents. qabot reads {', '.join(SUFFIXES)} files.")
    for file in files:
        name, suffix = file.relative_to(folder).as_posix(), file.suffix.lower()
        if suffix == ".jsonl":
            yield from _jsonl_pages(file)
        elif suffix == ".txt":
            yield Page(_page_name(name), _paragraphs(file, encoding))
        elif suffix in HTML:
            yield _html_page(name, read_text(file, encoding))
        else:
            yield _html_page(name, _markdown.render(_without_front_matter(file, encoding)))


def bank_pages(bank: Bank) -> Iterator[Page]:
    """Each answer is a page, which links to its follow-ups."""
    for entry in bank.entries:
        if entry.enabled and entry.answer:
            answer = " ".join(_html_page("", _markdown.render(entry.answer)).sections)
            yield Page(
                f"entry:{entry.id}",
                [answer],
                [f"entry:{follow_up.id}" for follow_up in entry.follow_ups],
                [(question, answer) for question in entry.questions],
            )


class _Section(BaseModel):
    text: str


class _Line(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str = ""
    text: str = ""
    sections: list[_Section] = []
    links: list[str] = []


def _jsonl_pages(file: Path) -> Iterator[Page]:
    fix = 'Write {"text": "..."} or {"sections": [{"text": "..."}]}, one document a line.'
    for number, line in enumerate(read_lines(file), 1):
        if not line.strip():
            continue
        try:
            page = _Line.model_validate_json(line)
        except ValidationError as error:
            raise refusal(file, f"{error.errors()[0]['msg']}.", fix, number) from None
        if not page.model_fields_set & {"text", "sections"}:
            raise refusal(file, "This document has no text.", fix, number)
        sections = [*page.text.split("\n\n"), *(section.text for section in page.sections)]
        yield Page(page.id, sections, page.links)


def _paragraphs(file: Path, encoding: str) -> Iterator[str]:
    lines = enumerate(read_lines(file, encoding))
    # A file with no blank lines is cut too, so that it is never in memory whole.
    for _, run in groupby(lines, lambda line: (line[0] // _LINES_IN_A_SECTION, line[1].isspace())):
        yield "".join(line for _, line in run)


def _without_front_matter(file: Path, encoding: str) -> str:
    text = read_text(file, encoding)
    _, closed, body = text.partition("\n---\n")
    return body if text.startswith("---\n") and closed else text


def _html_page(name: str, html: str) -> Page:
    with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
        tree = BeautifulSoup(html, "html.parser")
    for tag in tree.find_all(_NOT_PROSE):
        tag.clear()
    links = [_link_target(name, str(link["href"])) for link in tree.find_all("a", href=True)]
    for line_break in tree.find_all("br"):
        line_break.string = " "
    for block in tree.find_all(_BLOCKS):
        block.insert(0, "\n\n")
        block.append("\n\n")
    for heading in tree.find_all(_HEADINGS):
        heading.string = _NEW_SECTION
    return Page(_page_name(name), tree.get_text().split(_NEW_SECTION), links)


def _link_target(source: str, href: str) -> str:
    target = unquote(href.partition("#")[0].partition("?")[0])
    return _page_name(posixpath.join(posixpath.dirname(source), target)) if target else ""


def _page_name(path: str) -> str:
    """The same for `a/b.md`, `/a/b.html` and `a/b/index.html`, as site generators link them."""
    stem, suffix = posixpath.splitext(path := posixpath.normpath(f"/{path.lstrip('/')}"))
    return (stem if suffix.lower() in SUFFIXES else path).removesuffix("/index") or "/"
