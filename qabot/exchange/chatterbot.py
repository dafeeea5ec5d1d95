"""ChatterBot corpus files: lists of lines, of which the first two are a question and its answer."""

from dataclasses import replace

from qabot.bank.drafts import Draft
from qabot.bank.model import Entry
from qabot.errors import Place
from qabot.exchange.foreign_yaml import text_of
from qabot.text.normalise import exact_key
from qabot.yaml_tree import Fields, Node, items_of, value_at


class ChatterBot:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._by_question: dict[str, Entry] = {}

    def read(self, corpus: Fields, file: str) -> None:
        categories = tuple(text for text, _ in self._lines(value_at(corpus, "categories"), file))
        for conversation in items_of(*value_at(corpus, "conversations")):
            lines = self._lines(conversation, file)
            if len(lines) == 1:
                self._draft.warn(lines[0][1], f"{lines[0][0]!r} has no answer, so it was left out.")
            elif lines:
                self._exchange(lines, {"category": categories} if categories else {})

    def entries(self) -> list[Entry]:
        """Questions that got the same answer become one entry."""
        groups: dict[str, list[Entry]] = {}
        for entry in self._by_question.values():
            groups.setdefault(entry.answer, []).append(entry)
        return [
            replace(group[0], questions=tuple(entry.title for entry in group))
            for group in groups.values()
        ]

    def _lines(self, listed: tuple[Node, int], file: str) -> list[tuple[str, Place]]:
        places = [(node, Place(file, line)) for node, line in items_of(*listed)]
        return [(text, at) for node, at in places if (text := text_of(node, at, self._draft))]

    def _exchange(
        self, lines: list[tuple[str, Place]], metadata: dict[str, tuple[str, ...]]
    ) -> None:
        (question, place), (answer, answered_at), *rest = lines
        entry = Entry("", (" ".join(question.split()),), answer, metadata=metadata, place=place)
        first = self._by_question.setdefault(exact_key(question), entry)
        if first.answer != answer:
            cause = f"{question!r} is answered at {first.place}, so this answer was left out:"
            self._draft.warn(answered_at, cause, repr(answer[:60]))
        # These are more answers in some files and more turns in others, and nothing says which.
        for text, at in rest:
            self._draft.warn(
                at, f"Only a conversation's first two lines are kept, not {text[:60]!r}."
            )
