"""An answer's Markdown as HTML that is safe to put in a page."""

import re
from typing import Any

from markdown_it import MarkdownIt

from qabot.bank.values import is_safe_url

# CommonMark won't end `**注意：**请` at its stars, because it expects a space after punctuation
# and Chinese has none. An invisible character between the two lets it.
_PUNCTUATION = "[，。、：；！？“”‘’（）《》「」【】]"
_BESIDE_STARS = re.compile(rf"(?<={_PUNCTUATION})(?=\*)|(?<=\*)(?={_PUNCTUATION})")
_JOINER = "\N{WORD JOINER}"


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return is_safe_url(url)


def _open_link_in_new_tab(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    """In the widget, a link would otherwise replace the conversation."""
    tokens[index].attrs.update(target="_blank", rel="noopener noreferrer")
    return renderer.renderToken(tokens, index, options, env)


# This preset shows raw HTML as text. Line breaks are kept, since a spreadsheet cell means them.
_markdown = _Markdown("js-default", {"breaks": True})
_markdown.add_render_rule("link_open", _open_link_in_new_tab)


def to_html(text: str) -> str:
    return _markdown.render(_BESIDE_STARS.sub(_JOINER, text)).replace(_JOINER, "")
