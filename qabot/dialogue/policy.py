"""What to say: answer, offer choices, fall back, or hand over to a person."""

from collections import Counter
from collections.abc import Mapping, Sequence

from qabot.bank import Bank, Entry
from qabot.dialogue.conversation import Conversation
from qabot.engine import Match
from qabot.index.scope import Scope
from qabot.reply import Candidate, Option, Reply
from qabot.settings import Messages, Settings
from qabot.text.language import in_language
from qabot.text.normalise import exact_key

MOST_CHOICES = 3
# A choice this much less likely than the first is noise beside it.
_LEAST_OF_FIRST = 0.1
_LONGEST_HINT = 40  # characters

Turn = tuple[Reply, Conversation]


class Policy:
    def __init__(self, bank: Bank, settings: Settings, threshold: float) -> None:
        self._bank, self._settings, self._threshold = bank, settings, threshold
        self._numbers = {entry.id: number for number, entry in enumerate(bank.entries)}

    def decide(
        self, matches: Sequence[Match], scope: Scope, before: Conversation, language: str
    ) -> Turn:
        entries = self._bank.entries
        candidates = tuple([Candidate(entries[m.entry].id, m.confidence) for m in matches])
        first, second = [*(match.confidence for match in matches[:2]), 0.0, 0.0][:2]
        if first >= self._threshold and first > second:
            return self.answer(entries[matches[0].entry], candidates, scope, language)

        choices = [m for m in matches[:MOST_CHOICES] if m.confidence > _LEAST_OF_FIRST * first]
        if choices and sum(m.confidence for m in choices) >= self._settings.clarify_threshold:
            options = _told_apart([entries[match.entry] for match in choices])
            text = self._message("clarify", language)
            reply = Reply("clarify", text, None, first, options, candidates, language=language)
            offered = tuple(option.id for option in options)
            return reply, Conversation(before.entry_id, offered, before.misses, language)

        misses = before.misses + 1
        handoff = misses == self._settings.handoff_after
        text = self._message("handoff" if handoff else "fallback", language)
        reply = Reply("fallback", text, None, first, (), candidates, None, (), handoff, language)
        # What was on offer stays so: the customer may have mistyped a pick.
        return reply, Conversation(
            before.entry_id, before.options, misses * (not handoff), language
        )

    def answer(
        self, entry: Entry, candidates: tuple[Candidate, ...], scope: Scope, language: str
    ) -> Turn:
        text = in_language(entry.translations, language) if entry.translations else None
        options = self.follow_ups(entry, scope)
        reply = Reply(
            "answer",
            text or entry.answer or self._message("menu", language),
            entry.id,
            candidates[0].confidence,
            options,
            candidates,
            entry.image,
            entry.links,
            entry.handoff,
            language,
        )
        return reply, Conversation(entry.id, tuple([option.id for option in options]), 0, language)

    def follow_ups(self, entry: Entry, scope: Scope) -> tuple[Option, ...]:
        return tuple(
            Option(follow_up.id, follow_up.label or self._bank.by_id[follow_up.id].title)
            for follow_up in entry.follow_ups
            if follow_up.id in self._numbers and scope.allowed[self._numbers[follow_up.id]]
        )

    def on_offer(self, before: Conversation, scope: Scope) -> list[tuple[str, set[str]]]:
        """The options last shown, each with the titles it may have been shown under."""
        entries = [self._bank.by_id[id_] for id_ in before.options if id_ in self._bank.by_id]
        last = self._bank.by_id.get(before.entry_id or "")
        shown = [*_told_apart(entries), *(self.follow_ups(last, scope) if last else ())]
        return [(id_, {o.title for o in shown if o.id == id_}) for id_ in before.options]

    def _message(self, name: str, language: str) -> str:
        return message(getattr(self._settings.messages, name), language) or message(
            getattr(Messages(), name), language
        )


def message(texts: str | Mapping[str, str], language: str) -> str:
    """One of the bot's own texts in a language, or else in the first that it has."""
    if isinstance(texts, str):
        return texts
    return in_language(texts, language) or next(iter(texts.values()), "")


def _told_apart(entries: list[Entry]) -> tuple[Option, ...]:
    """Entries that share a title are shown with their metadata, or the start of their answer."""
    titles = Counter(exact_key(entry.title) for entry in entries)

    def title(entry: Entry) -> str:
        hint = ", ".join(value for values in entry.metadata.values() for value in values)
        hint = hint or " ".join(entry.answer.split())[:_LONGEST_HINT] or entry.id
        return f"{entry.title} ({hint})" if titles[exact_key(entry.title)] > 1 else entry.title

    return tuple(Option(entry.id, title(entry)) for entry in entries)
