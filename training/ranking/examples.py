"""What every matcher learns from and is scored on, whichever kind of file it came from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

# A dialogue is one query, with a turn on each line.
TURN_BREAK = "\n"


@dataclass(frozen=True, slots=True)
class Example:
    """A query and its candidate replies. Label 0 is wrong; higher is better."""

    query: str
    replies: tuple[str, ...]
    labels: tuple[int, ...]

    @property
    def right(self) -> list[str]:
        return [reply for reply, label in zip(self.replies, self.labels, strict=True) if label]

    def worse_than(self, grade: int) -> list[str]:
        labelled = zip(self.replies, self.labels, strict=True)
        return [reply for reply, label in labelled if label < grade]


@dataclass(frozen=True, slots=True)
class Splits:
    train: Sequence[Example]
    dev: Sequence[Example] = ()
    test: Sequence[Example] = ()


def answerable(examples: Sequence[Example]) -> list[Example]:
    return [example for example in examples if any(example.labels)]


def contested(examples: Sequence[Example]) -> list[Example]:
    """The examples whose candidates can be put in a wrong order."""
    return [example for example in examples if len(set(example.labels)) > 1]


def right_pairs(examples: Sequence[Example]) -> tuple[list[str], list[str]]:
    """Queries and their right replies, side by side."""
    pairs = [(example.query, reply) for example in examples for reply in example.right]
    return [query for query, _ in pairs], [reply for _, reply in pairs]


def all_replies(examples: Sequence[Example]) -> list[str]:
    return list(dict.fromkeys(reply for example in examples for reply in example.replies))


def all_texts(examples: Sequence[Example]) -> list[str]:
    return list(dict.fromkeys([example.query for example in examples] + all_replies(examples)))


def batches(examples: Sequence[Example], pairs: int) -> Iterator[list[Example]]:
    """Runs of whole examples, each closed once it holds `pairs` candidates."""
    batch: list[Example] = []
    held = 0
    for example in examples:
        batch.append(example)
        held += len(example.replies)
        if held >= pairs:
            yield batch
            batch, held = [], 0
    if batch:
        yield batch
