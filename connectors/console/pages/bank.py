"""Bank: the entries, a search over them, and spreadsheets in and out."""

from pathlib import Path

from starlette.datastructures import UploadFile
from starlette.responses import Response

from qabot.bank import Entry
from qabot.bank.converting import plan_stand_ins
from qabot.bank.editing import Edit
from qabot.connectors.console.history import Change
from qabot.connectors.console.pages import changes
from qabot.connectors.console.screen import Mistake
from qabot.connectors.console.uploads import MAX_BYTES, read_upload
from qabot.connectors.console.visit import Visit
from qabot.errors import QabotError
from qabot.exchange.exporting import export_bank
from qabot.text.normalise import normalise

ENTRIES_A_PAGE = 50


def show(visit: Visit, problem: QabotError | None = None) -> Response:
    snapshot, words = visit.bench.snapshot(), normalise(visit.query("q")).split()
    found = [entry for entry in snapshot.bank.entries if _has(_texts(entry), words)]
    return visit.render(
        "bank",
        problem,
        page=visit.page_of(found, ENTRIES_A_PAGE),
        found=len(found),
        out_of_scope=[line for line in snapshot.bank.out_of_scope if _has([line], words)],
        warnings=snapshot.bank.warnings,
    )


def download(visit: Visit) -> Response:
    data = export_bank(visit.bench.snapshot().bank, Path("bank.xlsx"))
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    return Response(data, 200, {"Content-Disposition": 'attachment; filename="bank.xlsx"'}, kind)


def upload(visit: Visit) -> Response:
    snapshot, file = visit.bench.snapshot(), visit.form.get("sheet")
    try:
        if not isinstance(file, UploadFile):
            raise Mistake("not_a_sheet")
        name, data = file.filename or "", file.file.read(MAX_BYTES + 1)
        edit, notes = read_upload(snapshot, name, data, visit.field("encoding"))
        return changes.preview(visit, snapshot, changes.Proposal(edit, "upload", name), notes)
    except QabotError as problem:
        return show(visit, problem)


def convert(visit: Visit) -> Response:
    visit.bench.history.make(lambda: Change("convert", "", plan_stand_ins(visit.bench.snapshot())))
    return visit.go("review" if visit.field("page") == "review" else "bank", done="saved")


def back_in_scope(visit: Visit) -> Response:
    edit = Edit(back_in_scope=(visit.field("line"),))
    proposal = changes.Proposal(edit, "back_in_scope", "")
    return changes.preview(visit, visit.bench.snapshot(), proposal)


def _texts(entry: Entry) -> list[str]:
    asked = (*entry.questions, *entry.not_questions)
    return [entry.id, *asked, entry.answer, *entry.translations.values()]


def _has(texts: list[str], words: list[str]) -> bool:
    whole = normalise(" | ".join(texts)) if words else ""
    return all(word in whole for word in words)
