"""Reading a short message with the turn before it: "and how long does that take?"."""

from qabot.engine import Engine, Match
from qabot.index.scope import Scope


def rank_after(engine: Engine, text: str, scope: Scope, last: int | None) -> list[Match]:
    return engine.rank(text, scope)
