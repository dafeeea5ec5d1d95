"""Reasons to doubt an entry that is near the message: it may say what the entry doesn't."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from qabot.bank import Bank
from qabot.confidence.claims import Claims, claims_of, names_in, stem
from qabot.index.lexical import Lexicon
from qabot.query import Query
from qabot.text.normalise import has_han
from qabot.text.words import words

_MOST_QUESTIONS = 40
_SAME_TEXT = 0.98  # cosine
# A name that this many other rows use is the bank's own subject, and customers leave it out.
_SUBJECT_FROM = 6
# Tuned on the small dev banks: past this, half of such messages are about something else.
_UNRELATED_WORDS = 0.55


class Doubt(NamedTuple):
    reason: str
    factor: float  # on the confidence: enough to turn an answer into a choice, or into nothing


DECLINED = Doubt("the message declines what the entry offers", 0.4)
OPPOSITE = Doubt("the message asks for the opposite", 0.4)
OTHER_CODE = Doubt("the message has another number or code", 0.4)
OTHER_NAME = Doubt("the message has another name", 0.4)
OTHER_KIND = Doubt("the message is about another kind of the same thing", 0.4)
LOOK_ALIKE = Doubt("the message is nearer to one of its not_questions", 0.02)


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

    def about(
        self, query: Query, claims: Claims, entry: int, look_alike: float, mismatch: float
    ) -> Doubt | None:
        """`look_alike` is the cosine to a `not_questions` line that is nearer than any question.

        `mismatch` is how badly a word of the message and a word of the entry both fare.
        """
        if entry >= len(self._bank.entries):
            return None
        profile = self._profile(entry, has_han(query.text))
        doubt = _doubt(query.text, query.words, claims, profile, look_alike)
        if not doubt and mismatch > _UNRELATED_WORDS and _is_other_kind(claims, profile):
            return OTHER_KIND
        return doubt

    def _make_profile(self, number: int, with_han: bool) -> _Profile:
        """Chinese texts are left out for a message that has none: they are slow to start on."""

        def relevant(texts: Sequence[str]) -> Sequence[str]:
            return [text for text in texts if with_han or not has_han(text)] or texts

        entry = self._bank.entries[number]
        questions = relevant(entry.questions[:_MOST_QUESTIONS])
        texts = list(map(self._read, questions))
        split = list(map(words, texts))
        each = list(map(claims_of, texts, split))
        asked = Claims(*(frozenset().union(*parts) for parts in zip(*each, strict=True)))
        answer = self._read(" ".join(relevant([entry.answer, *entry.translations.values()])))
        # A code or name that only some questions have is an example, not the subject.
        codes = asked.codes if 2 * sum(bool(c.codes) for c in each) > len(each) else frozenset()
        if len(each) > 2 and not any(
            2 * sum(k in c.codes for c in each) > len(each) for k in codes
        ):
            codes = frozenset()
        names = {
            name
            for name in names_in([*questions, entry.answer])
            if all(stem(name) in claims.stems for claims in each)
            and self._lexicon.rows_with(name) < len(questions) + _SUBJECT_FROM
        }
        leads = frozenset(lead for said in split for lead, word in pairwise(said) if word in names)
        return _Profile(
            asked, claims_of(answer, words(answer)), codes, frozenset(map(stem, names)), leads
        )


def _is_other_kind(query: Claims, entry: _Profile) -> bool:
    """Whether its one new word stands where the entry has another: "privacy" before "policy"."""
    new = query.stems - entry.asked.stems - entry.answered.stems
    things = {thing for kind, thing in query.compounds if {kind} == new}
    return not query.codes and any(
        thing in things and kind not in query.stems for kind, thing in entry.asked.compounds
    )


def _doubt(
    text: str, said: list[str], query: Claims, entry: _Profile, look_alike: float
) -> Doubt | None:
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
        if new & set(map(stem, in_its_place | names_in([text]))):
            return OTHER_NAME
    return None
