"""A bank as examples: each question against its own entry and those it could be taken for."""

import random
from collections.abc import Sequence
from itertools import islice

import numpy as np

from qabot.bank import Bank
from qabot.bot import Bot
from qabot.building.folds import folds
from qabot.building.held_out import scope_for
from qabot.cases import Case, not_among
from qabot.progress import track
from qabot.settings import Settings
from qabot.text.normalise import exact_key
from qabot.training.matchers import Matcher
from qabot.training.ranking.examples import Example, Splits
from qabot.training.ranking.plug_in import entry_text

CANDIDATES = 10
MOST_DEV, MOST_TEST = 300, 1000


class BankExamples(Matcher):
    """Makes the examples, and as a matcher is the bot as it stands: the row to beat.

    The first of the bank's folds is the test split, and half of the second is dev.
    """

    def __init__(self, bank: Bank, settings: Settings) -> None:
        unsplit: tuple[Bank, list[Case]] = (bank, [])
        first, second, *_ = [*islice(folds(bank), 2), unsplit, unsplit]
        # A title is part of the text that is ranked, so it is no test of anything.
        titles = {exact_key(entry.title) for entry in bank.entries}
        self._test, self._dev = (
            [case for case in cases if exact_key(case.query) not in titles]
            for _, cases in (first, second)
        )
        self._bank, self._chance = bank, random.Random(0)
        plain = settings.model_copy(update={"matchers": ()})
        self._engine = Bot.from_bank(first[0], plain, held_out=()).engine
        self._texts = [entry_text(entry) for entry in bank.entries]
        self._entry_of: dict[str, str | None] = {}
        super().__init__("(the bot)", self._engine.encoder.name)

    def splits(self, labelled: Sequence[Case] = ()) -> Splits:
        """`labelled` questions are tested on too, but for those that the bot knows by heart."""
        unseen = not_among(self._bank.questions(), labelled)
        dev = self._chance.sample(self._dev, min(MOST_DEV, len(self._dev) // 2))
        test = self._test + [case for case in unseen if case.id in self._bank.by_id]
        held_out = {exact_key(case.query) for case in dev + test}
        train = [
            Case(question, entry.id)
            for entry in self._bank.entries
            for question in entry.questions
            if entry.enabled and exact_key(question) not in held_out
        ]
        test = self._chance.sample(test, min(MOST_TEST, len(test)))
        self._entry_of = {case.query: case.id for case in test}
        return Splits(
            *([*map(self._example, track(cases, "Finding rivals"))] for cases in (train, dev, test))
        )

    def score(self, query: str, replies: Sequence[str]) -> np.ndarray:
        matches = self._engine.rank(query, scope_for(self._engine, self._entry_of.get(query)))
        places = {
            self._texts[match.entry]: place for place, match in reversed([*enumerate(matches)])
        }
        return -np.array([places.get(reply, len(matches)) for reply in replies])

    def _example(self, case: Case) -> Example:
        scope = scope_for(self._engine, case.id)
        listed = self._engine.look(case.query, scope).listed
        recalled = self._engine.index.rows.entries[listed.recalled.rows].tolist()
        drawn = self._chance.sample(range(scope.count), min(CANDIDATES, scope.count))
        rivals = [
            n for n in [*listed.entries, *recalled, *scope.entries[drawn]] if scope.visible[n]
        ]
        numbers = [self._engine.scopes.numbers[case.id or ""], *rivals]
        texts = [self._texts[number] for number in numbers]
        entry = self._bank.entries[numbers[0]]
        # A title learns to find the answer alone, or it would only learn to find itself.
        if case.query == entry.title and entry.answer:
            texts = [
                " ".join(self._bank.entries[n].answer.split()) or self._texts[n] for n in numbers
            ]
        replies = tuple(dict.fromkeys(texts))[:CANDIDATES]
        return Example(case.query, replies, (1,) + (0,) * (len(replies) - 1))
