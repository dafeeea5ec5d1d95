"""Text for a terminal: counts in words, and what a bank or a customer says made safe to show."""

import json
import re

# Control characters start escape sequences, and direction overrides reorder what is shown.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    r"""Spell out what a terminal would obey: the escape character is shown as `\u001b`.

    That is also how JSON spells it, so JSON text keeps its meaning.
    """
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text.replace("\r\n", "\n"))


def json_line(value: object) -> str:
    return printable(json.dumps(value, ensure_ascii=False))


def counted(number: int, one: str, many: str = "") -> str:
    """`1 entry`, `2,000 entries`. Give `many` where adding an s will not do."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"
