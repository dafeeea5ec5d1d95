"""Writing spans as markup. Whatever was text in the answer stays text."""

import re
from collections.abc import Callable, Iterable, Mapping

from qabot.connectors.channels.text.parser import WIDE_PUNCTUATION
from qabot.connectors.channels.text.spans import Span, merged

_MARKDOWN_MARKS = {"italic": "*", "bold": "**", "strike": "~~"}
_EDGES = " \t\xa0\u3000" + WIDE_PUNCTUATION
_MARKDOWN_SYNTAX = re.compile(
    r"""[\\`*~\[\]<|]
    | (?<![^\W_])_ | _(?![^\W_])    # an underscore inside a word is harmless
    | &(?=\#?\w+;) | !$             # an entity; the start of an image
    | (?<=\(mention):               # a mention in Chatwoot
    | (?:^|(?<=\s))[#>+=-](?=[#>=-]|\s|$) | ^>""",
    re.VERBOSE,
)


def marked_up(span: Span, marks: Mapping[str, str], escape: Callable[[str], str]) -> str:
    """Each line between its marks. A mark does nothing next to a space, so edges stay outside."""
    lines = []
    for line in span.text.split("\n"):
        core = line.strip(_EDGES)
        before, _, after = line.partition(core) if core else (line, "", "")
        # Nothing can be escaped in code, so code that needs it is shown as ordinary text.
        if "code" in span.styles and core and not re.search(r"[`<{]", core):
            written = f"`{core}`"
        else:
            written = escape(core)
        for style, mark in marks.items():
            if core and style in span.styles:
                written = f"{mark}{written}{mark}"
        lines.append(before + written + after)
    return "\n".join(lines)


def markdown(spans: Iterable[Span]) -> str:
    """CommonMark, escaped with backslashes."""
    return _markdown(spans, lambda syntax: "\\" + syntax[0])


def markdown_with_entities(spans: Iterable[Span]) -> str:
    """For services that look for their own tags, such as `<at>`, whatever is in front of them."""
    return _markdown(spans, lambda syntax: f"&#{ord(syntax[0])};")


def _markdown(spans: Iterable[Span], escaped: Callable[[re.Match[str]], str]) -> str:
    written = []
    for span in merged(spans):
        text = marked_up(span, _MARKDOWN_MARKS, lambda text: _MARKDOWN_SYNTAX.sub(escaped, text))
        written.append(f"[{text}]({span.url})" if span.url else text)
    untemplated = re.sub(r"(?<=\{)[{%]", escaped, "".join(written))
    # Two spaces keep a line break from being read as a space.
    return re.sub(r"(?<!\n)\n(?!\n)", "  \n", untemplated)
