"""A trained matcher as one more signal of the engine's reranking."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from qabot.bank import Entry
from qabot.encoder import ENGLISH
from qabot.errors import QabotError
from qabot.folders import SEAL, checksum, digest
from qabot.query import Query
from qabot.ranking.measures import SIGNALS
from qabot.ranking.shortlist import Shortlist
from qabot.text.normalise import exact_key
from qabot.training.matchers import Matcher, class_of, create
from qabot.training.ranking.storage import Saved, load


def entry_text(entry: Entry) -> str:
    """What a matcher reads of an entry."""
    return " ".join(f"{entry.title} {entry.answer}".split())


def question_key(question: str) -> str:
    return digest(exact_key(question))


class MatcherSignal:
    def __init__(self, saved: Saved) -> None:
        self._matcher, self._seen = saved
        name = saved.matcher.name
        self.name = f"{name} matcher" if name in SIGNALS else name

    def scores(self, query: Query, shortlist: Shortlist) -> np.ndarray:
        """No view on a question it was trained on.

        The engine weighs a signal by the bank's own questions, and would overrate one that knows
        them by heart. A customer who types one gets its entry by exact match anyway.
        """
        scores = np.full(len(shortlist.entries), np.nan)
        entries = shortlist.bank.entries
        places = [place for place, entry in enumerate(shortlist.entries) if entry < len(entries)]
        if len(places) > 1 and question_key(query.typed) not in self._seen:
            texts = [entry_text(entries[shortlist.entries[place]]) for place in places]
            scores[places] = self._matcher.score(query.typed, texts)
        return scores


def signal_for(name: str, folder: Path | None) -> MatcherSignal:
    if folder and (folder / SEAL).exists():
        return _trained(folder, checksum(folder / SEAL))
    if getattr(class_of(name), "fit", Matcher.fit) is Matcher.fit:
        return MatcherSignal(Saved(create(name, ENGLISH), frozenset()))
    raise QabotError(
        f"The config names the matcher {name}, which has not been trained for this bank. "
        f"Run `qabot train --matcher {name}` on it, or take it out of `matchers:`."
    )


@lru_cache(maxsize=8)
def _trained(folder: Path, version: str) -> MatcherSignal:
    """Kept, since every edit of a bank opens its signals again."""
    return MatcherSignal(load(folder))
