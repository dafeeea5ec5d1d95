"""The bot: a bank's engine, and the conversations held with it."""

import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Self

import numpy as np

from qabot.bank import Bank
from qabot.builds import Build, current_build, load_build
from qabot.cases import Case
from qabot.config import load_settings
from qabot.dialogue.conversation import Conversation, ConversationStore, MemoryStore
from qabot.dialogue.follow_up import rank_after
from qabot.dialogue.picks import picked
from qabot.dialogue.policy import Policy, Turn
from qabot.encoder import load_encoder
from qabot.engine import Match
from qabot.errors import QabotError
from qabot.explanation import Explanation, explained, stages_of
from qabot.index.scope import Filters, Scope
from qabot.query import Query
from qabot.reply import Candidate, Reply
from qabot.runtime import in_parallel
from qabot.settings import Settings
from qabot.source import find_source
from qabot.text.language import language_of
from qabot.text.normalise import normalise

MAX_TEXT = 10_000  # characters
# One for every bank: the confidence is a probability, and this answers when right is likelier.
THRESHOLD = 0.5
_NEW = Conversation()

log = logging.getLogger("qabot")


class Bot:
    """Answers from one bank. It is safe to share between threads."""

    def __init__(
        self, build: Build, settings: Settings, conversations: ConversationStore | None = None
    ) -> None:
        self.engine, self.settings = build.engine, settings
        self.bank, self.encoder = self.engine.bank, self.engine.encoder
        if settings.threads == 1:
            self.encoder.runner.may_double = False
        self.tuning = self.engine.model.tuning
        self.stages = stages_of(self.engine, build.trained_stages)
        thresholds = (settings.threshold, self.tuning.threshold, THRESHOLD)
        self.threshold = next(threshold for threshold in thresholds if threshold is not None)
        self.language = _main_language(self.bank)
        self.conversations = conversations or MemoryStore(
            settings.session_minutes * 60, settings.max_sessions
        )
        self._policy = Policy(self.bank, settings, self.threshold)

    @classmethod
    def load(
        cls,
        bank: str | Path | None = None,
        *,
        config: str | Path | None = None,
        settings: Settings | None = None,
        conversations: ConversationStore | None = None,
    ) -> Self:
        """Open a bank by path, or by its name in the config, and build it if it has changed."""
        settings = settings or load_settings(config)
        source = find_source(bank, settings)
        if folder := current_build(source, settings):
            try:
                return cls.open(folder, settings, conversations)
            except (OSError, RuntimeError):
                log.debug("Another process replaced the build %s as it was opened.", folder)
        from qabot.building.build import build

        bot = cls.open(build(source, settings), settings, conversations)
        _warn(bot.bank)
        return bot

    @classmethod
    def open(
        cls, folder: Path, settings: Settings, conversations: ConversationStore | None = None
    ) -> Self:
        """Open a finished build."""
        return cls(load_build(folder, settings), settings, conversations)

    @classmethod
    def from_bank(
        cls,
        bank: Bank,
        settings: Settings | None = None,
        *,
        base: "Bot | None" = None,
        held_out: Sequence[Case] | None = None,
    ) -> Self:
        """Build in memory. As an edit of `base` it is quick, and refits nothing.

        `held_out` questions, which are not in the bank, take the place of its own folds.
        """
        from qabot.building.fitting import default_encoder, edit, fit

        settings = settings or (base.settings if base else Settings())
        if base:
            return cls(Build(edit(bank, base.engine, settings)), settings)
        encoder = load_encoder(settings.encoder or default_encoder(bank))
        return cls(Build(fit(bank, encoder, settings, held_out=held_out)), settings)

    def ask(
        self,
        text: str,
        session: str | None = None,
        filters: Filters | None = None,
        *,
        pick: str | None = None,
    ) -> Reply:
        """Reply to a message, or to the `pick` of an option by its id."""
        if session is None:
            return self.respond(text, _NEW, filters, pick=pick)[0]
        reply, after = self.respond(text, self.conversations.load(session), filters, pick=pick)
        self.conversations.save(session, after)
        return reply

    def ask_many(self, texts: Iterable[str], filters: Filters | None = None) -> list[Reply]:
        """The replies that `ask` gives with no session, worked out on every core."""
        if isinstance(texts, str):
            raise QabotError("ask_many takes a list of questions. For one, use ask.")
        texts = list(map(_checked, texts))
        # The pool only encodes. Ranking is Python, and threads would queue for it.
        queries = in_parallel(self.engine.read, texts, self.settings.threads)
        return [
            self.respond(text, _NEW, filters, read=query)[0]
            for text, query in zip(texts, queries, strict=True)
        ]

    def respond(
        self,
        text: str,
        conversation: Conversation,
        filters: Filters | None = None,
        *,
        pick: str | None = None,
        read: Query | None = None,
    ) -> Turn:
        """The reply, and the conversation as it then stands. Nothing is stored.

        `read` is `engine.read(text)`, for a caller that encodes several messages ahead.
        """
        text, scope = _checked(text), self.engine.scopes.of(filters, conversation.entry_id)
        if pick is None and conversation.options:
            pick = picked(text, self._policy.on_offer(conversation, scope))
        if pick is not None:
            return self._pick(pick, scope, conversation)
        language = language_of(text) or conversation.language or self.language
        matches = self._rank(read or self.engine.read(text), scope, conversation)
        return self._policy.decide(matches, scope, conversation, language)

    def explain(
        self, text: str, conversation: Conversation = _NEW, filters: Filters | None = None
    ) -> Explanation:
        scope = self.engine.scopes.of(filters, conversation.entry_id)
        matches = self._rank(self.engine.read(_checked(text)), scope, conversation)
        read_as = matches[0].look.query.text if matches else normalise(text)
        return Explanation(self.stages, read_as, [explained(self.engine, m) for m in matches])

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each text."""
        vectors = np.empty((len(texts), len(self.engine.index.space.whitening)), np.float32)
        encodings = in_parallel(
            self.encoder.encode, [*map(normalise, texts)], self.settings.threads
        )
        for row, encoding in enumerate(encodings):
            vectors[row] = encoding.vector
        return vectors

    def _rank(self, query: Query, scope: Scope, conversation: Conversation) -> list[Match]:
        last = self.engine.scopes.numbers.get(conversation.entry_id or "")
        return rank_after(self.engine, query, scope, last)

    def _pick(self, entry_id: str, scope: Scope, conversation: Conversation) -> Turn:
        """Anyone can send any id, so a pick reaches only what a question could."""
        language = conversation.language or self.language
        number = self.engine.scopes.numbers.get(entry_id)
        if number is None or not scope.visible[number]:
            return self._policy.decide([], scope, conversation, language)
        chosen = (Candidate(entry_id, 1.0),)
        return self._policy.answer(self.bank.entries[number], chosen, scope, language)


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise QabotError(f"A question is text, not {type(text).__name__}.")
    if len(text) > MAX_TEXT:
        raise QabotError(f"The question has {len(text):,} characters; the limit is {MAX_TEXT:,}.")
    return text


def _main_language(bank: Bank) -> str:
    sample = bank.entries[:: len(bank.entries) // 50 + 1]
    languages = Counter(filter(None, (language_of(f"{e.title} {e.answer[:200]}") for e in sample)))
    return languages.most_common(1)[0][0] if languages else "en"


def _warn(bank: Bank, most: int = 10) -> None:
    for warning in bank.warnings[:most]:
        log.warning("%s", warning)
    if len(bank.warnings) > most:
        log.warning("%d more warnings: `qabot check` lists them.", len(bank.warnings) - most)
