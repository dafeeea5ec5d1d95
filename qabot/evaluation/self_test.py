"""Outcomes that need no labels: a bank asked its own questions."""

import random

from qabot.bank import Entry
from qabot.bot import Bot
from qabot.building.held_out import cross_validate, scope_for
from qabot.cases import Case
from qabot.dialogue.conversation import Conversation
from qabot.dialogue.policy import Policy
from qabot.evaluation.metrics import Outcome
from qabot.progress import track
from qabot.runtime import in_parallel


def held_out(bot: Bot) -> list[Outcome]:
    return [Outcome.of(case, reply) for case, reply in cross_validate(bot)]


def without_their_entry(
    bot: Bot, tested: list[Outcome], most: int | None = None
) -> dict[str, Outcome]:
    """For each entry that spared no question for `tested`: its title, asked as if it were gone."""
    policy = Policy(bot.bank, bot.settings, bot.threshold)
    done = {outcome.expected for outcome in tested}
    left = [e for e in bot.bank.entries if e.enabled and not e.context_only and e.id not in done]
    if most is not None and len(left) > most:
        left = random.Random(0).sample(left, most)
    # Entries with the same metadata share a scope, and only the latest scopes are remembered.
    left.sort(key=lambda entry: sorted(entry.metadata.items()))

    def ask(entry: Entry) -> tuple[str, Outcome]:
        scope = scope_for(bot.engine, entry.id).without(bot.engine.scopes.numbers[entry.id])
        matches = bot.engine.rank(entry.title, scope)
        reply, _ = policy.decide(matches, scope, Conversation(), bot.language)
        return entry.id, Outcome.of(Case(entry.title, None), reply)

    outcomes = in_parallel(ask, left, bot.settings.threads)
    return dict(track(outcomes, "Testing the smallest entries", len(left)))
