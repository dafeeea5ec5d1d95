"""All that the console works on for one bank: its files, its bot, its log and its gaps."""

import threading
from contextlib import suppress

from qabot.bank.converting import spreadsheets
from qabot.bank.editing import Snapshot, version_of
from qabot.bot import Bot
from qabot.connectors.console.history import History
from qabot.connectors.console.logged import Logged
from qabot.connectors.console.review_queue import ReviewQueue, Waiting
from qabot.connectors.server.live_banks import LiveBank
from qabot.connectors.server.service import Service
from qabot.errors import FileError


class Workbench:
    """It follows the files, so a saved change shows at once, even while it is being built."""

    def __init__(self, live: LiveBank, service: Service) -> None:
        self.live, self.source, self._settings = live, live.source, service.settings
        self.log = Logged(service.database, live.name)
        self.history = History(live.source)
        self._queue = ReviewQueue(live.source, self.log, self.bot)
        self._snapshot: Snapshot | None = None
        self._ahead: Bot | None = None
        self._building = threading.Lock()

    def snapshot(self) -> Snapshot:
        """Raises `FileError` if the files are broken."""
        snapshot = self._snapshot
        if snapshot is None or snapshot.version != version_of(self.source.path):
            snapshot = self._snapshot = Snapshot.take(self.source.path, self._settings)
        return snapshot

    def sheets(self) -> list[str]:
        """The spreadsheets that have to be made editable before they can be changed here."""
        return [sheet.name for sheet in spreadsheets(self.snapshot())]

    def gaps(self, seconds: float | None) -> Waiting:
        return self._queue.waiting((self.snapshot().version, self.live.loaded_at), seconds)

    def bot(self) -> Bot:
        """The live bot, or a quick edit of it while the files are ahead."""
        live = self.live.bot
        with suppress(FileError), self._building:
            bank = self.snapshot().bank
            if bank == live.bank:
                self._ahead = None
            elif self._ahead is None or self._ahead.bank != bank:
                self._ahead = Bot.from_bank(bank, base=live)
            return self._ahead or live
        return live
