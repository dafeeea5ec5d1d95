"""Training rows: a query, one right reply, and the wrong ones it may be set against."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from qabot.training.ranking.examples import Example, all_replies


@dataclass(frozen=True, slots=True)
class Row:
    query: str
    right: str
    # Empty for a dialogue or a bare pair, where any other reply counts as wrong.
    wrong: Sequence[str]
    never_wrong: frozenset[str]


class Rows:
    def __init__(self, examples: Sequence[Example], seed: int) -> None:
        self._rows = [
            Row(example.query, reply, example.worse_than(label), frozenset(example.right))
            for example in examples
            for reply, label in zip(example.replies, example.labels, strict=True)
            if label
        ]
        self._replies = all_replies(examples)
        self._chance = random.Random(seed)

    def __len__(self) -> int:
        return len(self._rows)

    def batches(self, size: int) -> Iterator[list[Row]]:
        """Epoch after epoch, without end."""
        while True:
            self._chance.shuffle(self._rows)
            for start in range(0, len(self._rows), size):
                yield self._rows[start : start + size]

    def draw_wrong(self, row: Row, count: int) -> list[str]:
        """Up to `count` of the row's wrong replies, or of anyone's where it has none."""
        if row.wrong:
            return self._chance.sample(row.wrong, min(count, len(row.wrong)))
        drawn = self._chance.sample(self._replies, min(count + 1, len(self._replies)))
        return [reply for reply in drawn if reply not in row.never_wrong][:count]


def others_in_batch(row: Row, batch: Sequence[Row]) -> list[str]:
    return [other.right for other in batch if other.right not in row.never_wrong]


def pick(pools: Sequence[Sequence[str]], places: Sequence[Sequence[int]]) -> list[list[str]]:
    """The replies at the given places of each pool. A place past its end is padding."""
    chosen = zip(pools, places, strict=True)
    return [[pool[place] for place in row if place < len(pool)] for pool, row in chosen]
