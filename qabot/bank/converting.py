"""Making a bank's spreadsheets editable, by writing a YAML stand-in beside each."""

from pathlib import Path

from qabot.bank.drafts import Draft
from qabot.bank.editing import Conflict, Rewrite, Snapshot, encoded, is_editable, version_of
from qabot.bank.model import Bank, Entry
from qabot.bank.reading import bank_files
from qabot.bank.stand_ins import heading_for, stand_in_for
from qabot.bank.table_file import read_table_file
from qabot.bank.writing import bank_to_yaml


def spreadsheets(snapshot: Snapshot) -> dict[Path, list[Entry]]:
    """Those that are still read, with their entries."""
    sheets = [file for file in bank_files(snapshot.path) if not is_editable(str(file))]
    found = {sheet: [e for e in snapshot.bank.entries if _is_in(e, sheet)] for sheet in sheets}
    return {sheet: entries for sheet, entries in found.items() if entries}


def plan_stand_ins(snapshot: Snapshot) -> list[Rewrite]:
    rewrites = []
    for sheet, entries in spreadsheets(snapshot).items():
        own = Draft()
        read_table_file(sheet, snapshot.settings, own, among_others=True)
        bank = Bank(tuple(entries), tuple(own.synonyms), tuple(own.out_of_scope))
        file, text = stand_in_for(sheet), heading_for(sheet) + bank_to_yaml(bank)
        rewrites.append(Rewrite(file, None, encoded(text, snapshot.settings.encoding, file)))
    if version_of(snapshot.path) != snapshot.version:
        raise Conflict
    return rewrites


def _is_in(entry: Entry, sheet: Path) -> bool:
    """A workbook's sheets are known as `faq.xlsx [Orders]`."""
    return entry.place.file == str(sheet) or entry.place.file.startswith(f"{sheet} [")
