"""Rasa's training data: each intent that has a response of its own name becomes an entry."""

import re
from dataclasses import dataclass, field

from qabot.bank.drafts import Draft
from qabot.bank.model import Entry, FollowUp
from qabot.bank.values import is_safe_url, split_lines
from qabot.errors import Place
from qabot.exchange.foreign_yaml import mappings_under, text_of
from qabot.terminal import counted
from qabot.yaml_tree import Fields, Items, value_at

# [text](entity), [text]{"entity": ...} and [text][{"entity": ...}, ...].
_ENTITY = re.compile(r"\[([^\[\]]+)\](?:\([^()]*\)|\{[^{}]*\}|\[\{[^\[\]]*\}\])")
_SLOT = re.compile(r"(?<!\{)\{\w+\}(?!\})")
_OUT_OF_SCOPE = re.compile(r"out[_-]?of[_-]?scope(/.*)?", re.IGNORECASE)
# YAML keeps a comment within a block of examples, and Rasa skips it.
_COMMENT = re.compile(r"^ *#.*", re.MULTILINE)
_CARRIED = {"text", "image", "buttons"}


@dataclass
class _Intent:
    place: Place
    examples: list[str] = field(default_factory=list)


class Rasa:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._intents: dict[str, _Intent] = {}
        self._responses: dict[str, list[tuple[Fields, Place]]] = {}

    def read(self, document: Fields, file: str) -> None:
        for item in mappings_under(document, "nlu"):
            place = Place(file, item.line)
            kind = "intent" if "intent" in item else next(iter(item))
            name = self._text(item, kind, file)
            if kind == "intent":
                intent = self._intents.setdefault(name, _Intent(place))
                intent.examples += self._examples(item, file)
            else:
                # A Rasa synonym names an entity's value: "US" for "USA" would rewrite "us".
                self._draft.warn(place, f"The {kind} `{name}` is for entities, so it was left out.")
        responses = document.get("responses")
        if isinstance(responses, Fields):
            for name in responses:
                self._responses.setdefault(name, []).extend(
                    (one, Place(file, one.line)) for one in mappings_under(responses, name)
                )

    def entries(self) -> list[Entry]:
        entries = []
        for name, intent in self._intents.items():
            if _OUT_OF_SCOPE.fullmatch(name):
                self._draft.out_of_scope += intent.examples
            elif intent.examples and self._responses.get(f"utter_{name}"):
                entries.append(self._entry(name, intent, self._responses.pop(f"utter_{name}")))
            else:
                examples = counted(len(intent.examples), "example")
                cause = f"The intent `{name}` ({examples}) was left out."
                self._draft.warn(intent.place, cause, f"It needs a response `utter_{name}`.")
        for name, variations in self._responses.items():
            for _, place in variations[:1]:
                self._draft.warn(place, f"The response `{name}` answers no entry and was left out.")
        return entries

    def _text(self, fields: Fields, key: str, file: str) -> str:
        node, line = value_at(fields, key)
        return text_of(node, Place(file, line), self._draft)

    def _examples(self, intent: Fields, file: str) -> list[str]:
        examples = intent.get("examples")
        if isinstance(examples, Items):
            texts = [
                self._text(item, "text", file) if isinstance(item, Fields) else str(item)
                for item in examples
            ]
        else:
            texts = split_lines(_COMMENT.sub("", self._text(intent, "examples", file)))
        plain = (_ENTITY.sub(r"\1", text.removeprefix("- ")) for text in texts)
        return [" ".join(text.split()) for text in plain if text.strip()]

    def _entry(self, name: str, intent: _Intent, variations: list[tuple[Fields, Place]]) -> Entry:
        general = [one for one in variations if not one[0].keys() & {"condition", "channel"}]
        response, place = (general or variations)[0]
        for other, at in variations:
            if other is not response:
                text = self._text(other, "text", at.file)[:60]
                self._draft.warn(
                    at, f"An entry has one answer, so this one was left out: {text!r}."
                )
        for key in sorted(response.keys() - _CARRIED):
            self._draft.warn(place, f"The response's `{key}` was left out.")
        answer, image = (self._text(response, key, place.file) for key in ("text", "image"))
        if image and not is_safe_url(image):
            self._draft.reject(place, f"The image {image[:80]!r} is not a web address.")
        buttons = [
            FollowUp(
                self._text(button, "payload", place.file).removeprefix("/").partition("{")[0],
                self._text(button, "title", place.file),
            )
            for button in mappings_under(response, "buttons")
        ]
        usable = bool(answer or buttons) and not _SLOT.search(answer)
        if not usable:
            cause = f"`{name}` was disabled, as its response has no text or fills in a slot."
            self._draft.warn(place, cause, "Write its answer, then remove `enabled: false`.")
        return Entry(
            name,
            tuple(dict.fromkeys(intent.examples)),
            answer.replace("{{", "{").replace("}}", "}"),
            follow_ups=tuple(buttons),
            enabled=usable,
            image=image if is_safe_url(image) else None,
            place=intent.place,
        )
