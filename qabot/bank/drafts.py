"""What has been read so far, and the checks that turn it into one bank."""

import gc
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from rapidfuzz import fuzz, process

from qabot.bank.ids import derive_id, give_ids
from qabot.bank.model import Bank, Entry, FollowUp
from qabot.errors import FileError, Place, Problem
from qabot.text.normalise import exact_key

# Searching every id for a near miss is slow, and nobody reads past this many errors.
MAX_SUGGESTIONS = 50
# Thousands of entries may share the question "Yes". Comparing with the latest few stays linear.
_MAX_RIVALS = 20


@dataclass
class Draft:
    """Entries whose ids may still be "", and everything there is to say about their files."""

    # An import leaves out what it cannot use and says so, where a bank would refuse to load.
    forgiving: bool = False
    entries: list[Entry] = field(default_factory=list)
    synonyms: list[tuple[str, ...]] = field(default_factory=list)
    out_of_scope: list[str] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    # Set when a part could not be read at all: a follow-up may well point into it.
    partial: bool = False
    # Files whose buttons send free text, which need not be a question of any entry.
    free_buttons: set[str] = field(default_factory=set)
    _added_ids: set[str] = field(default_factory=set)
    _linked_by_question: set[str] = field(default_factory=set)

    def error(self, place: Place, cause: str, fix: str = "") -> None:
        self.errors.append(Problem(place, cause, fix))

    def warn(self, place: Place, cause: str, fix: str = "") -> None:
        self.warnings.append(Problem(place, cause, fix))

    def reject(self, place: Place, cause: str, fix: str = "") -> None:
        """Report something that the caller then leaves out."""
        if self.forgiving:
            self.warn(place, cause, f"It was left out. {fix}".strip())
        else:
            self.error(place, cause, fix)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Read one file, so that an error that ends it does not hide those in other files."""
        try:
            yield
        except FileError as error:
            self.errors += error.problems
            self.partial = True

    def add(self, entries: list[Entry], source: str) -> None:
        """Add a sheet or another tool's file, where a follow-up may name an id or a question.

        Each may count its entries from 1, so ids that clash get the source's name in front.
        """
        ids = {entry.id for entry in entries} - {""}
        clashes = ids & self._added_ids
        if clashes and (self.forgiving or all(map(str.isdigit, clashes))):
            prefix = derive_id(source)
            while any(f"{prefix}-{id_}" in self._added_ids for id_ in clashes):
                prefix += "-2"
            renamed = {id_: f"{prefix}-{id_}" for id_ in clashes}
            entries = [_renamed(entry, renamed) for entry in entries]
            ids |= set(renamed.values())
            cause = f"Ids that were already in use ({len(clashes):,}) start with `{prefix}-` here."
            self.warn(Place(entries[0].place.file), cause)
        self._added_ids |= ids
        self._linked_by_question |= {entry.place.file for entry in entries if entry.follow_ups}
        self.entries += entries

    def finish(self) -> Bank:
        """The bank, or a `FileError` with every error in file and line order."""
        give_ids(self.entries)
        by_id: dict[str, Entry] = {}
        for entry in self.entries:
            first = by_id.setdefault(entry.id, entry)
            if first is not entry:
                cause = f"The id `{entry.id}` is already used at {first.place}."
                self.reject(entry.place, cause, "Give one of them another id.")
        if not self.partial:
            self._link(by_id)
        if self.errors:
            raise FileError(_in_order(self.errors))
        return Bank(
            tuple(by_id.values()),
            tuple(dict.fromkeys(self.synonyms)),
            tuple(dict.fromkeys(self.out_of_scope)),
            _in_order(self.warnings),
        )

    def _link(self, by_id: dict[str, Entry]) -> None:
        linking = (entry for entry in by_id.values() if entry.follow_ups)
        loose = [e for e in linking if any(f.id not in by_id for f in e.follow_ups)]
        by_question = ids_by_question(self.entries) if loose else {}
        for entry in loose:
            kept = []
            for follow_up in entry.follow_ups:
                asked = by_question.get(exact_key(follow_up.id))
                if follow_up.id in by_id:
                    kept.append(follow_up)
                elif asked and entry.place.file in self._linked_by_question:
                    kept.append(FollowUp(asked, follow_up.label))
                elif self.forgiving or entry.place.file in self.free_buttons:
                    cause = (
                        f"The button for `{follow_up.id}` leads to no entry, so it was left out."
                    )
                    self.warn(entry.place, cause)
                else:
                    near = list(by_id) if len(self.errors) < MAX_SUGGESTIONS else []
                    fix = f"Did you mean `{asked}`?" if asked else did_you_mean(follow_up.id, near)
                    cause = f"The follow-up `{follow_up.id}` is not the id of any entry."
                    self.error(entry.place, cause, fix or "Add that entry, or remove it here.")
            # A menu with nothing left on it is kept for the user to finish.
            enabled = entry.enabled and bool(entry.answer or kept)
            by_id[entry.id] = replace(entry, follow_ups=tuple(kept), enabled=enabled)


@contextmanager
def collector_paused() -> Iterator[None]:
    """A large bank is millions of objects and no cycles, so searching them only wastes time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def ids_by_question(entries: Sequence[Entry]) -> dict[str, str]:
    """The id of the first entry with each question, by `exact_key`."""
    return {exact_key(text): entry.id for entry in entries[::-1] for text in entry.questions}


def shared_questions(bank: Bank) -> Iterator[Problem]:
    """A warning for each question in two entries that neither metadata nor context keep apart."""
    parents = defaultdict(set)
    for entry in bank.entries:
        for follow_up in entry.follow_ups:
            parents[follow_up.id].add(entry.id)

    def kept_apart(one: Entry, other: Entry) -> bool:
        if one.context_only != other.context_only:
            return True
        if one.context_only and parents[one.id].isdisjoint(parents[other.id]):
            return True
        keys = one.metadata.keys() & other.metadata.keys()
        return any(set(one.metadata[key]).isdisjoint(other.metadata[key]) for key in keys)

    askers: dict[str, tuple[Entry, ...]] = {}
    for entry in bank.entries:
        for question in entry.questions if entry.enabled else ():
            key = exact_key(question)
            earlier = askers.get(key, ())
            if earlier and earlier[-1] is entry:
                continue
            askers[key] = (*earlier[-_MAX_RIVALS:], entry)
            for rival in earlier:
                if not kept_apart(entry, rival):
                    cause = (
                        f"`{entry.id}` and `{rival.id}` ({rival.place}) both have the question"
                        f" {question!r}, so asking it offers both."
                    )
                    yield Problem(entry.place, cause, "Remove it from one, or merge them.")
                    break


def did_you_mean(word: str, known: list[str], closeness: int = 70) -> str:
    """A suggestion to put in a message, or "" if nothing known is close."""
    near = process.extractOne(
        word, known, scorer=fuzz.ratio, processor=str.lower, score_cutoff=closeness
    )
    return f"Did you mean `{near[0]}`?" if near else ""


def _renamed(entry: Entry, ids: dict[str, str]) -> Entry:
    follow_ups = tuple(FollowUp(ids.get(one.id, one.id), one.label) for one in entry.follow_ups)
    return replace(entry, id=ids.get(entry.id, entry.id), follow_ups=follow_ups)


def _in_order(problems: list[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(dict.fromkeys(problems), key=lambda p: (p.place.file, p.place.line)))
