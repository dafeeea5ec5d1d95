"""What the bot says back. A reply knows no channel."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from qabot.bank import Link

Kind = Literal["answer", "clarify", "fallback"]


@dataclass(frozen=True, slots=True)
class Option:
    """A choice or a follow-up that the customer can pick."""

    id: str
    title: str


@dataclass(frozen=True, slots=True)
class Candidate:
    id: str
    confidence: float


@dataclass(frozen=True, slots=True)
class Reply:
    """`confidence` is the probability that the first candidate is the right entry."""

    kind: Kind
    text: str
    entry_id: str | None = None
    confidence: float = 0.0
    options: tuple[Option, ...] = ()
    candidates: tuple[Candidate, ...] = ()
    image: str | None = None
    links: tuple[Link, ...] = ()
    handoff: bool = False
    language: str = "en"

    def to_json(self) -> dict[str, Any]:
        return {
            name: [asdict(item) for item in value] if isinstance(value, tuple) else value
            for name in self.__slots__
            for value in [getattr(self, name)]
        }
