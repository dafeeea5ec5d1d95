"""What embeddings miss: a refusal, the opposite request, another code, another name."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from qabot.bank import Bank
from qabot.index.lexical import Lexicon
from qabot.query import Query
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
_PLACE_TAGS = {"ns"}
_MOST_QUESTIONS = 40
_SAME_TEXT = 0.98  # cosine
# A name that this many other rows use is the bank's own subject, and customers leave it out.
_SUBJECT_FROM = 6

Side = tuple[int, int]  # a line of opposites.txt, and which side of it


class Doubt(NamedTuple):
    reason: str
    factor: float  # on the confidence: enough to turn an answer into a choice, or into nothing


DECLINED = Doubt("the message declines what the entry offers", 0.4)
OPPOSITE = Doubt("the message asks for the opposite", 0.4)
OTHER_CODE = Doubt("the message has another number or code", 0.4)
OTHER_NAME = Doubt("the message has another name", 0.4)
LOOK_ALIKE = Doubt("the message is nearer to one of its not_questions", 0.02)


class Claims(NamedTuple):
    """The particulars of a message, or of an entry's questions."""

    stems: frozenset[str]
    refused: frozenset[str]
    sides: frozenset[Side]
    codes: frozenset[str]


class _Profile(NamedTuple):
    asked: Claims
    answered: Claims
    codes: frozenset[str]  # those that make the entry what it is
    names: frozenset[str]
    leads: frozenset[str]  # the words that come before those names


class Doubts:
    def __init__(self, bank: Bank, read: Callable[[str], str], lexicon: Lexicon) -> None:
        self._bank, self._read, self._lexicon = bank, read, lexicon
        self._profile = lru_cache(maxsize=2048)(self._make_profile)

    def about(self, query: Query, entry: int, look_alike: float) -> Doubt | None:
        """`look_alike` is the cosine to a `not_questions` line, if one is nearer than any question."""
        if entry >= len(self._bank.entries):
            return None
        return _doubt(query.text, query.words, self._profile(entry), look_alike)

    def _make_profile(self, number: int) -> _Profile:
        entry = self._bank.entries[number]
        questions = entry.questions[:_MOST_QUESTIONS]
        texts = list(map(self._read, questions))
        split = list(map(words, texts))
        each = list(map(_claims, texts, split))
        asked = Claims(*(frozenset().union(*parts) for parts in zip(*each, strict=True)))
        answer = self._read(" ".join([entry.answer, *entry.translations.values()]))
        # A code or name that only some questions have is an example, not the subject.
        codes = asked.codes if 2 * sum(bool(c.codes) for c in each) > len(each) else frozenset()
        if len(each) > 2 and not any(
            2 * sum(k in c.codes for c in each) > len(each) for k in codes
        ):
            codes = frozenset()
        names = {
            name
            for name in _names([*questions, entry.answer])
            if all(_stem(name) in claims.stems for claims in each)
            and self._lexicon.rows_with(name) < len(questions) + _SUBJECT_FROM
        }
        leads = frozenset(lead for said in split for lead, word in pairwise(said) if word in names)
        return _Profile(
            asked, _claims(answer, words(answer)), codes, frozenset(map(_stem, names)), leads
        )


def _doubt(text: str, said: list[str], entry: _Profile, look_alike: float) -> Doubt | None:
    query = _claims(text, said)
    asked, answered = entry.asked, entry.answered
    # "Cancel my order" is nearest to the line "don't cancel my order", but adds nothing as it does.
    if look_alike > _SAME_TEXT or (look_alike > 0 and query.stems - asked.stems):
        return LOOK_ALIKE
    if (query.refused & asked.stems) - asked.refused:
        return DECLINED
    for line, side in query.sides - asked.sides - answered.sides:
        if (line, 1 - side) in asked.sides and (line, 1 - side) not in query.sides:
            return OPPOSITE
    if query.codes - asked.codes - answered.codes and entry.codes - query.codes:
        return OTHER_CODE
    new = query.stems - asked.stems - answered.stems
    if entry.names and new and not entry.names & query.stems:
        in_its_place = {word for lead, word in pairwise(said) if lead in entry.leads}
        if new & set(map(_stem, in_its_place | _names([text]))):
            return OTHER_NAME
    return None


def _claims(text: str, said: list[str]) -> Claims:
    refused = (english or words(han)[0] for english, han in _REFUSAL.findall(text))
    return Claims(
        frozenset([_stem(word) for word in said if word not in STOP_WORDS]),
        frozenset(map(_stem, refused)),
        _sides(text, said),
        frozenset(filter(_CODE.search, said) if _CODE.search(text) else ()),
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


def _stem(word: str) -> str:
    """Crude, but enough to tell that "cancel" and "cancelling" are one word."""
    return word.removesuffix("s")[:5]


def _names(texts: Iterable[str]) -> set[str]:
    """Words capitalised inside a sentence, and in Chinese the places that jieba knows."""
    names: set[str] = set()
    for text in map(tidy, texts):
        if has_han(text):
            import rjieba

            names |= {word for word, tag in rjieba.tag(text, False) if tag in _PLACE_TAGS}
            continue
        inner = [m[0] for m in WORD.finditer(text) if text[max(m.start() - 2, 0)].isalnum()][1:]
        capitalised = {word.lower() for word in inner if word[0].isupper() and not word.isupper()}
        if 2 * len(capitalised - STOP_WORDS) <= len(inner) or len(inner) <= 2:  # not Title Case
            names |= capitalised - STOP_WORDS
    return names
