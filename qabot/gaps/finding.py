"""From missed messages to gaps: groups that want a new phrasing, or a new entry."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

from qabot.bank import Bank
from qabot.bot import Bot
from qabot.gaps.grouping import group
from qabot.gaps.hearing import Heard, Hearing
from qabot.gaps.messages import Message, mark_of
from qabot.text.normalise import exact_key

# Tuned with entries taken out of the bank: on training queries of banking77, clinc150 and
# zh-telecom, and on the small dev banks.
CLOSENESS = 0.42  # the mean cosine within a group
# The support that makes a group a phrasing. One miss may be chance, but the more ways in which a
# thing is missed, the likelier it is that the bank lacks it.
SUPPORT_FOR_ONE, SUPPORT_A_MESSAGE, SUPPORT_FOR_MANY = 0.25, 0.03, 0.38
SUPPORT_AMONG_QUESTIONS = 0.15  # where the group has as many of the bank's questions as misses

SUGGESTIONS = 3
MOST_ANSWERED, MOST_QUESTIONS = 3000, 1500  # grouped along with the misses
_LEAST_SUPPORT = 0.05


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


class GapFinder:
    """Asks the bot afresh, so what has been fixed is no gap. It asks each message once."""

    def __init__(
        self, bot: Bot, threads: int | None = None, earlier: "GapFinder | None" = None
    ) -> None:
        self.bot = bot
        self._hearing: Hearing = Hearing(bot, threads, earlier._hearing if earlier else None)
        self._out_of_scope = set(map(mark_of, bot.bank.out_of_scope))
        # These are answered only with the right filter or after the right turn, as was meant.
        waiting = [e for e in bot.bank.entries if e.enabled and (e.metadata or e.context_only)]
        self._conditional = {mark_of(text) for entry in waiting for text in entry.questions}

    def find(
        self,
        messages: Sequence[Message],
        settled: Set[str] = frozenset(),
        answered: Sequence[Message] = (),
    ) -> list[Gap]:
        """The most often asked first. Answered messages are in no gap, but help to draw them."""
        wanted = [m for m in messages if m.mark not in settled and m.mark not in self._out_of_scope]
        heard = self._hearing.hear(wanted)
        missed = [message for message in wanted if self._is_missed(message, heard[message.mark])]
        if not missed:
            return []
        marks = {message.mark for message in missed}
        others = [one.vector for mark, one in heard.items() if mark not in marks][:MOST_ANSWERED]
        unheard = [message for message in answered if message.mark not in heard]
        others += self._hearing.embed(unheard[: MOST_ANSWERED - len(others)])
        points = self._hearing.points(
            [*(heard[message.mark].vector for message in missed), *others]
        )
        near = Counter(one.id for message in missed for one in heard[message.mark].candidates)
        ids = [id_ for id_, _ in near.most_common(MOST_QUESTIONS)]
        questions = self._hearing.question_points(ids)[:MOST_QUESTIONS]

        gaps = []
        for members in group(np.concatenate([points, questions]), CLOSENESS):
            stored = sum(number >= len(points) for number in members)
            for part in _by_pick([number for number in members if number < len(missed)], missed):
                gaps.append(self._gap([missed[n] for n in part], points[part], stored, heard))
        return sorted(gaps, key=lambda gap: -gap.count)

    def _is_missed(self, message: Message, heard: Heard) -> bool:
        if message.mark in self._conditional:
            return bool(message.dislikes)
        chose_another = bool(message.picks) and heard.answer not in message.picks
        return heard.answer is None or heard.answer in message.dislikes or chose_another

    def _gap(
        self, messages: list[Message], points: np.ndarray, stored: int, heard: Mapping[str, Heard]
    ) -> Gap:
        typical = points @ points.mean(axis=0)
        order = sorted(range(len(messages)), key=lambda n: (-messages[n].times, -typical[n]))
        suggestions = self._suggest(messages, heard)
        needed = min(SUPPORT_FOR_ONE + SUPPORT_A_MESSAGE * (len(messages) - 1), SUPPORT_FOR_MANY)
        if stored >= len(messages):
            needed = SUPPORT_AMONG_QUESTIONS
        # Entries that differ only in who they are for share the support of one question.
        titles = [exact_key(self.bot.bank.by_id[one.id].title) for one in suggestions]
        support = sum(s.support for s, t in zip(suggestions, titles, strict=True) if t == titles[0])
        kind: Literal["phrasing", "missing"] = "phrasing" if support >= needed else "missing"
        return Gap(kind, tuple(messages[number] for number in order), suggestions)

    def _suggest(
        self, messages: list[Message], heard: Mapping[str, Heard]
    ) -> tuple[Suggestion, ...]:
        """Each time a message came is one vote: the customer's pick, or else the bot's guess."""
        votes: defaultdict[str, float] = defaultdict(float)
        picks: Counter[str] = Counter()
        dislikes: Counter[str] = Counter()
        for message in messages:
            picks.update(message.picks)
            dislikes.update(message.dislikes)
            silent = message.times - sum(message.picks.values())
            for one in heard[message.mark].candidates:
                votes[one.id] += 0 if one.id in message.dislikes else silent * one.confidence
        total = sum(message.times for message in messages)
        known = [id_ for id_ in {**votes, **picks, **dislikes} if id_ in self.bot.bank.by_id]
        support = {id_: (votes[id_] + picks[id_]) / total for id_ in known}
        ranked = sorted(known, key=lambda id_: -support[id_])[:SUGGESTIONS]
        likely = [id_ for id_ in ranked if support[id_] >= _LEAST_SUPPORT or picks[id_]]
        rated = [id_ for id_, _ in dislikes.most_common(1) if id_ in known and id_ not in likely]
        return tuple(Suggestion(i, support[i], picks[i], dislikes[i]) for i in likely + rated)


def _by_pick(members: list[int], messages: Sequence[Message]) -> list[list[int]]:
    """However alike they sound, messages whose senders mostly chose different entries differ."""
    parts: defaultdict[str | None, list[int]] = defaultdict(list)
    for number in members:
        picks, times = messages[number].picks, messages[number].times
        parts[next((id_ for id_, n in picks.items() if 2 * n > times), None)].append(number)
    if len(parts.keys() - {None}) > 1:
        return list(parts.values())
    return [members] if members else []
