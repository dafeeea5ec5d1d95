"""Edits to the text of one YAML bank file: an entry's fields, new entries, out-of-scope lines."""

from collections.abc import Collection, Sequence
from dataclasses import fields

from qabot.bank.model import Entry
from qabot.bank.values import split_lines
from qabot.bank.writing import entries_to_yaml, scalar
from qabot.bank.yaml_text import Span, YamlText

_FIELDS = [field.name for field in fields(Entry) if field.compare and field.name != "id"]
_LISTS = ("questions", "not_questions")


class BankText:
    """`spans` are the file's entries, in order."""

    def __init__(self, text: str) -> None:
        self._yaml = YamlText(text)
        self._documents = [document for document in self._yaml.documents if document.parts]
        self.spans = [span for document in self._documents for span in _entries_in(document)]

    def changed(self) -> str:
        return self._yaml.changed()

    def has_out_of_scope(self) -> bool:
        return any(document.pair("out_of_scope") for document in self._documents)

    def write_id(self, span: Span, entry: Entry) -> None:
        """Write down an id that was derived."""
        lines, pair = _lines_by_key(entry)["id"], span.pair("id")
        if pair is None and span.kind == "mapping":
            self._yaml.add_pair(span, lines, first=True)
        elif pair and pair.value.kind == "text" and pair.value.value.strip() != entry.id:
            self._yaml.replace_pair(span, pair, lines)

    def change(self, span: Span, old: Entry, new: Entry) -> None:
        written, added = _lines_by_key(new), []
        for name in (name for name in _FIELDS if getattr(old, name) != getattr(new, name)):
            keys = ("question", "questions") if name == "questions" else (name,)
            lines = next((written[key] for key in keys if key in written), None)
            pairs = [pair for key in keys if (pair := span.pair(key))]
            if name in _LISTS and len(pairs) == 1:
                texts = getattr(old, name), getattr(new, name)
                if self._yaml.change_texts(pairs[0].value, *texts):
                    continue
            if lines and pairs:
                self._yaml.replace_pair(span, pairs.pop(0), lines)
            elif lines and span.kind == "mapping":
                added.append(lines)
            for pair in pairs:
                self._yaml.remove_pair(span, pair)
        for lines in added:
            self._yaml.add_pair(span, lines)

    def add_entries(self, entries: Sequence[Entry]) -> None:
        lists = [items for document in self._documents if (items := _list_in(document))]
        if lists:
            for entry in entries:
                self._yaml.add_item(lists[-1], _lines(entry))
        elif entries:
            self._yaml.add_document(entries_to_yaml(entries).rstrip("\n").split("\n"))

    def add_out_of_scope(self, texts: Sequence[str]) -> None:
        having = [document for document in self._documents if document.pair("out_of_scope")]
        document = (having or self._documents)[-1]
        pair = document.pair("out_of_scope")
        if pair and pair.value.kind == "list" and pair.value.parts:
            self._yaml.add_texts(pair.value, texts)
            return
        lines = _out_of_scope_lines([*(_texts_of(pair.value) if pair else ()), *texts])
        if pair:
            self._yaml.replace_pair(document, pair, lines)
        elif document.kind == "list":
            self._yaml.wrap(document, "faqs", lines)
        elif document.pair("faqs"):
            self._yaml.add_pair(document, lines)
        else:
            self._yaml.add_document(lines)

    def remove_out_of_scope(self, texts: Collection[str]) -> None:
        for document in self._documents:
            if pair := document.pair("out_of_scope"):
                old = _texts_of(pair.value)
                new = [text for text in old if text not in texts]
                if new != old and not self._yaml.change_texts(pair.value, old, new):
                    self._yaml.replace_pair(document, pair, _out_of_scope_lines(new))


def _texts_of(span: Span) -> list[str]:
    """The items of a list, or the lines of a block."""
    if span.kind == "list":
        return [item.value.strip().replace("\n", " ") for item in span.parts]
    return split_lines(span.value)


def _out_of_scope_lines(texts: Sequence[str]) -> list[str]:
    items = [f"  - {scalar(text)}" for text in texts]
    return ["out_of_scope:", *items] if items else ["out_of_scope: []"]


def _list_in(document: Span) -> Span | None:
    items = pair.value if (pair := document.pair("faqs")) else document
    return items if items.kind == "list" and items.parts else None


def _entries_in(document: Span) -> list[Span]:
    if items := _list_in(document):
        return [item for item in items.parts if item.parts or item.kind == "alias"]
    alone = pair.value if (pair := document.pair("faqs")) else document
    return [alone] if alone.pair("question") or alone.pair("questions") else []


def _lines(entry: Entry) -> list[str]:
    """The entry as a mapping that is not indented."""
    return [line[2:] for line in entries_to_yaml([entry]).rstrip("\n").split("\n")]


def _lines_by_key(entry: Entry) -> dict[str, list[str]]:
    by_key: dict[str, list[str]] = {}
    for line in _lines(entry):
        if line[:1].strip():
            lines = by_key[line.partition(":")[0]] = []
        lines.append(line)
    return by_key
