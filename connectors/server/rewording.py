"""The commonest edit, to what an answer says, needs no build before customers see it."""

from copy import copy
from dataclasses import replace

from qabot.bank import Bank, Entry
from qabot.bank.reading import read_bank
from qabot.bot import Bot
from qabot.builds import Build
from qabot.source import Source

MOST_QUESTIONS = 20_000  # reading a larger bank here would slow replies for seconds


def reworded(bot: Bot, source: Source) -> Bot:
    """The bot with the answers now on disk, if they are all that changed; or else as it was.

    It still matches on the old answers, until the build that follows replaces it.
    """
    if sum(len(entry.questions) for entry in bot.bank.entries) > MOST_QUESTIONS:
        return bot
    bank = read_bank(source.path, bot.settings)
    if _unworded(bank) != _unworded(bot.bank):
        return bot
    engine = copy(bot.engine)
    engine.bank = bank
    return Bot(Build(engine), bot.settings)


def _unworded(bank: Bank) -> Bank:
    def unworded(entry: Entry) -> Entry:
        return replace(entry, answer="", translations={}, image=None, links=())

    return replace(bank, entries=tuple(map(unworded, bank.entries)))
