"""Which known questions an edit would give another answer."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Literal

from qabot.bank.editing import Edit
from qabot.bot import Bot
from qabot.cases import Case
from qabot.gaps.messages import mark_of
from qabot.reply import Reply

# Each is asked twice, and a preview should take no more than a few seconds.
MOST_ASKED = 600

Verdict = Literal["worse", "better"] | None


@dataclass(frozen=True)
class Moved:
    text: str
    before: Reply
    after: Reply
    verdict: Verdict  # where the right entry is known


@dataclass(frozen=True)
class Impact:
    asked: int
    moved: list[Moved]  # the worse first


def impact_of(edit: Edit, before: Bot, cases: Sequence[Case], logged: Sequence[str]) -> Impact:
    after = Bot.from_bank(edit.applied_to(before.bank), base=before)
    known = _known(edit, before, cases, logged)
    old, new = before.ask_many(known), after.ask_many(known)
    labels = {mark_of(case.query): case.id for case in cases}
    moved = []
    for text, was, now in zip(known, old, new, strict=True):
        if was.entry_id != now.entry_id:
            moved.append(Moved(text, was, now, _verdict(was, now, labels, mark_of(text))))
    return Impact(len(known), sorted(moved, key=lambda one: one.verdict != "worse"))


def _verdict(was: Reply, now: Reply, labels: Mapping[str, str | None], mark: str) -> Verdict:
    if mark not in labels:
        return None
    if labels[mark] == now.entry_id:
        return "better"
    return "worse" if labels[mark] == was.entry_id else None


def _known(edit: Edit, bot: Bot, cases: Sequence[Case], logged: Sequence[str]) -> list[str]:
    """Taken in turn from the edit, the kept cases and the log, so that none crowds out another.

    A stored question matches exactly, so it can only move if the edit touches that very text.
    """
    old = [bot.bank.by_id[entry.id] for entry in edit.entries if entry.id in bot.bank.by_id]
    new = [(*e.questions, *e.not_questions) for e in edit.entries]
    scope = (*edit.out_of_scope, *edit.back_in_scope)
    touched = in_turn([*new, *(entry.questions for entry in old), scope])
    texts: dict[str, str] = {}
    for text in in_turn([touched, [case.query for case in reversed(cases)], logged]):
        texts.setdefault(mark_of(text), text)
        if len(texts) == MOST_ASKED:
            break
    return list(texts.values())


def in_turn(lists: Sequence[Iterable[str]]) -> Iterable[str]:
    return filter(None, chain.from_iterable(zip_longest(*lists)))
