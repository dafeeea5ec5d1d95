"""The texts of a bank that get indexed, as the encoder reads them."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from xxhash import xxh3_64_intdigest

from qabot.bank import Bank, Entry
from qabot.encoder import Role
from qabot.index.rows import ANSWER, NOT_QUESTION, QUESTION, key_of
from qabot.query import read_stored
from qabot.text.background import background_questions
from qabot.text.normalise import has_han, normalise
from qabot.text.sentences import answer_parts
from qabot.text.synonyms import Synonyms
from qabot.text.words import words

MOST_PARTS = 6
# "Yes." and "See above." say nothing that a question could match.
_FEWEST_WORDS = 3


class Passage(NamedTuple):
    kind: int
    text: str
    place: int
    exact_keys: list[int]

    @property
    def role(self) -> Role:
        return "document" if self.kind == ANSWER else "query"

    @property
    def key(self) -> int:
        return xxh3_64_intdigest(self.text.encode(), seed=self.kind == ANSWER)


class Owner(NamedTuple):
    """An entry or a decoy, with its passages in order of kind."""

    name: str
    passages: list[Passage]


def owners_of(bank: Bank) -> list[Owner]:
    """The bank's entries, then a decoy for each of its out-of-scope questions."""
    synonyms, seen = Synonyms(bank.synonyms), set()
    owners = []
    for entry in bank.entries:
        questions = _questions(entry.questions, QUESTION, synonyms)
        essence = (entry.answer, entry.enabled, str(entry.metadata), *(q.text for q in questions))
        is_copy = essence in seen and bool(entry.answer) and not entry.context_only
        seen.add(essence)
        unwanted = _questions(entry.not_questions, NOT_QUESTION, synonyms)
        passages = [] if is_copy else [*questions, *_answer(entry, synonyms), *unwanted]
        owners.append(Owner(f"entry {entry.id}", passages))
    decoys = _questions(bank.out_of_scope, QUESTION, synonyms)
    return owners + [Owner(f"out of scope {decoy.text}", [decoy]) for decoy in decoys]


def background_of(bank: Bank, in_chinese_too: bool) -> list[Owner]:
    texts = [text for text in background_questions() if in_chinese_too or not has_han(text)]
    return [
        Owner(f"background {decoy.text}", [decoy._replace(exact_keys=[])])
        for decoy in _questions(texts, QUESTION, Synonyms(bank.synonyms))
    ]


def _questions(texts: Iterable[str], kind: int, synonyms: Synonyms) -> list[Passage]:
    """Questions that differ only in case or punctuation count once."""
    by_text: dict[str, Passage] = {}
    keys = set()
    for place, text in enumerate(map(normalise, texts)):
        if (key := key_of(text)) not in keys:
            keys.add(key)
            read = read_stored(text, synonyms)
            passage = by_text.setdefault(read, Passage(kind, read, place, []))
            if kind == QUESTION:
                passage.exact_keys.append(key)
    return list(by_text.values())


def _answer(entry: Entry, synonyms: Synonyms) -> Iterator[Passage]:
    """An answer in parts, each after the title, without which it seldom names its subject."""
    title = read_stored(entry.title, synonyms)
    answers = (entry.answer, *entry.translations.values())
    parts = (part for answer in answers for part in islice(answer_parts(answer), MOST_PARTS))
    for part in dict.fromkeys(read_stored(part, synonyms) for part in parts):
        if len(words(part)) >= _FEWEST_WORDS:
            yield Passage(ANSWER, f"{title}? {part}", 0, [])
