"""What has been read so far, and the checks that turn it into one bank."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import count
from urllib.parse import urlsplit

from rapidfuzz import fuzz, process
from xxhash import xxh32_hexdigest

from qabot.bank.model import Bank, Entry
from qabot.errors import FileError, Place, Problem
from qabot.text.normalise import exact_key, normalise

_ID_LENGTH = 40
_WORD = re.compile(r"[^\W_]+")
_APOSTROPHE = re.compile(r"(?<=\w)'(?=\w)")
_SAFE_SCHEMES = ("http", "https", "mailto", "tel")
# Searching every id for a near miss is slow, and nobody reads past this many errors.
_MAX_SUGGESTIONS = 50


@dataclass
class Draft:
    """Entries whose ids may still be "", and everything there is to say about their files."""

    entries: list[Entry] = field(default_factory=list)
    synonyms: list[tuple[str, ...]] = field(default_factory=list)
    out_of_scope: list[str] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    # Set when a file could not be read at all: a follow-up may well point into it.
    partial: bool = False

    def error(self, place: Place, cause: str, fix: str = "") -> None:
        self.errors.append(Problem(place, cause, fix))

    def warn(self, place: Place, cause: str, fix: str = "") -> None:
        self.warnings.append(Problem(place, cause, fix))

    def finish(self) -> Bank:
        """The bank, or a `FileError` with every error in file and line order."""
        entries = _with_ids(self.entries)
        self._check_ids(entries)
        if self.errors:
            raise FileError(sorted(self.errors, key=lambda e: (e.place.file, e.place.line)))
        self._check_shared_questions(entries)
        return Bank(
            tuple(entries),
            tuple(dict.fromkeys(self.synonyms)),
            tuple(dict.fromkeys(self.out_of_scope)),
            tuple(self.warnings),
        )

    def _check_ids(self, entries: list[Entry]) -> None:
        by_id: dict[str, Entry] = {}
        for entry in entries:
            first = by_id.setdefault(entry.id, entry)
            if first is not entry:
                cause = f"The id `{entry.id}` is already used at {first.place}."
                self.error(entry.place, cause, "Give one of them another id.")
        for entry in () if self.partial else entries:
            for follow_up in entry.follow_ups:
                if follow_up.id not in by_id:
                    ids = list(by_id) if len(self.errors) < _MAX_SUGGESTIONS else []
                    fix = did_you_mean(follow_up.id, ids) or "Add that entry, or remove it here."
                    cause = f"The follow-up `{follow_up.id}` is not the id of any entry."
                    self.error(entry.place, cause, fix)

    def _check_shared_questions(self, entries: list[Entry]) -> None:
        parents = defaultdict(set)
        for entry in entries:
            for follow_up in entry.follow_ups:
                parents[follow_up.id].add(entry.id)

        def kept_apart(one: Entry, other: Entry) -> bool:
            if one.context_only or other.context_only:
                both = one.context_only and other.context_only
                return not (both and parents[one.id] & parents[other.id])
            return any(
                set(values).isdisjoint(other.metadata[key])
                for key, values in one.metadata.items()
                if key in other.metadata
            )

        askers: dict[str, list[Entry]] = {}
        for entry in entries:
            for question in entry.questions if entry.enabled else ():
                earlier = askers.setdefault(exact_key(question), [])
                if earlier and earlier[-1] is entry:
                    continue
                # Thousands of entries may share "Yes": the latest few keep this linear.
                for rival in earlier[-20:]:
                    if not kept_apart(entry, rival):
                        cause = (
                            f"`{entry.id}` and `{rival.id}` ({rival.place}) both have the"
                            f" question {question!r}, so asking it offers both."
                        )
                        self.warn(entry.place, cause, "Remove it from one, or merge them.")
                        break
                earlier.append(entry)


def derive_id(question: str) -> str:
    """A readable id that depends on nothing but the question, in any script."""
    text = _APOSTROPHE.sub("", normalise(question))
    slug = "-".join(_WORD.findall(text))
    if 0 < len(slug) <= _ID_LENGTH:
        return slug
    return _marked(slug[:_ID_LENGTH].rstrip("-"), text)


def _marked(slug: str, text: str) -> str:
    return f"{slug}-{xxh32_hexdigest(text.encode(errors='replace'))[:6]}".lstrip("-")


def _with_ids(entries: list[Entry]) -> list[Entry]:
    """Entries that would share a derived id are told apart by content, never by order."""
    taken = {entry.id for entry in entries}
    claims = defaultdict(list)
    for at, entry in enumerate(entries):
        if not entry.id:
            claims[derive_id(entry.title)].append(at)
    named = list(entries)
    copies: dict[str, count[int]] = defaultdict(lambda: count(2))
    for slug, claimants in claims.items():
        for at in claimants:
            entry, id_ = entries[at], slug
            if claimants[1:] or slug in taken:
                id_ = stem = _marked(slug, f"{entry.title}{sorted(entry.metadata.items())}")
                while id_ in taken:
                    id_ = f"{stem}-{next(copies[stem])}"
            taken.add(id_)
            named[at] = replace(entry, id=id_)
    return named


def did_you_mean(word: str, known: list[str]) -> str:
    """A suggestion to put in a message, or "" if nothing known is close."""
    near = process.extractOne(word, known, scorer=fuzz.ratio, processor=str.lower, score_cutoff=70)
    return f"Did you mean `{near[0]}`?" if near else ""


def is_safe_url(url: str) -> bool:
    """Whether a chat window may link to it: `javascript:` and `data:` would run in the page."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    target = parts.netloc if parts.scheme.startswith("http") else parts.path
    return parts.scheme in _SAFE_SCHEMES and bool(target) and url.isprintable()
