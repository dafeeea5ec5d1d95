"""Markdown read into runs of styled text, which can be cut anywhere and written in any dialect."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from urllib.parse import quote

from markdown_it.token import Token

from qabot.bank.values import is_safe_url
from qabot.connectors.channels.text.parser import SPACER, AnswerParser
from qabot.reply import Option, Reply

_PARSER = AnswerParser("commonmark", {"html": False}).enable("strikethrough")
_STYLES = {"strong": "bold", "em": "italic", "s": "strike"}


@dataclass(frozen=True, slots=True)
class Span:
    """`styles` is any of bold, italic, strike and code."""

    text: str
    styles: frozenset[str] = frozenset()
    url: str | None = None


def reply_spans(reply: Reply, *, image: bool = True, numbered: bool = False) -> list[Span]:
    """The answer and its links; also its image as a link, and its options as a numbered list."""
    spans = read_markdown(reply.text)
    for link in reply.links:
        spans += [Span("\n"), Span(link.title, url=_safe_url(link.url))]
    if image and (url := image_url(reply)):
        spans += [Span("\n"), Span(url, url=url)]
    if numbered and reply.options:
        spans.append(Span("\n\n" + numbered_list(reply.options)))
    return spans


def image_url(reply: Reply) -> str | None:
    """The reply's image, if a service could fetch it."""
    url = _safe_url(reply.image or "")
    return url if url and url.lower().startswith("http") else None


def numbered_list(options: Sequence[Option]) -> str:
    return "\n".join(f"{number}. {option.title}" for number, option in enumerate(options, 1))


def read_markdown(markdown: str) -> list[Span]:
    spans: list[Span] = []
    gap = prefix = ""  # the line breaks, and the bullet, that are due before the next text
    depth = 0
    heading = False
    for token in _PARSER.parse(markdown):
        if token.type in ("bullet_list_open", "ordered_list_open"):
            depth += 1
        elif token.type in ("bullet_list_close", "ordered_list_close"):
            depth -= 1
            gap = gap if depth else "\n\n"
        elif token.type == "list_item_open":
            bullet = f"{token.info}. " if token.info else "• "
            prefix += f"\n{bullet}" if prefix else "   " * (depth - 1) + bullet
        elif token.type in ("heading_open", "heading_close"):
            heading = token.nesting > 0
        elif token.type == "list_item_close" and prefix:
            # An answer such as "30." is a list with one empty item.
            spans.append(Span(gap + prefix.rstrip()))
            gap, prefix = "\n", ""
        elif token.type in ("inline", "fence", "code_block"):
            spans.append(Span(gap + prefix))
            if token.type == "inline":
                spans += _inline(token.children or (), ["bold"] * heading)
            else:
                spans.append(Span(token.content.rstrip("\n"), frozenset({"code"})))
            gap, prefix = "\n" if depth else "\n\n", ""
    # Markup with no text in it, such as `---`, is shown as typed rather than as nothing.
    return merged(spans) if plain(spans).strip() else [Span(markdown)]


def plain(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def spelt_out(spans: Iterable[Span], longer_than: int = 0) -> list[Span]:
    """Links turned into text with the address after it, for services that have no links."""
    result: list[Span] = []
    for url, run in groupby(spans, lambda span: span.url):  # a link has a span for each style
        if url is None or len(url) <= longer_than:
            result += run
            continue
        label = [replace(span, url=None) for span in run]
        result += label
        if url.removeprefix("mailto:").removeprefix("tel:") != plain(label):
            # The spaces keep the brackets out of the address when the service links it.
            result.append(Span(f" ( {url} )"))
    return merged(result)


def merged(spans: Iterable[Span]) -> list[Span]:
    """Neighbours that look alike become one, so that escaping sees them together."""
    cleaned = (replace(span, text=span.text.replace(SPACER, "")) for span in spans)
    alike = groupby((span for span in cleaned if span.text), lambda span: (span.styles, span.url))
    return [Span(plain(run), *look) for look, run in alike]


def _inline(tokens: Iterable[Token], styles: list[str]) -> Iterator[Span]:
    url = None
    for token in tokens:
        if token.tag in _STYLES and token.nesting > 0:
            styles.append(_STYLES[token.tag])
        elif token.tag in _STYLES:
            styles.remove(_STYLES[token.tag])
        elif token.tag == "a":
            url = _safe_url(str(token.attrs.get("href", "")))
        elif token.type == "image":
            source = _safe_url(str(token.attrs["src"]))
            yield Span(token.content or source or "", frozenset(styles), url or source)
        elif token.type in ("softbreak", "hardbreak"):
            yield Span("\n")
        else:
            code = ["code"] if token.type == "code_inline" else []
            yield Span(token.content, frozenset(styles + code), url)


def _safe_url(url: str) -> str | None:
    """Other schemes act inside a service: `mention://` in Chatwoot, `dtmd://` in DingTalk."""
    if not is_safe_url(url):
        return None
    return quote(url.replace(quote(SPACER), ""), safe="%/:?#@!$&'+,;=[]", errors="replace")
