"""From missed messages to gaps: groups that want a new phrasing, or a new entry."""

from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

from qabot.bank import Bank
from qabot.bot import Bot
from qabot.encoder import in_parallel
from qabot.gaps.grouping import group
from qabot.gaps.messages import Message, mark_of
from qabot.progress import track
from qabot.reply import Candidate
from qabot.text.normalise import normalise

# Both tuned on dev queries, with ten entries taken out of the bank.
CLOSENESS = 0.45  # the mean cosine within a group
PHRASING_SUPPORT = 0.3  # the mean confidence in a group's best entry
SUGGESTIONS = 3
_LEAST_SUPPORT = 0.01


class Suggestion(NamedTuple):
    id: str
    support: float  # the mean chance, over the group, that this entry is the right one
    picks: int
    dislikes: int


@dataclass(frozen=True)
class Gap:
    kind: Literal["phrasing", "missing"]
    messages: tuple[Message, ...]  # the most frequent first, then the most typical
    suggestions: tuple[Suggestion, ...]

    @property
    def count(self) -> int:
        return sum(message.times for message in self.messages)

    def to_json(self, bank: Bank) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "count": self.count,
            "entry_id": self.suggestions[0].id if self.kind == "phrasing" else None,
            "messages": [message.text for message in self.messages],
            "counts": [message.times for message in self.messages],
            "suggestions": [
                {**one._asdict(), "title": bank.by_id[one.id].title}
                for one in self.suggestions
                if one.id in bank.by_id
            ],
        }


class _Heard(NamedTuple):
    """What the bot makes of a message today."""

    answer: str | None
    candidates: tuple[Candidate, ...]
    vector: np.ndarray


class GapFinder:
    """Asks the bot afresh, so what has been fixed is no gap. It asks each message once."""

    def __init__(self, bot: Bot, threads: int | None = None) -> None:
        self.bot, self._threads = bot, threads or bot.settings.threads
        self._out_of_scope = set(map(mark_of, bot.bank.out_of_scope))
        self._heard: dict[str, _Heard] = {}

    def find(self, messages: Sequence[Message], settled: Set[str] = frozenset()) -> list[Gap]:
        """The most often asked first."""
        wanted = [m for m in messages if m.mark not in settled and m.mark not in self._out_of_scope]
        self._hear(wanted)
        missed = [message for message in wanted if self._is_missed(message)]
        if not missed:
            return []
        vectors = np.stack([self._heard[message.mark].vector for message in missed])
        gaps = [
            self._gap([missed[number] for number in members], vectors[members])
            for members in group(vectors, CLOSENESS)
        ]
        return sorted(gaps, key=lambda gap: -gap.count)

    def _hear(self, messages: Sequence[Message]) -> None:
        self._heard = {m.mark: self._heard[m.mark] for m in messages if m.mark in self._heard}
        new = [message for message in messages if message.mark not in self._heard]
        heard = track(in_parallel(self._ask, new, self._threads), "Asking", len(new))
        self._heard.update(zip((message.mark for message in new), heard, strict=True))

    def _ask(self, message: Message) -> _Heard:
        reply = self.bot.ask(message.text)
        vector = self.bot.encoder.encode(normalise(message.text)).vector.copy()
        return _Heard(reply.entry_id, reply.candidates[: 2 * SUGGESTIONS], vector)

    def _is_missed(self, message: Message) -> bool:
        answer = self._heard[message.mark].answer
        chose_another = bool(message.picks) and answer not in message.picks
        return answer is None or answer in message.dislikes or chose_another

    def _gap(self, messages: list[Message], vectors: np.ndarray) -> Gap:
        typical = vectors @ vectors.mean(axis=0)
        order = sorted(range(len(messages)), key=lambda n: (-messages[n].times, -typical[n]))
        suggestions = self._suggest(messages)
        is_phrasing = bool(suggestions) and suggestions[0].support >= PHRASING_SUPPORT
        kind: Literal["phrasing", "missing"] = "phrasing" if is_phrasing else "missing"
        return Gap(kind, tuple(messages[number] for number in order), suggestions)

    def _suggest(self, messages: list[Message]) -> tuple[Suggestion, ...]:
        """A customer's pick outweighs the bot's guess, and a thumbs-down cancels it."""
        support: dict[str, float] = {}
        picks: Counter[str] = Counter()
        dislikes: Counter[str] = Counter()
        for message in messages:
            picks.update(message.picks)
            dislikes.update(message.dislikes)
            chances = {one.id: one.confidence for one in self._heard[message.mark].candidates}
            chances |= dict.fromkeys(message.dislikes, 0.0)
            if message.picks:
                chances = {id_: n / message.picks.total() for id_, n in message.picks.items()}
            for id_, chance in chances.items():
                support[id_] = support.get(id_, 0.0) + chance / len(messages)
        known = [id_ for id_ in support if id_ in self.bot.bank.by_id]
        ranked = sorted(known, key=lambda id_: -support[id_])
        likely = [id_ for id_ in ranked[:SUGGESTIONS] if support[id_] >= _LEAST_SUPPORT]
        rated = [id_ for id_, _ in dislikes.most_common(1) if id_ in known and id_ not in likely]
        return tuple(Suggestion(i, support[i], picks[i], dislikes[i]) for i in likely + rated)
