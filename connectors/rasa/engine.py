"""The bot inside the action server's process. It follows edits to the bank."""

import logging
import os
import threading
import time
from typing import Any

from qabot.bot import Bot
from qabot.builds import fingerprint
from qabot.config import load_settings
from qabot.dialogue.conversation import Conversation
from qabot.errors import QabotError
from qabot.source import find_source

LOOK_SECONDS = 1.0

logger = logging.getLogger(__name__)


class Engine:
    def __init__(self) -> None:
        self._bot: Bot | None = None
        self._tried: str | None = None
        self._look_at = 0.0
        self._loading = threading.Lock()

    def ask(
        self, text: str, pick: str | None, filters: dict[str, Any], conversation: Any
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """The reply and the conversation after it. Conversations come and go as JSON values."""
        if self._bot is None:
            self._load()
        elif time.monotonic() > self._look_at:
            self.refresh()
        assert self._bot is not None
        before = Conversation.from_json(conversation) if conversation else Conversation()
        reply, after = self._bot.respond(text, before, filters, pick=pick)
        return reply.to_json(), after.to_json()

    def refresh(self) -> None:
        """Load the bank, if it has changed, without keeping anyone waiting."""
        self._look_at = time.monotonic() + LOOK_SECONDS
        if not self._loading.locked():
            threading.Thread(target=self._load_or_log, daemon=True).start()

    def _load_or_log(self) -> None:
        try:
            self._load()
        except (QabotError, OSError) as error:
            state = "keeps the last good bank" if self._bot else "has no bank"
            logger.error("qabot %s:\n%s", state, error)

    def _load(self) -> None:
        with self._loading:
            settings = self._bot.settings if self._bot else load_settings()
            source = find_source(None, settings)
            files = fingerprint(source, settings)
            if self._bot is None or files != self._tried:
                self._tried = files
                self._bot = Bot.load(settings=settings)


ENGINE = Engine()

# The action server imports this in its parent process too, but only workers answer.
if os.environ.get("SANIC_WORKER_NAME") and not os.environ.get("QABOT_URL"):
    ENGINE.refresh()
