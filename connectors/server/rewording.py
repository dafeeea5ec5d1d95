"""The commonest edit, to what an answer says, needs no build before customers see it."""

from copy import copy
from dataclasses import replace

from qabot.bank import Entry
from qabot.bank.reading import read_bank
from qabot.bot import Bot
from qabot.builds import Build
from qabot.source import Source

MOST_QUESTIONS = 20_000  # reading a larger bank here would slow replies for seconds


def reworded(bot: Bot, source: Source) -> Bot:
    """The bot with the answers now on disk, in each entry where nothing else changed.

    It still matches on the old answers, until the build that follows replaces it.
    """
    if sum(len(entry.questions) for entry in bot.bank.entries) > MOST_QUESTIONS:
        return bot
    saved = read_bank(source.path, bot.settings).by_id
    entries = tuple(_reworded(entry, saved.get(entry.id, entry)) for entry in bot.bank.entries)
    if entries == bot.bank.entries:
        return bot
    engine = copy(bot.engine)
    engine.bank = replace(bot.bank, entries=entries)
    return Bot(Build(engine), bot.settings)


def _reworded(live: Entry, saved: Entry) -> Entry:
    """A new answer that comes with new metadata, say, must not be shown under the old."""
    return saved if saved != live and _unworded(saved) == _unworded(live) else live


def _unworded(entry: Entry) -> Entry:
    return replace(entry, answer="", translations={}, image=None, links=())
