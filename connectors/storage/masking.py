"""Takes e-mail addresses and phone, card and ID numbers out of text before it is kept."""

import re
import unicodedata

# The shortest local phone numbers have 7 digits, and the shortest ID numbers 6 beside their
# letters. Error codes, prices, years and versions, which a reviewer needs to see, have fewer.
_PHONE_DIGITS = 7
_ID_DIGITS = 6

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# Han characters count as letters in a pattern, and Chinese puts no space before an address.
_LETTER = r"[^\W\u2e80-\u9fff]"
_NAME = rf"(?:{_LETTER}|[.%+'-])"
_EMAIL = re.compile(
    rf"(?<!{_LETTER})(?<![.%+'-]){_NAME}++ ?@ ?(?:(?:{_LETTER}|-)++[.。])+{_LETTER}++"
)
_SPACED_ID = re.compile(r"(?<![A-Za-z])[A-Z]{2}(?: \d\d){3} [A-D](?![A-Za-z])")
_GROUP = r"[A-Za-z]*+\d[A-Za-z\d]*+"
_NUMBER = re.compile(rf"(?<![A-Za-z\d])[+(]{{0,2}}{_GROUP}(?:[\s()./‐-―-]{{1,3}}{_GROUP})*+")
_DATE = re.compile(r"\d{4}([-/.])[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d")
_WIDE = re.compile("[０-９Ａ-Ｚａ-ｚ＠．＋－＿（）]")


def mask(text: str) -> str:
    """
    >>> mask("I'm jo@example.com, card 4111 1111 1111 1111, error 402")
    "I'm [email], card [number], error 402"
    """
    text = _UNSTORABLE.sub("", text)
    narrow = _WIDE.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    masked = _EMAIL.sub("[email]", narrow) if "@" in narrow else narrow
    masked = _NUMBER.sub(_mask_number, _SPACED_ID.sub("[number]", masked))
    return text if masked == narrow else masked


def _mask_number(found: re.Match[str]) -> str:
    number = found[0]
    enough = _ID_DIGITS if any(map(str.isalpha, number)) else _PHONE_DIGITS
    if sum(map(str.isdigit, number)) < enough or _DATE.fullmatch(number):
        return number
    return "[number]"
