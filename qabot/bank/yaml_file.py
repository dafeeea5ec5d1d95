"""The YAML bank format."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from qabot.bank.drafts import Draft, did_you_mean
from qabot.bank.model import Entry, FollowUp, Link
from qabot.bank.values import BadValue, read_flag, read_synonyms, read_url, split_lines
from qabot.errors import Place
from qabot.user_files import read_text
from qabot.yaml_slips import ODD_COLON, QUOTE_IT, odd_colon
from qabot.yaml_tree import Cut, Fields, Items, Node, items_of, parse_yaml, value_at

FILE_KEYS = ["faqs", "synonyms", "out_of_scope"]
ENTRY_KEYS = [
    "id",
    "question",
    "questions",
    "answer",
    "not_questions",
    "follow_ups",
    "metadata",
    "context_only",
    "handoff",
    "enabled",
    "image",
    "links",
    "translations",
]
_ENTRY_KEY_SET = frozenset(ENTRY_KEYS)
_MISTYPED_KEY = re.compile(rf"\b({'|'.join(FILE_KEYS + ENTRY_KEYS)}){ODD_COLON}")
# Set well apart from the text, as in `answer: Yes.   # checked in May`.
_CLEAR_COMMENT = re.compile(r"\s{2,}# ")
_LANGUAGE = re.compile(r"[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*")


def read_yaml_file(path: Path, encoding: str, draft: Draft, *, among_others: bool = False) -> None:
    documents, problems = parse_yaml(read_text(path, encoding), str(path))
    if among_others and documents and not any(map(is_bank, documents)):
        fix = f"A bank starts with `faqs:`. For other tools' files, run `qabot import {path}`."
        draft.warn(Place(str(path)), "This file was left out, as it is not a bank.", fix)
        return
    draft.errors += problems
    for document in documents:
        YamlBank(str(path), draft).read(document)


def key_meant(typed: str) -> str:
    """`Follow-ups` and `follow ups` are `follow_ups`."""
    return typed.lower().replace("-", "_").replace(" ", "_")


def is_bank(document: Node) -> bool:
    """Whether it was meant as one, however badly: questions or answers show somewhere near."""
    if isinstance(document, Items):
        return any(map(is_bank, document))
    if isinstance(document, str):
        return True
    keys = [*document]
    for value in document.values():
        keys += value[0] if isinstance(value, Items) and value and type(value[0]) is Fields else ()
    return any(did_you_mean(key, [*FILE_KEYS, "questions", "answer"], 80) for key in keys)


class YamlBank:
    """Reads one document into a draft, carrying on past each mistake."""

    def __init__(self, file: str, draft: Draft) -> None:
        self._file = file
        self._draft = draft

    def read(self, document: Node) -> None:
        if isinstance(document, Items) or _is_one_entry(document):
            self._entries(document, 1)
        elif isinstance(document, Fields) and document.keys() & {"conversations", "nlu", "qna"}:
            fix = f"Convert it with `qabot import {self._file} -o faq.yml`."
            self._error(0, "This is another tool's file, not a bank.", fix)
        elif fields := self._fields(document, 1, FILE_KEYS, "a bank"):
            self._entries(*value_at(fields, "faqs"))
            self._synonyms(*value_at(fields, "synonyms"))
            self._draft.out_of_scope += self._texts(*value_at(fields, "out_of_scope"))

    def _error(self, line: int, cause: str, fix: str) -> None:
        self._draft.error(Place(self._file, line), cause, fix)

    def _entries(self, node: Node, line: int) -> None:
        for item, at in items_of(node, line):
            if fields := self._fields(item, at, ENTRY_KEYS, "an entry"):
                self._entry(fields, at)

    def _entry(self, fields: Fields, line: int) -> None:
        errors = len(self._draft.errors)
        questions = [
            question
            for key in ("question", "questions")
            if key in fields
            for question in self._texts(*value_at(fields, key))
        ]
        answer = self._answer(*value_at(fields, "answer"))
        details = {
            key: read(self, *value_at(fields, key)) for key, read in _DETAILS if fields.get(key)
        }
        id_ = self._label(*value_at(fields, "id"))
        place = Place(self._file, line)
        entry = Entry(id_, tuple(questions) or ("",), answer, place=place, **details)
        # A key that is wrong has been reported, and is probably the one that is missing.
        if errors == len(self._draft.errors) and fields.keys() <= _ENTRY_KEY_SET:
            if not questions:
                self._error(line, "This entry has no question.", "Add `question: ...`.")
            if not (answer or entry.follow_ups or not entry.enabled):
                fix = "Add `answer: ...`, or `follow_ups` to make it a menu."
                self._error(line, "This entry has no answer.", fix)
        self._draft.entries.append(entry)

    def _fields(self, node: Node, line: int, known: list[str], what: str) -> Fields | None:
        """A mapping of known keys. A misspelt key is reported, then read as the one meant."""
        if not isinstance(node, Fields):
            if not (isinstance(node, str) and self._mistyped_key(node, line)):
                keys = ", ".join(f"`{key}:`" for key in known[:4])
                self._error(line, f"This does not read as {what}.", f"Use keys such as {keys}.")
            self._draft.partial = True
            return None
        for key in [key for key in node if key not in known]:
            at = node.lines[key]
            if (meant := key_meant(key)) in known:
                if meant in node:
                    cause = f"`{meant}` is given twice, on lines {node.lines[meant]} and {at}."
                    self._error(at, cause, "Keep one, or start a new item with a dash.")
                node[meant], node.lines[meant] = node.pop(key), at
                continue
            fix = did_you_mean(key, [other for other in known if other not in node])
            if fix:
                meant = fix.split("`")[1]
                node[meant], node.lines[meant] = node[key], at
            elif key in ENTRY_KEYS:
                fix = "Indent it to line up with the other keys of its entry."
            if not self._mistyped_key(key, at):
                cause = f"`{key}` is not a key of {what}."
                self._error(at, cause, fix or f"The keys are {', '.join(known)}.")
        return node

    def _mistyped_key(self, text: str, line: int) -> bool:
        """Report `answer：Yes` or `answer:Yes`, which YAML takes for ordinary text."""
        found = _MISTYPED_KEY.match(text)
        if found:
            self._draft.errors.append(odd_colon(Place(self._file, line), found[1], found[2]))
        return bool(found)

    def _typed(self, node: Node, line: int) -> str:
        """Text, even where YAML saw a mapping or a list, as in `Error: card declined`."""
        if isinstance(node, str):
            return node
        keys = [key for key in node if key in ENTRY_KEYS] if isinstance(node, Fields) else []
        if keys:
            fix = f"Line it up with the other keys of its entry, with no dash. Or: {QUOTE_IT}"
            self._error(line, f"`{keys[0]}:` stands where text was expected.", fix)
        elif not node.typed or node.line != line:
            fix = "Put it in quotes, or write `|` after the key and the text on the lines below."
            self._error(line, "YAML reads this as a list or a mapping, not as one text.", fix)
        return node.typed

    def _label(self, node: Node, line: int) -> str:
        """An id, a tag or an address: a comment after one is only ever a comment."""
        return self._typed(node, line).strip()

    def _text(self, node: Node, line: int) -> str:
        text = self._typed(node, line)
        if isinstance(text, Cut) and not _CLEAR_COMMENT.match(text.comment):
            fix = f"{QUOTE_IT} If it is a note, move it to a line of its own."
            self._error(line, _dropped(text), fix)
        return text.strip()

    def _answer(self, node: Node, line: int) -> str:
        if isinstance(node, Cut) and _CLEAR_COMMENT.match(node.comment):
            fix = "Put the answer in quotes, with or without it."
            self._draft.warn(Place(self._file, line), _dropped(node), fix)
        return self._text(node, line)

    def _texts(self, node: Node, line: int) -> tuple[str, ...]:
        """Texts of one line each: the items of a list, or the lines of a `|` block."""
        if isinstance(node, Items):
            texts = [self._text(item, at).replace("\n", " ") for item, at in items_of(node, line)]
        else:
            texts = split_lines(self._text(node, line))
        return tuple(filter(None, texts))

    def _flag(self, node: Node, line: int) -> bool:
        try:
            return read_flag(self._label(node, line))
        except BadValue as error:
            self._error(line, *error.args)
            return False

    def _url(self, node: Node, line: int) -> str:
        try:
            return read_url(self._label(node, line))
        except BadValue as error:
            self._error(line, *error.args)
            return ""

    def _links(self, node: Node, line: int) -> tuple[Link, ...]:
        links = []
        for item, at in items_of(node, line):
            if isinstance(item, str):
                links.append(Link(item.strip(), self._url(item, at)))
            elif fields := self._fields(item, at, ["title", "url"], "a link"):
                url = self._url(*value_at(fields, "url"))
                links.append(Link(self._text(*value_at(fields, "title")) or url, url))
        return tuple(links)

    def _follow_ups(self, node: Node, line: int) -> tuple[FollowUp, ...]:
        follow_ups = []
        for item, at in items_of(node, line):
            if isinstance(item, str):
                follow_ups.append(FollowUp(item.strip()))
            elif fields := self._fields(item, at, ["id", "label"], "a follow-up"):
                id_, label = (
                    self._label(*value_at(fields, "id")),
                    self._text(*value_at(fields, "label")),
                )
                follow_ups.append(FollowUp(id_, label))
        return tuple(follow_ups)

    def _pairs(self, node: Node, line: int, example: str) -> list[tuple[str, Node, int]]:
        if isinstance(node, Fields):
            return [(key.strip(), *value_at(node, key)) for key in node]
        self._error(line, "This needs names with values.", f"Write it like `{example}`.")
        return []

    def _metadata(self, node: Node, line: int) -> dict[str, tuple[str, ...]]:
        metadata = {}
        for key, value, at in self._pairs(node, line, "metadata: {region: eu}"):
            if values := tuple(filter(None, (self._label(*item) for item in items_of(value, at)))):
                metadata[key] = values
            else:
                fix = "Write `name: value`, with a space after the colon."
                self._error(at, f"The metadata `{key}` has no value.", fix)
        return metadata

    def _translations(self, node: Node, line: int) -> dict[str, str]:
        translations = {}
        for language, value, at in self._pairs(node, line, "translations: {fr: Bonjour}"):
            if not _LANGUAGE.fullmatch(language):
                fix = "Use one such as en, zh or pt-BR, and put text with commas in quotes."
                self._error(at, f"`{language}` is not a language code.", fix)
            elif answer := self._answer(value, at):
                translations[language] = answer
        return translations

    def _synonyms(self, node: Node, line: int) -> None:
        for group, at in items_of(node, line):
            try:
                self._draft.synonyms.append(read_synonyms(self._texts(group, at)))
            except BadValue as error:
                self._error(at, *error.args)


_DETAILS: tuple[tuple[str, Callable[[YamlBank, Node, int], Any]], ...] = (
    ("not_questions", YamlBank._texts),
    ("follow_ups", YamlBank._follow_ups),
    ("metadata", YamlBank._metadata),
    ("context_only", YamlBank._flag),
    ("handoff", YamlBank._flag),
    ("enabled", YamlBank._flag),
    ("image", YamlBank._url),
    ("links", YamlBank._links),
    ("translations", YamlBank._translations),
)


def _is_one_entry(node: Node) -> bool:
    keys = set(map(key_meant, node)) if isinstance(node, Fields) else set()
    return bool(keys & {"question", "questions"}) and "faqs" not in keys


def _dropped(text: Cut) -> str:
    return f"YAML drops {text.comment.strip()[:60]!r} from this text, as a comment."
