"""What the bot remembers between turns, and where it keeps it."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Protocol, Self

from qabot.errors import QabotError

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Conversation:
    """A plain value of bounded size. It names entries and holds none of the customer's words."""

    entry_id: str | None = None  # the last entry answered
    options: tuple[str, ...] = ()  # the entries on offer, in the order shown
    misses: int = 0  # fallbacks in a row
    language: str | None = None

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **asdict(self)}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        if stored["format"] != FORMAT:
            raise QabotError(
                f"A conversation has format {stored['format']}; this qabot reads {FORMAT}."
            )
        return cls(
            stored["entry_id"], tuple(stored["options"]), stored["misses"], stored["language"]
        )


class ConversationStore(Protocol):
    def load(self, session: str) -> Conversation:
        """The session's conversation, or a new one if it is unknown or has expired."""

    def save(self, session: str, conversation: Conversation) -> None: ...


class MemoryStore:
    """Keeps the most recent conversations of one process."""

    def __init__(
        self, seconds: float, capacity: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._seconds, self._capacity, self._clock = seconds, capacity, clock
        self._saved: OrderedDict[str, tuple[float, Conversation]] = OrderedDict()
        self._lock = threading.Lock()

    def load(self, session: str) -> Conversation:
        with self._lock:
            expires, conversation = self._saved.get(session, (0.0, Conversation()))
        return conversation if self._clock() < expires else Conversation()

    def save(self, session: str, conversation: Conversation) -> None:
        with self._lock:
            self._saved[session] = (self._clock() + self._seconds, conversation)
            self._saved.move_to_end(session)
            if len(self._saved) > self._capacity:
                self._saved.popitem(last=False)
