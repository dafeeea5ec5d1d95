"""Splitting a bank's questions into some to keep and some to ask."""

import random
from collections.abc import Iterator
from dataclasses import replace

from qabot.bank import Bank, Entry
from qabot.cases import Case
from qabot.text.normalise import exact_key, normalise
from qabot.text.words import STOP_WORDS, words

FOLDS = 5


def folds(bank: Bank) -> Iterator[tuple[Bank, list[Case]]]:
    """The bank without a fifth of its questions, and those questions, five times over.

    Near-duplicates are hidden together, and every entry keeps a question.
    """
    dealt = [_deal(entry) for entry in bank.entries]
    for fold in range(FOLDS):
        entries, cases = [], []
        for entry, places in zip(bank.entries, dealt, strict=True):
            hidden = [question for question in places if places[question] == fold]
            cases += [Case(question, entry.id) for question in hidden]
            kept = tuple(question for question in entry.questions if places.get(question) != fold)
            entries.append(replace(entry, questions=kept) if hidden else entry)
        if cases:
            yield replace(bank, entries=tuple(entries)), cases


def _deal(entry: Entry) -> dict[str, int]:
    """Each question's fold. None has one if the entry cannot spare any."""
    groups: dict[frozenset[str] | str, list[str]] = {}
    for question in entry.questions:
        content = frozenset(words(normalise(question))) - STOP_WORDS
        groups.setdefault(content or exact_key(question), []).append(question)
    if len(groups) < 2 or not entry.enabled or entry.context_only:
        return {}
    shuffler = random.Random(entry.id)
    shuffled = shuffler.sample(list(groups.values()), len(groups))
    numbered = enumerate(shuffled, shuffler.randrange(FOLDS))
    return {question: number % FOLDS for number, group in numbered for question in group}
