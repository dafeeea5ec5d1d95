"""A bank tests itself: fit on the other folds, then ask the hidden questions as `ask` would."""

import random
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from qabot.bank import Bank
from qabot.building.folds import FOLDS, folds
from qabot.building.indexing import index_bank
from qabot.building.poly_fitting import fit_poly
from qabot.cases import Case
from qabot.dialogue.conversation import Conversation
from qabot.dialogue.policy import Policy
from qabot.engine import Engine
from qabot.index.scope import Scope
from qabot.progress import track
from qabot.reply import Reply

if TYPE_CHECKING:
    from qabot.bot import Bot

MOST_PROBES = 2000
# One hidden question in this many is asked again with its whole entry hidden.
_OUT_OF_SCOPE_EVERY = 3


class Probe(NamedTuple):
    """A question, and an engine that has never seen it."""

    case: Case
    engine: Engine
    scope: Scope


def probes(engine: Engine, most: int = MOST_PROBES) -> Iterator[Probe]:
    """A case with no id is a hard out-of-scope question: its own entry is absent."""
    for bank, cases in track(folds(engine.bank), "Testing the bank on itself", FOLDS):
        fold = _engine_for(bank, engine)
        for number, case in enumerate(random.Random(0).sample(cases, min(len(cases), most))):
            assert case.id is not None
            scope = scope_for(fold, case.id)
            yield Probe(case, fold, scope)
            if number % _OUT_OF_SCOPE_EVERY == 0:
                yield Probe(
                    Case(case.query, None), fold, scope.without(fold.scopes.numbers[case.id])
                )
        most -= len(cases)
        if most <= 0:
            return


def asked_of(engine: Engine, cases: Iterable[Case]) -> list[Probe]:
    """Labelled questions, but for those whose entry has since gone or needs a context."""
    anytime = engine.scopes.of().visible
    usable = {None} | {id_ for id_, number in engine.scopes.numbers.items() if anytime[number]}
    return [Probe(c, engine, scope_for(engine, c.id)) for c in cases if c.id in usable]


def scope_for(engine: Engine, entry_id: str | None) -> Scope:
    """The scope of a customer to whom the entry applies: other regions are no rivals."""
    return engine.scopes.of(engine.bank.by_id[entry_id].metadata if entry_id else None)


def cross_validate(bot: "Bot") -> list[tuple[Case, Reply]]:
    """The replies to the bank's own questions, each asked while hidden."""
    policy = Policy(bot.bank, bot.settings, bot.threshold)
    return [
        (
            case,
            policy.decide(engine.rank(case.query, scope), scope, Conversation(), bot.language)[0],
        )
        for case, engine, scope in probes(bot.engine)
    ]


def _engine_for(bank: Bank, whole: Engine) -> Engine:
    index = index_bank(bank, whole.encoder, whole.index, refit=True)
    poly = fit_poly(bank, index)
    return Engine(bank, whole.encoder, index, poly, whole.model.tuning, whole.plug_ins)
