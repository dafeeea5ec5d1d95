"""Recognising each source file and handing it to its reader."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from qabot.bank.drafts import Draft, collector_paused
from qabot.bank.model import Bank
from qabot.bank.reading import TABLE_SUFFIXES, files_under, is_notes, is_yaml, refuse_document
from qabot.bank.table_file import read_table_file
from qabot.bank.yaml_file import YamlBank, is_bank
from qabot.config import is_rasa_project
from qabot.errors import FileError, Place, Problem
from qabot.exchange.chatterbot import ChatterBot
from qabot.exchange.faq_page import read_faq_page
from qabot.exchange.markdown import has_marked_questions, read_markdown
from qabot.exchange.qna_file import read_qna_file
from qabot.exchange.qnabot import read_qnabot
from qabot.exchange.rasa import Rasa
from qabot.settings import Settings
from qabot.user_files import read_text, refusal
from qabot.yaml_tree import Fields, Items, parse_yaml

_KINDS = "CSV, TSV, XLSX, XLS, YAML, JSON, .qna, Markdown, HTML"
_LIST_OR_BANK = re.compile(r'\s*(\[\s*\{|\{\s*"faqs")')
_TEXT_READERS = {
    ".qna": ("QnA Maker", read_qna_file),
    **dict.fromkeys((".md", ".markdown"), ("Markdown", read_markdown)),
    **dict.fromkeys((".html", ".htm"), ("FAQ page", read_faq_page)),
}


@dataclass(frozen=True)
class Imported:
    """The bank, whose warnings say what was not carried over, and what each file was read as."""

    bank: Bank
    kinds: dict[Path, str]


@collector_paused()
def import_files(sources: Iterable[Path], settings: Settings) -> Imported:
    """Read files and folders into one bank. A folder's unreadable files are only reported."""
    draft = Draft(forgiving=True)
    readers = _Readers(settings, draft)
    kinds = {}
    for source in sources:
        if source.parts[:1] in (("http:",), ("https:",)):
            fix = "Save the page from your browser, and give the saved file."
            raise FileError([Problem(Place(), "Nothing is read from the web.", fix)])
        for file in files_under(source) if source.is_dir() else [source]:
            if is_notes(file) and is_rasa_project(source):
                fix = "If it holds questions and answers, give it by name."
                draft.reject(Place(str(file)), "This file is about the project.", fix)
                continue
            with draft.reading():
                try:
                    kinds[file] = readers.read(file, named=file == source)
                except FileError as error:
                    if file == source:
                        raise
                    for problem in error.problems:
                        draft.reject(problem.place, problem.cause, problem.fix)
    readers.finish()
    bank = draft.finish()
    if not bank.entries:
        fix = "For Rasa, give the project's folder, as the responses are in other files."
        fix = fix if "Rasa" in kinds.values() else ""
        cause = "Nothing could be imported, as no question with an answer was found."
        raise FileError([*bank.warnings, Problem(Place(), cause, fix)])
    return Imported(bank, kinds)


class _Readers:
    def __init__(self, settings: Settings, draft: Draft) -> None:
        self._settings, self._draft = settings, draft
        # These two spread one bot over several files.
        self._rasa, self._chatterbot = Rasa(draft), ChatterBot(draft)

    def read(self, file: Path, named: bool) -> str:
        """Read the file, and say what kind it was."""
        refuse_document(file)
        suffix = file.suffix.lower()
        if suffix == ".txt" and not is_yaml(file) and has_marked_questions(self._text(file)):
            suffix = ".md"
        if suffix in _TEXT_READERS:
            kind, read = _TEXT_READERS[suffix]
            self._draft.add(read(self._text(file), str(file), self._draft), file.stem)
            return kind
        if suffix == ".json" and not _LIST_OR_BANK.match(text := read_text(file)):
            self._draft.add(read_qnabot(text, str(file), self._draft), file.stem)
            return "QnABot"
        if is_yaml(file) or suffix == ".json":
            return self._read_yaml(file, named)
        if suffix in TABLE_SUFFIXES or (named and suffix in ("", ".txt", ".tab")):
            read_table_file(file, self._settings, self._draft)
            return "table"
        fix = f"These can: {_KINDS}, and a table with no suffix if it is given by name."
        raise refusal(file, "This kind of file cannot be imported.", fix)

    def finish(self) -> None:
        self._draft.add(self._rasa.entries(), "rasa")
        self._draft.add(self._chatterbot.entries(), "chatterbot")

    def _text(self, file: Path) -> str:
        return read_text(file, self._settings.encoding)

    def _read_yaml(self, file: Path, named: bool) -> str:
        documents, problems = parse_yaml(self._text(file), str(file))
        kind = ""
        for document in documents:
            if isinstance(document, Fields) and document.keys() & {"nlu", "responses"}:
                kind = "Rasa"
                self._rasa.read(document, str(file))
            elif isinstance(document, Fields) and "conversations" in document:
                kind = "ChatterBot"
                self._chatterbot.read(document, str(file))
            elif is_bank(document) or (named and isinstance(document, Items)):
                kind = "qabot"
                YamlBank(str(file), self._draft).read(document)
        if not kind:
            raise refusal(file, "This file has no questions or answers that can be imported.")
        (self._draft.errors if kind == "qabot" else self._draft.warnings).extend(problems)
        return kind
