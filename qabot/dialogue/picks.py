"""Reading a message as the pick of an option: by number, by ordinal or by title."""

import re

from qabot.text.normalise import exact_key

_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
_NUMBERS = {
    name: number
    for names in (_ORDINALS, "一二三四五六七八九", ["one", "two", "three", "four", "five"])
    for number, name in enumerate(names, 1)
}
# Written for `exact_key`, which leaves no spaces or punctuation.
_NUMBERED = re.compile(
    rf"(?:the|option|number|no|我?选择?|选项)?第?(\d\d?|{'|'.join(_NUMBERS)})"
    r"(?:st|nd|rd|th)?(?:one|option|[个项条号])?(?:please|吧)?"
)
_YES = re.compile(r"y|yes(?:please)?|yeah|yep|correct|right|thatone|是的?|对的?|嗯+|没错")


def picked(text: str, offered: list[tuple[str, set[str]]]) -> str | None:
    """The id picked from the options on offer, each given with its titles."""
    key = exact_key(text)
    for id_, titles in offered:
        if key in map(exact_key, titles):
            return id_
    if numbered := _NUMBERED.fullmatch(key):
        number = _NUMBERS.get(numbered[1]) or int(numbered[1])
        return offered[number - 1][0] if 1 <= number <= len(offered) else None
    return offered[0][0] if len(offered) == 1 and _YES.fullmatch(key) else None
