"""An answer's Markdown as HTML that is safe to put in a page."""

from typing import Any

from qabot.connectors.channels.text.parser import SPACER, AnswerParser


def _open_link_in_new_tab(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    """In the widget, a link would otherwise replace the conversation."""
    tokens[index].attrs.update(target="_blank", rel="noopener noreferrer")
    return renderer.renderToken(tokens, index, options, env)


# This preset shows raw HTML as text. Line breaks are kept, since a spreadsheet cell means them.
_markdown = AnswerParser("js-default", {"breaks": True})
_markdown.add_render_rule("link_open", _open_link_in_new_tab)


def to_html(text: str) -> str:
    return _markdown.render(text).replace(SPACER, "")
