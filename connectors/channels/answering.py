"""From a channel's message to the bot's reply."""

import logging
from dataclasses import replace

from qabot.bot import MAX_TEXT
from qabot.connectors.channels.channel import DIGEST_MARK, Channel, Message, digest_of
from qabot.connectors.server.service import Service
from qabot.connectors.storage.conversations import Remembered
from qabot.dialogue import policy
from qabot.reply import Reply
from qabot.text.language import language_of

logger = logging.getLogger(__name__)


async def answer(
    service: Service, channel: Channel, message: Message, before: Remembered
) -> tuple[Message, Reply, Remembered]:
    """The message as it was understood, the reply, and the conversation after it. Never raises."""
    language = language_of(message.text) or before.conversation.language or ""
    try:
        bot = service.banks.find(message.bank).bot
        bank, language = bot.bank, language or bot.language
        if notice := _notice(message):
            # `/start` is no sign that the customer speaks English.
            language = bot.language if notice == "welcome" else language
            return message, _say(getattr(channel.options.messages, notice), language), before
        pick = message.pick
        if pick and pick.startswith(DIGEST_MARK):
            pick = next((id_ for id_ in bank.by_id if digest_of(id_) == pick), pick)
        answered, after = await service.desk.respond(
            message.text,
            before,
            channel=channel.name,
            bank=message.bank,
            session=message.session or None,
            filters={**message.filters, **channel.options.filters},
            pick=pick,
        )
    except Exception:
        logger.exception("The bot failed on a message from the channel %s.", channel.name)
        return message, _say(service.settings.messages.fallback, language), before
    text = bank.by_id[pick].title if pick in bank.by_id else message.text
    return replace(message, text=text, reply_id=answered.id), answered.reply, after


def _notice(message: Message) -> str | None:
    if len(message.text) > MAX_TEXT:
        return "too_long"
    return message.notice or (None if message.text or message.pick else "text_only")


def _say(wording: str | dict[str, str], language: str) -> Reply:
    return Reply("fallback", policy.message(wording, language), language=language)
