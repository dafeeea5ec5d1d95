"""The gaps that wait for review. They are found in the background, so no page waits for them."""

import secrets
import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from qabot.bot import Bot
from qabot.connectors.console.logged import Logged
from qabot.connectors.storage.database import DatabaseDown
from qabot.gaps.finding import Gap, GapFinder
from qabot.gaps.messages import Message
from qabot.gaps.settled import settled_marks
from qabot.source import Source

LATEST_ROWS = 10_000  # of each sort: fallbacks, clarifications and thumbs-down
MOST_MESSAGES = 2000


class Waiting(NamedTuple):
    gaps: list[Gap]
    is_current: bool


class ReviewQueue:
    def __init__(self, source: Source, log: Logged, bot: Callable[[], Bot]) -> None:
        self._source, self._log, self._bot = source, log, bot
        self._lock = threading.Lock()
        self._worker: threading.Thread | None = None
        self._finder: GapFinder | None = None
        # What each was made from, and the thing itself.
        self._messages: tuple[object, list[Message], list[Message]] = (None, [], [])
        self._gaps: tuple[object, str, list[Gap]] = (None, "", [])

    def waiting(self, bank_version: object, seconds: float | None) -> Waiting:
        """The gaps as they stand, if found within `seconds`, and else the ones found before."""
        settled, erasure = settled_marks(self._source), last_erasure(self._source)
        logged = (self._log.stamp(), erasure)
        wanted = (logged, bank_version, settled)
        if seconds is None and self._worker:
            self._worker.join()
        with self._lock:
            worker = None
            if self._gaps[0] != wanted and not (self._worker and self._worker.is_alive()):
                worker = self._worker = threading.Thread(
                    target=self._find, args=(wanted, logged, erasure, settled), daemon=True
                )
                worker.start()
        # A search that was already under way is a long one, and not worth a page's wait.
        if worker := worker or (self._worker if seconds is None else None):
            worker.join(seconds)
        made_from, made_after, gaps = self._gaps
        left = [
            replace(gap, messages=tuple(m for m in gap.messages if m.mark not in settled))
            for gap in (gaps if made_after == erasure else ())
        ]
        return Waiting([gap for gap in left if gap.messages], made_from == wanted)

    def _find(self, wanted: object, logged: object, erasure: str, settled: frozenset[str]) -> None:
        try:
            if self._messages[0] != logged:
                # Spellings are merged and settled messages left out afterwards.
                missed = self._log.missed(texts=2 * MOST_MESSAGES + len(settled), rows=LATEST_ROWS)
                self._messages = logged, missed, self._log.answered(MOST_MESSAGES)
        except DatabaseDown:
            return  # The next visit meets the outage too, and says so.
        bot = self._bot()
        if self._finder is None or self._finder.bot is not bot:
            # The other cores are the customers'.
            self._finder = GapFinder(bot, threads=1, earlier=self._finder)
        _, missed, answered = self._messages
        unsettled = [message for message in missed if message.mark not in settled][:MOST_MESSAGES]
        self._gaps = wanted, erasure, self._finder.find(unsettled, answered=answered)


def note_erasure(source: Source) -> None:
    """Tell every worker's queue that it may hold words which have been deleted."""
    source.state.mkdir(parents=True, exist_ok=True)
    _erasure_file(source).write_text(secrets.token_hex(8))


def last_erasure(source: Source) -> str:
    file = _erasure_file(source)
    return file.read_text() if file.exists() else ""


def _erasure_file(source: Source) -> Path:
    return source.state / "erased"
