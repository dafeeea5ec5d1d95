"""From a file or a folder to a bank. The readers are imported only when one is needed."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qabot.bank.model import Bank
from qabot.bank.stand_ins import has_stand_in, stand_in_for, unread_changes
from qabot.errors import FileError, Place, Problem
from qabot.user_files import read_bytes, refusal

if TYPE_CHECKING:
    from qabot.bank.drafts import Draft
    from qabot.settings import Settings

YAML_SUFFIXES = (".yml", ".yaml")
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls")
IMPORT_SUFFIXES = (".qna", ".md", ".markdown", ".html", ".htm")
# Files that may well hold questions and answers, but are never read from a folder.
_UNREAD_SUFFIXES = (*IMPORT_SUFFIXES, ".json", ".txt", ".ods", ".xlsb", ".numbers", ".et")
_DOCUMENT_SUFFIXES = (".docx", ".doc", ".pdf", ".odt", ".rtf", ".pages", ".wps", ".pptx")
_NOTES = re.compile("readme|licen[cs]e|changelog|notes|requirements", re.IGNORECASE)
_CONFIG_NAMES = ("config", "qabot")
_BANK_START = re.compile(rb"^(\xef\xbb\xbf)?(faqs|- +(id|questions?|answer)):", re.M | re.I)


def bank_files(path: Path) -> list[Path]:
    """The files that make up the bank, in the order they are read."""
    if path.is_dir():
        return list(filter(_is_bank_file, files_under(path)))
    return [path, stand_in_for(path)] if has_stand_in(path) else [path]


def reading_options(settings: "Settings") -> dict[str, Any]:
    """Each setting that changes how the files are read."""
    return settings.model_dump(mode="json", include={"encoding", "columns"})


def read_bank(path: Path, settings: "Settings") -> Bank:
    """Read every file, then raise one `FileError` with all that is wrong in them."""
    from qabot.bank.drafts import Draft, collector_paused, shared_questions

    draft = Draft()
    files = bank_files(path)
    for file in files_under(path):
        unread = file.suffix.lower() in (*_UNREAD_SUFFIXES, *_DOCUMENT_SUFFIXES)
        if unread and not is_notes(file) and not file.absolute().is_relative_to(settings.home):
            fix = "Convert it with `qabot import`, or save it as .yml, .csv or .xlsx."
            draft.warn(Place(str(file)), "This file was left out of the bank.", fix)
    with collector_paused():
        for file in files:
            if has_stand_in(file):
                draft.warnings += unread_changes(file, settings.encoding)
            elif file == path or file.absolute() != settings.config_file:
                with draft.reading():
                    _read_file(file, settings, draft, among_others=len(files) > 1)
        bank = draft.finish()
        if not bank.entries:
            empty = Problem(
                Place(str(path)), "The bank has no entries.", "Add a question and answer."
            )
            raise FileError([*bank.warnings, empty])
        return replace(bank, warnings=(*bank.warnings, *shared_questions(bank)))


def files_under(folder: Path) -> list[Path]:
    """Every file but hidden ones, Office's lock files and installed packages, by name."""
    files, seen = [], set()
    for parent, folders, names in os.walk(folder, onerror=_unlisted, followlinks=True):
        real = os.path.realpath(parent)
        if real in seen or "pyvenv.cfg" in names:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(filter(_is_visible, folders))
        files += [Path(parent, name) for name in names if _is_visible(name)]
    return sorted(files)


def is_yaml(file: Path) -> bool:
    """Notepad saves faq.yml as faq.yml.txt."""
    return file.name.lower().removesuffix(".txt").endswith(YAML_SUFFIXES)


def is_notes(file: Path) -> bool:
    """A README or the like, which is about a project and not for its customers."""
    is_data = file.suffix.lower() in (*YAML_SUFFIXES, *TABLE_SUFFIXES)
    return not is_data and _NOTES.match(file.name) is not None


def refuse_document(file: Path) -> None:
    if file.suffix.lower() in _DOCUMENT_SUFFIXES:
        fix = (
            "Copy it into a spreadsheet with the columns `question` and `answer`. Or, if its lines"
            " start with `Q:` and `A:`, save it as plain text and run `qabot import` on that."
        )
        raise refusal(file, f"A {file.suffix} document cannot be read.", fix)


def _unlisted(error: OSError) -> None:
    if isinstance(error, PermissionError):
        raise refusal(error.filename, f"The folder cannot be read: {error.strerror}.")


def _is_visible(name: str) -> bool:
    return not name.startswith((".", "~$")) and name not in ("__MACOSX", "node_modules")


def _is_bank_file(file: Path) -> bool:
    if file.suffix.lower() not in YAML_SUFFIXES:
        return file.suffix.lower() in TABLE_SUFFIXES
    # A bank may well have a file of questions about configuration.
    return file.stem not in _CONFIG_NAMES or _BANK_START.search(read_bytes(file)) is not None


def _read_file(file: Path, settings: "Settings", draft: "Draft", among_others: bool) -> None:
    refuse_document(file)
    if file.suffix.lower() in IMPORT_SUFFIXES:
        fix = f"Convert it with `qabot import {file} -o faq.yml`."
        raise refusal(file, "A bank is YAML, CSV, TSV, XLSX or XLS.", fix)
    if is_yaml(file) or file.suffix.lower() == ".json":
        from qabot.bank.yaml_file import read_yaml_file

        read_yaml_file(file, settings.encoding, draft, among_others=among_others)
    else:
        from qabot.bank.table_file import read_table_file

        read_table_file(file, settings, draft, among_others=among_others)
