"""Which entries may be shown, given the caller's filters and the turn before."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from qabot.bank import Bank
from qabot.errors import QabotError
from qabot.text.normalise import normalise

Filters = Mapping[str, str | Sequence[str]]
_Wanted = tuple[tuple[str, tuple[str, ...]], ...]


@dataclass(frozen=True)
class Scope:
    """Entries that are not visible still compete, so that their questions go unanswered."""

    allowed: np.ndarray  # [entries and decoys] enabled, and passed by the filters
    visible: np.ndarray  # allowed, and not waiting for a context
    favoured: tuple[int, ...] = ()  # the follow-ups of the last answer
    considered: tuple[int, ...] = ()  # shortlisted whatever the message
    absent: tuple[int, ...] = ()  # treated as if the bank did not have them

    @cached_property
    def entries(self) -> np.ndarray:
        return np.flatnonzero(self.visible)

    @cached_property
    def count(self) -> int:
        return len(self.entries)

    def without(self, entry: int) -> "Scope":
        visible = self.visible.copy()
        visible[entry] = False
        return replace(self, visible=visible, absent=(*self.absent, entry))


class Scopes:
    """Makes a bank's scopes, and remembers the recent ones."""

    def __init__(self, bank: Bank, size: int) -> None:
        self._bank, self._size = bank, size
        self.numbers = {entry.id: number for number, entry in enumerate(bank.entries)}
        self._enabled = self._mask([n for n, e in enumerate(bank.entries) if e.enabled])
        self._anytime = self._mask([n for n, e in enumerate(bank.entries) if not e.context_only])
        self._cached = lru_cache(maxsize=256)(self._make)

    def of(self, filters: Filters | None = None, after: str | None = None) -> Scope:
        """The scope under these filters, just after the entry `after` was answered."""
        last = self._bank.by_id.get(after) if after else None
        follow_ups = tuple(follow_up.id for follow_up in last.follow_ups) if last else ()
        return self._cached(_wanted(filters) if filters else (), follow_ups)

    def _make(self, wanted: _Wanted, follow_ups: tuple[str, ...]) -> Scope:
        favoured = [self.numbers[id_] for id_ in follow_ups if id_ in self.numbers]
        allowed = self._enabled.copy()
        for key, values in wanted:
            having = self._metadata.get(key, {})
            restricted = self._mask([n for numbers in having.values() for n in numbers])
            allowed &= ~restricted | self._mask([n for v in values for n in having.get(v, ())])
        visible = allowed & (self._anytime | self._mask(favoured))
        return Scope(allowed, visible, tuple(number for number in favoured if visible[number]))

    def _mask(self, numbers: list[int]) -> np.ndarray:
        mask = np.zeros(self._size, bool)
        mask[numbers] = True
        return mask

    @cached_property
    def _metadata(self) -> dict[str, dict[str, list[int]]]:
        """Key, then value, to the entries that have it."""
        having: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for number, entry in enumerate(self._bank.entries):
            for key, values in entry.metadata.items():
                for value in values:
                    having[normalise(key)][normalise(value)].append(number)
        return having


def _wanted(filters: Filters) -> _Wanted:
    """Metadata is text as typed, so `True` and `2` match "true" and "2"."""
    if not isinstance(filters, Mapping):
        raise QabotError('Filters map a metadata key to a value, as in {"region": "eu"}.')
    wanted = []
    for key, value in filters.items():
        values = value if isinstance(value, list | tuple | set | frozenset) else [value]
        wanted.append((normalise(str(key)), tuple(normalise(str(each)) for each in values)))
    return tuple(wanted)
