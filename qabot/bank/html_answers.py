"""Answers written in HTML, as the Markdown that every channel can show."""

import re
from contextlib import suppress
from urllib.parse import urljoin

from qabot.bank.drafts import Draft
from qabot.bank.values import is_safe_url
from qabot.errors import Place

_MEDIA = "iframe|video|audio|embed|object|form"
_INLINE = "a|b|br|code|em|font|i|img|s|small|span|strong|sub|sup|u|wbr"
_BLOCKS = (
    "blockquote|center|col|dd|details|div|dl|dt|figcaption|figure|h[1-6]|hr|li|ol|p|pre|script"
    "|section|source|style|summary|table|tbody|td|th|thead|tr|ul"
)
_TAGS = f"{_INLINE}|{_BLOCKS}|{_MEDIA}"
_BLOCK_TAG = re.compile(rf"<(?:{_BLOCKS})[\s/>]", re.IGNORECASE)
_MARKUP = re.compile(rf"</(?:{_TAGS})>|<br ?/?>|<img [^<>]*src=", re.IGNORECASE)
_UNKNOWN_TAG = re.compile(rf"<(?!(?:{_TAGS})[\s/>])([a-z][\w:-]*)", re.IGNORECASE)
_CLOSING_TAG = re.compile(r"</([\w:-]+)>")
_CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)
_BLANK_LINES = re.compile(r"[ \t]*\n(?:[ \t]*\n)+")
# Markdown's code, paragraph breaks and indents, which HTML would lose. Tags are stepped over.
_LAYOUT = re.compile(rf"<br ?/?>\s*|<[a-z][^<>]*>|({_CODE.pattern}|\n\s+)", re.DOTALL | re.I)
_HELD = re.compile("\ufdd0[0-9]+\ufdd0")  # U+FDD0 is set aside for a program's own use.


def has_html(text: str) -> bool:
    return "<" in text and _MARKUP.search(_CODE.sub("", text)) is not None


def as_markdown(answer: str, place: Place, draft: Draft) -> str:
    """With no block tags it is Markdown already, and only its tags are converted."""
    if not has_html(answer):
        return answer
    if _BLOCK_TAG.search(_CODE.sub("", answer)):
        return html_to_markdown(answer, place, draft)
    held: dict[str, str] = {}

    def hold(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        held[mark := f"\ufdd0{len(held)}\ufdd0"] = found[1]
        return mark

    converted = html_to_markdown(_LAYOUT.sub(hold, answer), place, draft)
    return _HELD.sub(lambda mark: held.get(mark[0], mark[0]), converted).strip()


def html_to_markdown(html: str, place: Place, draft: Draft, page_address: str = "") -> str:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    closed = set(_CLOSING_TAG.findall(html.lower()))
    # A word in angle brackets, as in "Reply with <order number>", is text.
    html = _UNKNOWN_TAG.sub(
        lambda tag: tag[0] if tag[1].lower() in closed else f"&lt;{tag[0][1:]}", html
    )
    page = BeautifulSoup(f"<div>{html}</div>", "html.parser")
    for tag in page.find_all(_MEDIA.split("|")):
        source = f" ({tag['src']})" if tag.get("src") else ""
        draft.warn(place, f"An answer cannot hold the <{tag.name}>{source}; it was left out.")
    for tag in page.find_all(["a", "img"]):
        attribute = "href" if tag.name == "a" else "src"
        url = str(tag.get(attribute, "")).strip()
        with suppress(ValueError):
            tag[attribute] = url = url and urljoin(page_address, url)
        if not is_safe_url(url):
            if url:
                cause = f"The link to {url[:80]!r} is not a web address, so only its text was kept."
                draft.warn(place, cause)
            tag.insert_before(str(tag.get("alt", "")))
            tag.unwrap()
    page.smooth()
    converter = MarkdownConverter(
        heading_style="atx",
        bullets="-",
        escape_asterisks=False,
        escape_underscores=False,
        table_infer_header=True,
    )
    try:
        markdown = converter.convert_soup(page)
    except RecursionError:
        draft.warn(place, "The answer's HTML is nested too deeply, so only its text was kept.")
        markdown = page.get_text(" ")
    return _BLANK_LINES.sub("\n\n", markdown).strip()
