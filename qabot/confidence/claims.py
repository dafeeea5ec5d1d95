"""The particulars of a text that embeddings blur: refusals, opposites, codes and names."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from qabot.text.normalise import has_han, tidy
from qabot.text.words import STOP_WORDS, WORD, words

# Declining to do something. "I can't log in" and "it didn't come" report a fault instead.
_REFUSAL = re.compile(
    r"(?:(?:^|[,.!] |please |pls |just )(?:don'?t|do not|never)"
    r"|(?:don'?t|do not|no longer) (?:want|wish|need|mean) (?:you )?to|don'?t wanna|no need to"
    r"|(?:i'd|would) rather not) "
    r"(?!know|have|see|understand|remember|think|like|want|need|get|recogni|receive)([a-z]+)"
    r"|(?:(?<!要)不要|(?<![区特类级性识分差告个])别|(?<!想)不想|(?<!用)不用|(?<!需)不需要|请勿|无需)"
    r"(?:再|给我|帮我)*(\w{2,})"
)
_NEGATION = re.compile(r"\b(?:not|no|never|cannot|\w+n't|dont|cant|wont)\b|[不没别]|无法")
_CODE = re.compile(r"\d|\+\+|#")
_MAY_NAME = re.compile(r" [A-Z][a-z]|[^ -~]")
_PLACE_TAGS = {"ns"}

Side = tuple[int, int]  # a line of opposites.txt, and which side of it


class Claims(NamedTuple):
    """The particulars of a message, or of an entry's questions."""

    stems: frozenset[str]
    refused: frozenset[str]
    sides: frozenset[Side]
    codes: frozenset[str]
    compounds: frozenset[tuple[str, str]]  # telling words side by side: "return policy"


def claims_of(text: str, said: list[str]) -> Claims:
    refused = (english or words(han)[0] for english, han in _REFUSAL.findall(text))
    stems = ["" if word in STOP_WORDS else stem(word) for word in said]
    return Claims(
        frozenset(filter(None, stems)),
        frozenset(map(stem, refused)),
        _sides(text, said),
        frozenset(filter(_CODE.search, said) if _CODE.search(text) else ()),
        frozenset(filter(all, pairwise(stems))),
    )


def _sides(text: str, said: list[str]) -> frozenset[Side]:
    opposites, sides = _opposites(), set()
    for at, word in enumerate(said):
        if word in opposites:
            before, after = said[max(at - 1, 0) : at], said[at + 1 : at + 6]
            is_state = before == ["被"] or after[:1] == ["了"]
            for particle, side in opposites[word]:
                if not is_state and (not particle or particle in after):
                    sides.add(side)
    # "It won't turn off" may well want the entry on turning it on or off.
    return frozenset() if sides and _NEGATION.search(text) else frozenset(sides)


@cache
def _opposites() -> dict[str, list[tuple[str, Side]]]:
    """A word, to the particle it needs and the side it then takes."""
    found = defaultdict(list)
    lines = Path(__file__).with_name("opposites.txt").read_text("utf-8").splitlines()
    for number, line in enumerate(lines):
        for side, phrases in enumerate([] if line.startswith("#") else line.split("|")):
            for phrase in phrases.split():
                word, _, particle = phrase.partition("_")
                found[word].append((particle, (number, side)))
    return dict(found)


def stem(word: str) -> str:
    """Crude, but enough to tell that "cancel" and "cancelling" are one word."""
    return word.removesuffix("s")[:5]


def names_in(texts: Iterable[str]) -> set[str]:
    """Words capitalised inside a sentence, and in Chinese the places that jieba knows."""
    names: set[str] = set()
    for text in map(tidy, filter(_MAY_NAME.search, texts)):
        if has_han(text):
            import rjieba

            names |= {word for word, tag in rjieba.tag(text, False) if tag in _PLACE_TAGS}
            continue
        inner = [m[0] for m in WORD.finditer(text) if text[max(m.start() - 2, 0)].isalnum()][1:]
        capitalised = {word.lower() for word in inner if word[0].isupper() and not word.isupper()}
        if 2 * len(capitalised - STOP_WORDS) <= len(inner) or len(inner) <= 2:  # not Title Case
            names |= capitalised - STOP_WORDS
    return names
