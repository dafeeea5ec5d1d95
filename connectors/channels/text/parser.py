"""The reading of an answer's Markdown that the channels and the web pages share."""

from collections.abc import MutableMapping
from typing import Any

import regex
from markdown_it import MarkdownIt
from markdown_it.token import Token

from qabot.bank.values import is_safe_url

WIDE_PUNCTUATION = "，。、；：！？（）【】《》「」『』“”‘’…"

# CommonMark does not read `**注意：**请` as bold, for want of a space. A noncharacter between the
# punctuation and the stars makes it do so. It goes only where the stars have a letter on their
# other side, as it would undo the bold of `：**¥99**`.
SPACER = "\ufdd0"
_WIDE, _LETTER = f"[{WIDE_PUNCTUATION}]", r"[^\s\p{P}\p{S}]"
_TIGHT_STARS = regex.compile(rf"(?<={_WIDE})(?=\*\*+{_LETTER})|(?<={_LETTER}\*\*+)(?={_WIDE})")


class AnswerParser(MarkdownIt):
    """What it reads may hold `SPACER`, for the caller to remove."""

    def parse(self, src: str, env: MutableMapping[str, Any] | None = None) -> list[Token]:
        return super().parse(_TIGHT_STARS.sub(SPACER, src), env)

    def validateLink(self, url: str) -> bool:
        """What is not a safe link stays as it was typed: `[设置](右上角)` is only text."""
        return is_safe_url(url)
