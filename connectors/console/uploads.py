"""An uploaded spreadsheet as an edit. It adds and updates, and takes nothing out of the bank."""

import re
import tempfile
from dataclasses import fields, replace
from pathlib import Path

from qabot.bank import Bank, Entry, FollowUp
from qabot.bank.editing import Edit, Snapshot, with_questions
from qabot.bank.ids import derive_id
from qabot.bank.reading import TABLE_SUFFIXES
from qabot.connectors.console.entry_form import BLANK
from qabot.connectors.console.screen import Mistake
from qabot.errors import FileError, QabotError
from qabot.exchange.importing import import_files
from qabot.text.normalise import exact_key
from qabot.user_files import read_text

MAX_BYTES = 10 * 2**20
_LISTS = ("questions", "not_questions")
_REPLACED = [f.name for f in fields(Entry) if f.compare and f.name not in ("id", *_LISTS)]


def read_upload(
    snapshot: Snapshot, name: str, data: bytes, encoding: str
) -> tuple[Edit, list[str]]:
    """The edit, and notes on what was left out of it."""
    suffix = Path(name).suffix.lower()
    if suffix not in TABLE_SUFFIXES:
        raise Mistake("not_a_sheet")
    if len(data) > MAX_BYTES:
        raise Mistake("too_large")
    settings = snapshot.settings.model_copy(update={"encoding": encoding or "utf-8"})
    with tempfile.TemporaryDirectory(prefix="qabot-upload-") as folder:
        file = Path(folder, re.sub(r"\W", "_", Path(name).stem)[:50] + suffix)
        file.write_bytes(data)
        if suffix in (".csv", ".tsv"):
            _check_encoding(file, settings.encoding)
        try:
            sheet = import_files([file], settings).bank
        except FileError as error:
            raise QabotError(str(error).replace(str(file), name)) from None
    notes = [str(warning).replace(str(file), name) for warning in sheet.warnings]
    return _as_edit(sheet, snapshot), notes


def _check_encoding(file: Path, encoding: str) -> None:
    """The reader's own advice is about the config and the command line."""
    try:
        read_text(file, encoding)
    except FileError:
        raise Mistake("wrong_encoding") from None


def _as_edit(sheet: Bank, snapshot: Snapshot) -> Edit:
    bank, ids = snapshot.bank, _ids_in(snapshot, sheet)
    entries: dict[str, Entry] = {}
    for row in sheet.entries:
        follow_ups = tuple(FollowUp(ids[one.id], one.label) for one in row.follow_ups)
        row = replace(row, id=ids[row.id], follow_ups=follow_ups)
        entries[row.id] = _merged(bank.by_id[row.id], row) if row.id in bank.by_id else row
    changed = tuple(entry for entry in entries.values() if entry != bank.by_id.get(entry.id))
    refused = set(bank.out_of_scope)
    return Edit(changed, tuple(line for line in sheet.out_of_scope if line not in refused))


def _ids_in(snapshot: Snapshot, sheet: Bank) -> dict[str, str]:
    """A row is the entry with its id, or else the first with its question and its metadata."""
    first = {
        (exact_key(question), frozenset(metadata)): entry.id
        for entry in reversed(snapshot.bank.entries)
        for question in entry.questions
        for metadata in {(), tuple(entry.metadata.items())}
    }
    ids = {row.id: row.id for row in sheet.entries}
    taken = set(ids)
    for row in sheet.entries:
        namesake = snapshot.bank.by_id.get(row.id)
        if namesake and not _is_variant(row, namesake):
            continue
        same = first.get((exact_key(row.title), frozenset(row.metadata.items())))
        if same and same not in taken:
            ids[row.id] = same
        elif namesake:
            ids[row.id] = snapshot.free_id(row.title, taken)
        taken.add(ids[row.id])
    return ids


def _is_variant(row: Entry, entry: Entry) -> bool:
    """Another answer for other customers, which shares the entry's id only through its question."""
    is_for_others = row.metadata and row.metadata != entry.metadata
    return bool(is_for_others) and row.answer != entry.answer and row.id == derive_id(row.title)


def _merged(entry: Entry, row: Entry) -> Entry:
    """An empty cell, or a column that the sheet lacks, leaves what the entry has."""
    for name in _LISTS:
        entry = with_questions(entry, name, getattr(row, name))
    given = {n: getattr(row, n) for n in _REPLACED if getattr(row, n) != getattr(BLANK, n)}
    given["translations"] = {**entry.translations, **row.translations}
    return replace(entry, **given)
