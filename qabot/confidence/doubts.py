"""Reasons to doubt an entry that is near the message: it may say what the entry doesn't."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from qabot.bank import Bank, Entry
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


class _Profile:
    """What an entry says. Most messages need little of it, so each part is worked out on demand."""

    def __init__(
        self, entry: Entry, with_han: bool, read: Callable[[str], str], lexicon: Lexicon
    ) -> None:
        def relevant(texts: Sequence[str]) -> Sequence[str]:
            """Chinese is slow to start on, and tells nothing about a message that has none."""
            return [text for text in texts if with_han or not has_han(text)] or texts

        self._questions = relevant(entry.questions[:_MOST_QUESTIONS])
        self._answers = relevant([entry.answer, *entry.translations.values()])
        self._read, self._lexicon = read, lexicon

    @cached_property
    def asked(self) -> Claims:
        return Claims(*(frozenset().union(*parts) for parts in zip(*self._each, strict=True)))

    @cached_property
    def answered(self) -> Claims:
        return self._claims(" ".join(self._answers))

    @cached_property
    def codes(self) -> frozenset[str]:
        """Its codes, unless they are only examples that a few questions give."""

        def is_usual(having: Iterable[object]) -> bool:
            return 2 * sum(map(bool, having)) > len(self._each)

        each = [claims.codes for claims in self._each]
        one_recurs = any(is_usual(code in codes for codes in each) for code in self.asked.codes)
        is_subject = one_recurs or (len(each) <= 2 and is_usual(each))
        return self.asked.codes if is_subject else frozenset()

    @cached_property
    def names(self) -> frozenset[str]:
        """The stems of the names that all of its questions have."""
        return frozenset(
            stem(name)
            for name in names_in([*self._questions, self._answers[0]])
            if all(stem(name) in claims.stems for claims in self._each)
            and self._lexicon.rows_with(name) < len(self._questions) + _SUBJECT_FROM
        )

    @cached_property
    def leads(self) -> frozenset[str]:
        """The words that come before those names."""
        pairs = (pair for text in self._questions for pair in pairwise(words(self._read(text))))
        return frozenset(lead for lead, word in pairs if stem(word) in self.names)

    def new_in(self, query: Claims) -> frozenset[str]:
        return query.stems - self.asked.stems - self.answered.stems

    @cached_property
    def _each(self) -> list[Claims]:
        return list(map(self._claims, self._questions))

    def _claims(self, stored: str) -> Claims:
        text = self._read(stored)
        return claims_of(text, words(text))


class Doubts:
    def __init__(self, bank: Bank, read: Callable[[str], str], lexicon: Lexicon) -> None:
        self._count = len(bank.entries)
        self._profile = lru_cache(maxsize=2048)(
            lambda entry, with_han: _Profile(bank.entries[entry], with_han, read, lexicon)
        )

    def about(
        self, query: Query, claims: Claims, entry: int, look_alike: float, mismatch: float
    ) -> Doubt | None:
        """`look_alike` is the cosine to a `not_questions` line that is nearer than any question.

        `mismatch` is how badly a word of the message and a word of the entry both fare.
        """
        if entry >= self._count:
            return None
        own = self._profile(entry, has_han(query.text))
        # "Cancel my order" is nearest to the line "don't cancel my order", but adds no word.
        if look_alike > _SAME_TEXT or (look_alike > 0 and claims.stems - own.asked.stems):
            return LOOK_ALIKE
        if claims.refused and (claims.refused & own.asked.stems) - own.asked.refused:
            return DECLINED
        if claims.sides and _is_opposite(claims, own):
            return OPPOSITE
        if claims.codes and _is_other_code(claims, own):
            return OTHER_CODE
        if own.names and _is_other_name(query, claims, own):
            return OTHER_NAME
        if mismatch > _UNRELATED_WORDS and _is_other_kind(claims, own):
            return OTHER_KIND
        return None


def _is_opposite(query: Claims, entry: _Profile) -> bool:
    unsaid = query.sides - entry.asked.sides - entry.answered.sides
    return any((line, 1 - side) in entry.asked.sides - query.sides for line, side in unsaid)


def _is_other_code(query: Claims, entry: _Profile) -> bool:
    unsaid = query.codes - entry.asked.codes - entry.answered.codes
    return bool(unsaid and entry.codes - query.codes)


def _is_other_name(query: Query, claims: Claims, entry: _Profile) -> bool:
    if entry.names & claims.stems:
        return False
    in_its_place = {word for lead, word in pairwise(query.words) if lead in entry.leads}
    return not entry.new_in(claims).isdisjoint(map(stem, in_its_place | names_in([query.text])))


def _is_other_kind(query: Claims, entry: _Profile) -> bool:
    """Whether its one new word stands where the entry has another: "privacy" before "policy"."""
    things = {thing for kind, thing in query.compounds if {kind} == entry.new_in(query)}
    return not query.codes and any(
        thing in things and kind not in query.stems for kind, thing in entry.asked.compounds
    )
