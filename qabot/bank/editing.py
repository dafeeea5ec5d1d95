"""Changing a bank through its files, which stay the only truth. An edit is planned, then saved."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from qabot.bank.drafts import Draft
from qabot.bank.ids import derive_id
from qabot.bank.model import Bank, Entry
from qabot.bank.reading import bank_files, is_yaml, read_bank
from qabot.bank.yaml_edits import BankText
from qabot.bank.yaml_file import YamlBank
from qabot.errors import QabotError
from qabot.folders import checksum, digest
from qabot.settings import Settings
from qabot.text.normalise import exact_key
from qabot.user_files import read_bytes, refusal, write_whole
from qabot.yaml_tree import parse_yaml

_BOM = "\ufeff"


class Conflict(QabotError):
    def __init__(self) -> None:
        super().__init__("The bank has changed meanwhile. Nothing was saved.")


class NotYaml(QabotError):
    def __init__(self) -> None:
        super().__init__("Only YAML can be edited, and this is in a spreadsheet.")


@dataclass(frozen=True)
class Edit:
    """Entries to put in place of those with their ids, or to add; and out-of-scope lines."""

    entries: tuple[Entry, ...] = ()
    out_of_scope: tuple[str, ...] = ()
    back_in_scope: tuple[str, ...] = ()  # lines to take out
    file: str = ""  # for new entries; by default the YAML file that has most

    def applied_to(self, bank: Bank) -> Bank:
        entries = bank.by_id | {entry.id: entry for entry in self.entries}
        lines = dict.fromkeys([*bank.out_of_scope, *self.out_of_scope])
        out_of_scope = tuple(line for line in lines if line not in self.back_in_scope)
        return Bank(tuple(entries.values()), bank.synonyms, out_of_scope)


class Rewrite(NamedTuple):
    """A file's bytes before and after. None means that there is no such file."""

    file: Path
    before: bytes | None
    after: bytes | None


def version_of(path: Path) -> str:
    return digest([(str(file), checksum(file)) for file in bank_files(path)])


@dataclass(frozen=True)
class Snapshot:
    """The bank as its files had it at one moment."""

    path: Path
    settings: Settings
    version: str
    bank: Bank

    @classmethod
    def take(cls, path: Path, settings: Settings) -> Self:
        while True:
            version, bank = version_of(path), read_bank(path, settings)
            if version == version_of(path):
                return cls(path, settings, version, bank)

    @cached_property
    def yaml_files(self) -> list[str]:
        """Those that have entries, the fullest first."""
        counts = Counter(entry.place.file for entry in self.bank.entries)
        return [file for file, _ in counts.most_common() if is_editable(file)]

    def free_id(self, title: str, taken: Collection[str] = ()) -> str:
        id_ = stem = derive_id(title)
        number = 1
        while id_ in self.bank.by_id or id_ in taken:
            number += 1
            id_ = f"{stem}-{number}"
        return id_

    def plan(self, edit: Edit) -> list[Rewrite]:
        """What the edit does to the files, which are read back to make sure. Nothing is saved."""
        files = _Files(self.settings.encoding)
        self._change_entries(edit, files)
        if new := [entry for entry in edit.entries if entry.id not in self.bank.by_id]:
            files[edit.file if edit.file in self.yaml_files else self._fullest()].add_entries(new)
        self._change_scope(edit, files)
        if version_of(self.path) != self.version:
            raise Conflict
        texts = {file: text.changed() for file, text in files.items()}
        self._read_back(edit, texts)
        return [r for file in texts if (r := files.rewrite(file, texts[file])).before != r.after]

    def _fullest(self) -> str:
        if not self.yaml_files:
            raise NotYaml
        return self.yaml_files[0]

    def _change_scope(self, edit: Edit, files: "_Files") -> None:
        """Lines go where the others are, which may be a file with no entries."""
        known = set(self.bank.out_of_scope)
        added = [text for text in dict.fromkeys(edit.out_of_scope) if text not in known]
        if not (added or edit.back_in_scope):
            return
        editable = filter(is_editable, map(str, bank_files(self.path)))
        having = [file for file in editable if files[file].has_out_of_scope()]
        if added:
            files[having[0] if having else self._fullest()].add_out_of_scope(added)
        if edit.back_in_scope and not having:
            raise NotYaml
        for file in having:
            files[file].remove_out_of_scope(edit.back_in_scope)

    def _change_entries(self, edit: Edit, files: "_Files") -> None:
        known = self.bank.by_id
        changed = {e.id: e for e in edit.entries if e.id in known and e != known[e.id]}
        # A derived id depends on the title and metadata, and on the other entries with that title.
        moving = {
            derive_id(known[id_].title)
            for id_, new in changed.items()
            if (new.title, new.metadata) != (known[id_].title, known[id_].metadata)
        }
        numbers: defaultdict[str, int] = defaultdict(int)
        for old in self.bank.entries:
            file, number = old.place.file, numbers[old.place.file]
            numbers[file] += 1
            if old.id in changed and not is_editable(file):
                raise NotYaml
            if moving and derive_id(old.title) in moving and is_editable(file):
                files[file].write_id(files[file].spans[number], old)
            if old.id in changed:
                files[file].change(files[file].spans[number], old, changed[old.id])

    def _read_back(self, edit: Edit, texts: Mapping[str, str]) -> None:
        draft = Draft(entries=[e for e in self.bank.entries if e.place.file not in texts])
        for file, text in texts.items():
            documents, problems = parse_yaml(re.sub("\r\n?", "\n", text), file)
            if problems:
                raise _beyond_editing(file)
            for document in documents:
                YamlBank(file, draft).read(document)
        read, wanted = draft.finish(), edit.applied_to(self.bank)
        # Files that the edit leaves alone are not read again, and may have the older lines.
        older = set(self.bank.out_of_scope).difference(edit.back_in_scope)
        unwanted = older.union(read.out_of_scope)
        if read.by_id != wanted.by_id or unwanted != set(wanted.out_of_scope):
            raise _beyond_editing(", ".join(texts))


def _beyond_editing(file: str) -> QabotError:
    cause = "This edit cannot be made safely here, as happens where YAML aliases are used."
    return refusal(file, cause, "Make it in a text editor.")


class _Files(dict[str, BankText]):
    """The files that an edit touches, each opened on first use."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._bytes: dict[str, bytes] = {}

    def __missing__(self, file: str) -> BankText:
        self._bytes[file] = read_bytes(Path(file))
        self[file] = BankText(self._bytes[file].decode(self._encoding).removeprefix(_BOM))
        return self[file]

    def rewrite(self, file: str, text: str) -> Rewrite:
        before = self._bytes[file]
        mark = _BOM if before.decode(self._encoding).startswith(_BOM) else ""
        return Rewrite(Path(file), before, encoded(mark + text, self._encoding, file))


def encoded(text: str, encoding: str, file: object) -> bytes:
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as error:
        cause = f"A {encoding} file cannot hold {error.object[error.start]!r}."
        raise refusal(file, cause, "Leave it out, or save the bank as UTF-8.") from None


def is_editable(file: str) -> bool:
    return is_yaml(Path(file)) or file.lower().endswith(".json")


def save(rewrites: Iterable[Rewrite]) -> None:
    """Write every file or none. One that is no longer as it was `before` is a `Conflict`."""
    done: list[Rewrite] = []
    try:
        for rewrite in rewrites:
            file = rewrite.file
            if (read_bytes(file) if file.exists() else None) != rewrite.before:
                raise Conflict
            _put(file, rewrite.after)
            done.append(rewrite)
    except QabotError:
        for rewrite in done:
            _put(rewrite.file, rewrite.before)
        raise


def _put(file: Path, data: bytes | None) -> None:
    if data is None:
        file.unlink()
    else:
        write_whole(file, data)


def with_questions(entry: Entry, field: str, texts: Iterable[str]) -> Entry:
    """Add to `questions` or `not_questions` what is not there in some spelling already."""
    lines = {exact_key(text): text for text in getattr(entry, field)}
    added = {key: text for text in texts if (key := exact_key(text)) not in lines}
    changed: dict[str, Any] = {field: (*getattr(entry, field), *added.values())}
    return replace(entry, **changed)
