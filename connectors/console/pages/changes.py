"""Previewing a change to the bank, saving exactly what was previewed, and undoing it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from starlette.responses import Response

from qabot.bank.editing import Conflict, Edit, Snapshot
from qabot.cases import Case
from qabot.connectors.console.entry_form import BLANK, boxes_of, stamp_of
from qabot.connectors.console.history import Change
from qabot.connectors.console.impact import MOST_ASKED, impact_of, in_turn
from qabot.connectors.console.screen import Mistake
from qabot.connectors.console.visit import Visit
from qabot.connectors.storage.database import DatabaseDown
from qabot.gaps.messages import mark_of
from qabot.kept_cases import kept_cases

ENTRIES_SHOWN = 100


@dataclass(frozen=True)
class Proposal:
    """It travels in the preview's form, so any worker can save it."""

    edit: Edit
    action: str
    subject: str
    messages: tuple[str, ...] = ()  # the gap that a new entry was started from
    version: str = ""  # of the files that it was previewed on
    seen: tuple[str, ...] = ()  # the stamps of the entries that it replaces


class Difference(NamedTuple):
    box: str
    lines: list[tuple[str, str]]  # "removed" or "added", and the line


_PROPOSAL = TypeAdapter(Proposal)


def preview(
    visit: Visit,
    snapshot: Snapshot,
    proposal: Proposal,
    notes: Sequence[str] = (),
    problem: Conflict | None = None,
) -> Response:
    edit, known = proposal.edit, snapshot.bank.by_id
    if not snapshot.plan(edit):
        raise Mistake("no_change")
    bot = visit.bench.bot()
    proposal = replace(proposal, version=snapshot.version, seen=_stamps(edit, snapshot))
    return visit.render(
        "preview",
        problem,
        proposal=proposal,
        boxes=_boxes(proposal),
        packed=_PROPOSAL.dump_json(proposal).decode(),
        added=sum(entry.id not in known for entry in edit.entries),
        shown=[
            (entry, differences(boxes_of(known.get(entry.id, BLANK)), boxes_of(entry)))
            for entry in edit.entries[:ENTRIES_SHOWN]
        ],
        impact=impact_of(edit, bot, kept_cases(visit.bench.source), _logged(visit)),
        before=known,
        after=edit.applied_to(snapshot.bank).by_id,
        notes=notes,
    )


def save(visit: Visit) -> Response:
    try:
        proposal = _PROPOSAL.validate_json(visit.field("proposal"))
    except ValidationError:
        raise Conflict from None
    try:
        visit.bench.history.make(lambda: _change(proposal, visit.bench.snapshot()))
    except Conflict as conflict:
        snapshot = visit.bench.snapshot()
        if _stamps(proposal.edit, snapshot) == proposal.seen:
            return preview(visit, snapshot, proposal, problem=conflict)
        return visit.render("overtaken", conflict, proposal=proposal, boxes=_boxes(proposal))
    return visit.go("review" if proposal.messages else "bank", done="saved")


def undo(visit: Visit) -> Response:
    try:
        visit.bench.history.undo(visit.field("step"))
    except Conflict:
        return visit.render("problem", Conflict(), advice="cannot_undo")
    return visit.go("review" if visit.field("page") == "review" else "bank", done="undone")


def differences(old: Mapping[str, str], new: Mapping[str, str]) -> list[Difference]:
    found = []
    for box in {**old, **new}:
        was, now = old.get(box, "").splitlines(), new.get(box, "").splitlines()
        lines = []
        for step, first, last, new_first, new_last in SequenceMatcher(None, was, now).get_opcodes():
            if step != "equal":
                lines += [("removed", line) for line in was[first:last]]
                lines += [("added", line) for line in now[new_first:new_last]]
        if lines:
            found.append(Difference(box, lines))
    return found


def _stamps(edit: Edit, snapshot: Snapshot) -> tuple[str, ...]:
    return tuple(stamp_of(snapshot.bank.by_id.get(entry.id, BLANK)) for entry in edit.entries)


def _boxes(proposal: Proposal) -> dict[str, str]:
    """What leads back to the form that the proposal came from, if it came from one."""
    if proposal.action not in ("edit", "new_entry"):
        return {}
    entry = proposal.edit.entries[0]
    id_ = entry.id if proposal.action == "edit" else ""
    return boxes_of(entry) | {"id": id_, "seen": proposal.seen[0], "file": proposal.edit.file}


def _change(proposal: Proposal, snapshot: Snapshot) -> Change:
    if snapshot.version != proposal.version:
        raise Conflict
    # A message that the editor took out of the new entry has not been decided on.
    owners = {mark_of(q): entry.id for entry in proposal.edit.entries[:1] for q in entry.questions}
    cases = [Case(t, owners[mark]) for t in proposal.messages if (mark := mark_of(t)) in owners]
    rewrites = snapshot.plan(proposal.edit)
    return Change(proposal.action, proposal.subject, rewrites, [c.query for c in cases], cases)


def _logged(visit: Visit) -> list[str]:
    """The bank can be edited while the database is down."""
    try:
        missed = visit.bench.log.missed(texts=MOST_ASKED // 2, rows=MOST_ASKED)
        answered = visit.bench.log.answered(2 * MOST_ASKED)
    except DatabaseDown:
        return []
    return [*in_turn([[message.text for message in sort] for sort in (answered, missed)])]
