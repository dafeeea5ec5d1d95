"""The forms of a text that matching compares."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

HAN = "\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U0002ebef"
_HAN = re.compile(f"[{HAN}]")
# Control and zero-width characters, and the lone surrogates that JSON can carry.
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u2060\ufe0f\ufeff\ud800-\udfff]")
_SPACE_IN_HAN = re.compile(f"(?<=[{HAN}]) (?=[{HAN}])")
_QUOTES = str.maketrans("‘’`“”", "'''\"\"")
# Combining marks, which Python does not count as part of a word: accents, Indic and Thai vowels.
_VOWEL_SIGNS = "\u0300-\u036f\u0900-\u0963\u0981-\u0e4e"
# Punctuation carries no meaning, except in "c++", "c#", "1.10" and "12:30".
_PUNCTUATION = re.compile(rf"[^\w{_VOWEL_SIGNS}](?<![a-z+][+#])(?!(?<=\d[ .:/-])\d)")


def has_han(text: str) -> bool:
    return not text.isascii() and _HAN.search(text) is not None


def tidy(text: str) -> str:
    """One width, one kind of space and quote, and simplified characters. Case is kept."""
    text = _INVISIBLE.sub("", text)
    if text.isascii():
        return " ".join(text.split())
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_QUOTES).split())
    return _SPACE_IN_HAN.sub("", _to_simplified()(text)) if has_han(text) else text


def normalise(text: str) -> str:
    return tidy(text).lower()


def exact_key(text: str) -> str:
    """Equal for texts that differ only in case, width, script, spacing or punctuation."""
    return without_punctuation(normalise(text))


def without_punctuation(normalised: str) -> str:
    return _PUNCTUATION.sub("", normalised) or normalised


@cache
def _to_simplified() -> Callable[[str], str]:
    import opencc

    return opencc.OpenCC("t2s").convert
