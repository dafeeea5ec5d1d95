"""What a bot makes of messages today, and where they lie among its own questions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from qabot.arrays import unit
from qabot.bot import Bot
from qabot.dialogue.conversation import Conversation
from qabot.dialogue.policy import Policy
from qabot.gaps.messages import Message
from qabot.index.rows import QUESTION
from qabot.progress import track
from qabot.reply import Candidate
from qabot.runtime import in_parallel
from qabot.text.normalise import normalise

T = TypeVar("T")
CANDIDATES = 6
QUESTIONS_AN_ENTRY = 10
_SAMPLE = 2000  # questions


class Heard(NamedTuple):
    answer: str | None
    candidates: tuple[Candidate, ...]
    vector: np.ndarray


class Hearing:
    """It remembers the messages of the last call, so a growing log costs only what is new."""

    def __init__(self, bot: Bot, threads: int | None, earlier: "Hearing | None" = None) -> None:
        self.bot, self._threads = bot, threads or bot.settings.threads
        self._policy = Policy(bot.bank, bot.settings, bot.threshold)
        self._heard: dict[str, Heard] = {}
        self._vectors: dict[str, np.ndarray] = {}
        if earlier and earlier.bot.encoder is bot.encoder:
            self._vectors = earlier._vectors
        asked = np.flatnonzero(bot.engine.index.rows.kinds == QUESTION)
        asked = asked[bot.engine.index.rows.entries[asked] < len(bot.bank.entries)]
        self._subject = unit(self._stored(asked[:: len(asked) // _SAMPLE + 1]).sum(axis=0))

    def hear(self, messages: Sequence[Message]) -> Mapping[str, Heard]:
        """By their marks."""
        self._heard = self._updated(self._heard, messages, self._ask)
        return self._heard

    def embed(self, messages: Sequence[Message]) -> list[np.ndarray]:
        self._vectors = self._updated(self._vectors, messages, self._encode)
        return [self._vectors[message.mark] for message in messages]

    def points(self, vectors: Sequence[np.ndarray]) -> np.ndarray:
        return self._apart(np.stack(vectors) @ self.bot.engine.index.space.whitening)

    def question_points(self, entry_ids: Iterable[str]) -> np.ndarray:
        """A few of each entry's questions, so that a large entry counts as a small one does."""
        engine = self.bot.engine
        chosen: list[int] = []
        for id_ in entry_ids:
            rows = engine.index.rows.of(engine.scopes.numbers[id_], QUESTION)
            chosen += rows[:: (len(rows) - 1) // QUESTIONS_AN_ENTRY + 1 or 1]
        return self._apart(self._stored(np.array(chosen, int)))

    def _stored(self, rows: np.ndarray) -> np.ndarray:
        space = self.bot.engine.index.space
        return space.points[rows, : len(space.whitening)].astype(np.float32)

    def _apart(self, whitened: np.ndarray) -> np.ndarray:
        """Take out what all the bank's questions share, which in a bank's FAQ is banking."""
        return unit(whitened - np.outer(whitened @ self._subject, self._subject))

    def _ask(self, message: Message) -> Heard:
        scope = self.bot.engine.scopes.of()
        matches = self.bot.engine.rank(message.text, scope)
        reply, _ = self._policy.decide(matches, scope, Conversation(), self.bot.language)
        vector = matches[0].look.query.encoding.vector.copy() if matches else self._encode(message)
        return Heard(reply.entry_id, reply.candidates[:CANDIDATES], vector)

    def _encode(self, message: Message) -> np.ndarray:
        return self.bot.encoder.encode(normalise(message.text)).vector.copy()

    def _updated(
        self, known: Mapping[str, T], messages: Sequence[Message], work: Callable[[Message], T]
    ) -> dict[str, T]:
        kept = {message.mark: known[message.mark] for message in messages if message.mark in known}
        new = [message for message in messages if message.mark not in known]
        done = track(in_parallel(work, new, self._threads), "Reading the messages", len(new))
        return kept | dict(zip((message.mark for message in new), done, strict=True))
