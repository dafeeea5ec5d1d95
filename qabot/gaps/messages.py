"""Customers' messages, each counted once however it was spelt."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from xxhash import xxh3_64_hexdigest

from qabot.text.normalise import exact_key

# As in the query log. What a message asks for has been said by then.
LONGEST = 1000


class Asked(NamedTuple):
    """A text, how often it came, and what those customers then did."""

    text: str
    times: int = 1
    picked: str | None = None  # the entry that they chose
    disliked: str | None = None  # the entry whose answer they rated down


@dataclass(slots=True)
class Message:
    text: str
    mark: str
    times: int = 0
    picks: dict[str, int] = field(default_factory=dict)
    dislikes: dict[str, int] = field(default_factory=dict)


def mark_of(text: str) -> str:
    """What a message is known by where its words need not be kept."""
    return xxh3_64_hexdigest(exact_key(text).encode())


def one_line(text: str) -> str:
    return " ".join(text.split())[:LONGEST].rstrip()


def tally(asked: Iterable[Asked]) -> list[Message]:
    """The most frequent first, and otherwise in the order given."""
    messages: dict[str, Message] = {}
    for text, times, picked, disliked in asked:
        if not (text := one_line(text)):
            continue
        mark = mark_of(text)
        message = messages.get(mark) or messages.setdefault(mark, Message(text, mark))
        message.times += times
        if picked:
            message.picks[picked] = message.picks.get(picked, 0) + times
        if disliked:
            message.dislikes[disliked] = message.dislikes.get(disliked, 0) + times
    return sorted(messages.values(), key=lambda message: -message.times)
