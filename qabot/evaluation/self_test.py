"""Outcomes that need no labels: a bank asked its own questions."""

from qabot.bot import Bot
from qabot.building.held_out import cross_validate, scope_for
from qabot.cases import Case
from qabot.dialogue.conversation import Conversation
from qabot.dialogue.policy import Policy
from qabot.evaluation.metrics import Outcome
from qabot.progress import track


def held_out(bot: Bot) -> list[Outcome]:
    return [Outcome.of(case, reply) for case, reply in cross_validate(bot)]


def without_their_entry(bot: Bot, tested: list[Outcome]) -> dict[str, Outcome]:
    """For each entry that spared no question for `tested`: its title, asked as if it were gone."""
    policy = Policy(bot.bank, bot.settings, bot.threshold)
    done = {outcome.expected for outcome in tested}
    outcomes = {}
    for number, entry in enumerate(track(bot.bank.entries, "Testing the smallest entries")):
        if entry.enabled and not entry.context_only and entry.id not in done:
            scope = scope_for(bot.engine, entry.id).without(number)
            matches = bot.engine.rank(entry.title, scope)
            reply, _ = policy.decide(matches, scope, Conversation(), bot.language)
            outcomes[entry.id] = Outcome.of(Case(entry.title, None), reply)
    return outcomes
