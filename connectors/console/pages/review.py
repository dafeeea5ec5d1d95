"""Review: a person decides what each gap becomes. Nothing else lets customers' words in."""

from starlette.responses import Response

from qabot.bank import Bank, Entry
from qabot.bank.drafts import ids_by_question
from qabot.bank.editing import Edit, with_questions
from qabot.cases import Case
from qabot.connectors.console.history import Change
from qabot.connectors.console.pages import entry as entry_page
from qabot.connectors.console.screen import Mistake
from qabot.connectors.console.visit import Visit
from qabot.gaps.messages import mark_of, one_line
from qabot.kept_cases import cases_as_jsonl
from qabot.text.normalise import exact_key

GAPS_A_PAGE = 10
MESSAGES_TICKED, MESSAGES_SHOWN = 6, 100
KINDS = ("missing", "phrasing")
# Enough for a few new messages. A longer search goes on behind the page.
WAIT_SECONDS = 0.5
_MOST_LISTED = 2000  # entries offered as one types


def show(visit: Visit, problem: Mistake | None = None) -> Response:
    bank = visit.bench.snapshot().bank
    gaps, is_current = visit.bench.gaps(WAIT_SECONDS)
    kind = visit.query("kind") if visit.query("kind") in KINDS else ""
    wanted = [gap for gap in gaps if kind in ("", gap.kind)]
    disabled = {mark_of(q): e.id for e in bank.entries if not e.enabled for q in e.questions}
    return visit.render(
        "review",
        problem,
        page=visit.page_of(wanted, GAPS_A_PAGE),
        ticked=MESSAGES_TICKED,
        shown=MESSAGES_SHOWN,
        disabled=disabled,
        is_current=is_current,
        kind=kind,
        sizes={"": len(gaps)} | {one: sum(gap.kind == one for gap in gaps) for one in KINDS},
        entries=bank.by_id,
        listed=bank.entries[:_MOST_LISTED],
    )


def decide(visit: Visit) -> Response:
    texts = tuple(dict.fromkeys(filter(None, map(one_line, visit.fields("message")))))
    action = visit.field("action")
    try:
        if not texts:
            raise Mistake("none_ticked")
        if action == "new_entry":
            return entry_page.start_from(visit, texts)
        visit.bench.history.make(lambda: _change(visit, action, texts))
    except Mistake as mistake:
        return show(visit, mistake)
    return visit.go("review", kind=visit.query("kind"), page=visit.query("page"), done="saved")


def download_cases(visit: Visit) -> Response:
    lines = cases_as_jsonl(visit.bench.source, visit.bench.snapshot().bank)
    headers = {"Content-Disposition": 'attachment; filename="cases.jsonl"'}
    return Response(lines.encode(errors="replace"), 200, headers, "application/jsonl")


def _change(visit: Visit, action: str, texts: tuple[str, ...]) -> Change:
    """Each decision only adds lines, so it is made on the files as they are now."""
    if action == "dismiss":
        return Change(action, settled=texts)
    snapshot = visit.bench.snapshot()
    if action == "out_of_scope":
        edit, label, subject = Edit(out_of_scope=texts), None, ""
    elif action in ("phrasing", "not_question"):
        entry = _chosen(visit, snapshot.bank)
        field, label = ("questions", entry.id) if action == "phrasing" else ("not_questions", None)
        edit, subject = Edit((with_questions(entry, field, texts),)), entry.title
    else:
        raise Mistake("none_ticked")
    _check_not_stored(snapshot.bank, texts, label)
    return Change(action, subject, snapshot.plan(edit), texts, [Case(t, label) for t in texts])


def _chosen(visit: Visit, bank: Bank) -> Entry:
    """What was typed, an id or any of an entry's questions, wins over the suggestion."""
    name = visit.field("other") or visit.field("entry")
    id_ = name if name in bank.by_id else ids_by_question(bank.entries).get(exact_key(name))
    if not name or id_ is None:
        raise Mistake("choose_entry")
    return bank.by_id[id_]


def _check_not_stored(bank: Bank, texts: tuple[str, ...], label: str | None) -> None:
    """An entry's own question always leads to it, so the decision would have no effect."""
    others = [entry for entry in bank.entries if entry.enabled and entry.id != label]
    stored = ids_by_question([e for e in others if not e.context_only and not e.metadata])
    if any(exact_key(text) in stored for text in texts):
        raise Mistake("already_stored")
