"""Values that are written the same way in every kind of file."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

_FLAGS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "是"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "否"), False),
}
_SAFE_SCHEMES = ("http", "https", "mailto", "tel")
_BULLET = re.compile(r"[-*•] +")


class BadValue(ValueError):
    """Its arguments are a cause and a fix. The reader that catches it knows the place."""


def read_flag(word: str) -> bool:
    if word.lower() not in _FLAGS:
        raise BadValue(f"`{word}` is neither true nor false.", "Write `true` or `false`.")
    return _FLAGS[word.lower()]


def is_safe_url(url: str) -> bool:
    """Whether a chat window may link to it: `javascript:` and `data:` would run in the page."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    target = parts.netloc if parts.scheme.startswith("http") else parts.path
    return parts.scheme in _SAFE_SCHEMES and bool(target) and url.isprintable()


def read_url(url: str) -> str:
    if not is_safe_url(url):
        fix = "Start it with https://, http://, mailto: or tel:."
        cause = f"{url[:80]!r} is not a web address." if url else "This link has no `url`."
        raise BadValue(cause, fix)
    return url


def read_synonyms(words: Sequence[str]) -> tuple[str, ...]:
    if len(words) < 2:
        fix = "Write each group as `- [parcel, package]` in YAML, or in one cell with commas."
        raise BadValue("A group of synonyms needs two words or more.", fix)
    return tuple(words)


def split_lines(text: str) -> list[str]:
    """The lines that are not empty, without their bullets if every one has a bullet."""
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    if lines[1:] and all(map(_BULLET.match, lines)):
        return [line[1:].lstrip() for line in lines]
    return lines
