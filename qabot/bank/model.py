"""A bank of entries, whatever kind of file it came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from qabot.errors import Place, Problem


@dataclass(frozen=True, slots=True)
class Link:
    title: str
    url: str


@dataclass(frozen=True, slots=True)
class FollowUp:
    """An entry offered after an answer. With no label, its title is shown."""

    id: str
    label: str = ""


@dataclass(slots=True)
class Entry:
    """One answer and the ways of asking for it.

    Once in a bank it is shared, so change it with `dataclasses.replace`. It is not frozen only
    because a frozen one takes several times as long to make, which large files feel.
    """

    id: str
    questions: tuple[str, ...]
    answer: str = ""
    not_questions: tuple[str, ...] = ()
    follow_ups: tuple[FollowUp, ...] = ()
    metadata: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    context_only: bool = False
    handoff: bool = False
    enabled: bool = True
    image: str | None = None
    links: tuple[Link, ...] = ()
    translations: Mapping[str, str] = field(default_factory=dict)
    place: Place = field(default=Place(), compare=False)

    @property
    def title(self) -> str:
        return self.questions[0]


@dataclass(frozen=True)
class Bank:
    entries: tuple[Entry, ...]
    synonyms: tuple[tuple[str, ...], ...] = ()
    out_of_scope: tuple[str, ...] = ()
    warnings: tuple[Problem, ...] = field(default=(), compare=False)

    @cached_property
    def by_id(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in self.entries}

    def questions(self) -> list[str]:
        return [question for entry in self.entries for question in entry.questions]

    def to_json(self) -> dict[str, Any]:
        return {
            "entries": [_entry_to_json(entry) for entry in self.entries],
            "synonyms": self.synonyms,
            "out_of_scope": self.out_of_scope,
            "warnings": [[w.place.file, w.place.line, w.cause, w.fix] for w in self.warnings],
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        return cls(
            tuple(map(_entry_from_json, stored["entries"])),
            tuple(map(tuple, stored["synonyms"])),
            tuple(stored["out_of_scope"]),
            tuple(Problem(Place(*w[:2]), *w[2:]) for w in stored["warnings"]),
        )


def _entry_to_json(entry: Entry) -> list[Any]:
    return [
        entry.id,
        entry.questions,
        entry.answer,
        entry.not_questions,
        [(follow_up.id, follow_up.label) for follow_up in entry.follow_ups],
        entry.metadata,
        (entry.context_only, entry.handoff, entry.enabled),
        entry.image,
        [(link.title, link.url) for link in entry.links],
        entry.translations,
        (entry.place.file, entry.place.line),
    ]


def _entry_from_json(row: list[Any]) -> Entry:
    id_, questions, answer, nots, follow_ups, metadata, flags, image, links, translated, at = row
    context_only, handoff, enabled = flags
    return Entry(
        id_,
        tuple(questions),
        answer,
        tuple(nots),
        tuple(FollowUp(*follow_up) for follow_up in follow_ups),
        {key: tuple(values) for key, values in metadata.items()},
        context_only,
        handoff,
        enabled,
        image,
        tuple(Link(*link) for link in links),
        translated,
        Place(*at),
    )
