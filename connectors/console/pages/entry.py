"""Adding, editing and disabling one entry. Whatever goes wrong, what was typed is kept."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from starlette.responses import Response

from qabot.bank import Entry
from qabot.bank.editing import Conflict, Edit, NotYaml, Snapshot, is_editable
from qabot.connectors.console.entry_form import BLANK, TRANSLATION, boxes_of, filled_in, stamp_of
from qabot.connectors.console.pages import changes
from qabot.connectors.console.screen import Mistake
from qabot.connectors.console.visit import Visit
from qabot.errors import QabotError


def show(visit: Visit) -> Response:
    entry = _entry(visit.bench.snapshot(), visit.query("id"))
    typed = boxes_of(entry)
    if entry is BLANK:
        typed["questions"] = visit.query("question")
    return _form(visit, entry, typed, ())


def start_from(visit: Visit, messages: Sequence[str]) -> Response:
    return _form(visit, BLANK, boxes_of(BLANK) | {"questions": "\n".join(messages)}, messages)


def preview(visit: Visit) -> Response:
    """Also where the preview's way back leads, with `again` set."""
    snapshot, messages = visit.bench.snapshot(), tuple(visit.fields("message"))
    old = snapshot.bank.by_id.get(visit.field("id"), BLANK)
    names = [*boxes_of(BLANK), *(name for name in visit.form if name.startswith(TRANSLATION))]
    typed = {name: visit.field(name) for name in names}
    if visit.field("seen") != stamp_of(old):
        return _form(visit, old, typed, messages, Conflict())
    if visit.field("again"):
        return _form(visit, old, typed, messages)
    try:
        new = filled_in(old, typed)
        new = replace(new, id=old.id or snapshot.free_id(new.title))
        edit, action = Edit((new,), file=visit.field("file")), "edit" if old.id else "new_entry"
        proposal = changes.Proposal(edit, action, new.title, messages)
        return changes.preview(visit, snapshot, proposal)
    except QabotError as problem:
        return _form(visit, old, typed, messages, problem)


def switch(visit: Visit) -> Response:
    snapshot = visit.bench.snapshot()
    entry = replace(_entry(snapshot, visit.field("id")), enabled=bool(visit.field("enabled")))
    if entry.enabled and not (entry.answer or entry.follow_ups):
        raise Mistake("needs_answer")
    action = "enable" if entry.enabled else "disable"
    return changes.preview(visit, snapshot, changes.Proposal(Edit((entry,)), action, entry.title))


def _entry(snapshot: Snapshot, id_: str) -> Entry:
    if id_ and id_ not in snapshot.bank.by_id:
        raise Mistake("no_such_entry")
    return snapshot.bank.by_id.get(id_, BLANK)


def _form(
    visit: Visit,
    entry: Entry,
    typed: Mapping[str, str],
    messages: Sequence[str],
    problem: QabotError | None = None,
) -> Response:
    files = visit.bench.snapshot().yaml_files
    if problem is None and not (files if entry is BLANK else is_editable(entry.place.file)):
        problem = NotYaml()
    theirs = changes.differences(typed, boxes_of(entry)) if isinstance(problem, Conflict) else []
    return visit.render(
        "entry",
        problem,
        entry=entry,
        typed=boxes_of(entry) | dict(typed),
        seen=stamp_of(entry),
        messages=messages,
        theirs=theirs,
        files=files,
    )
