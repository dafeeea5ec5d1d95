"""The banks being served. A saved edit replaces a bank's bot; a broken one leaves it be."""

import asyncio
import logging
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from qabot.bot import Bot
from qabot.builds import builds_folder, current_build, fingerprint
from qabot.connectors.server import memory, metrics
from qabot.connectors.server.builder import build_apart
from qabot.connectors.server.refusals import Refusal
from qabot.connectors.server.rewording import reworded
from qabot.errors import QabotError
from qabot.folders import is_sound
from qabot.settings import Settings
from qabot.source import Source, find_source
from qabot.terminal import counted

Version = tuple[str, int]

LOOK_SECONDS = 0.1  # polled, because file events don't cross network and container mounts
LOOK_SECONDS_A_BANK = 0.01  # many banks are looked at less often
RETRY_SECONDS = 60  # a failure may not be the files' fault: a full disk, a model not yet fetched
BUILDS_AT_ONCE = 2  # one long build leaves room for quick edits to other banks

logger = logging.getLogger(__name__)


def served_sources(bank: str | Path | None, settings: Settings) -> list[Source]:
    """The bank asked for, or else all in the config. The default one, if any, is first."""
    if bank or os.environ.get("QABOT_BANK") or not settings.banks:
        return [find_source(bank, settings)]
    names = [settings.bank, *settings.banks] if settings.bank else settings.banks
    sources = [find_source(name, settings) for name in names]
    return list({source.name: source for source in sources}.values())


class LiveBank:
    """`bot` is the last good build, and `error` says why the files on disk are not in it."""

    bot: Bot

    def __init__(self, source: Source, settings: Settings, builds: asyncio.Semaphore) -> None:
        self.source, self.name = source, source.name
        self.error: str | None = None
        self.loaded_at = 0.0
        self._settings, self._builds = settings, builds
        self._tried: Version | None = None
        self._opened: Version | None = None
        self._retry_at = 0.0
        self._turn = asyncio.Lock()

    @property
    def is_reloading(self) -> bool:
        return self._turn.locked()

    def is_stale(self) -> bool:
        retry = self.error is not None and time.monotonic() > self._retry_at
        return retry or self._version_on_disk() != self._tried

    async def refresh(self) -> None:
        """Return once the files as they are now are live, or `error` says why not."""
        async with self._turn:
            if not await asyncio.to_thread(self.is_stale):
                return
            # Taken first, so that a repair saved during a failing build is seen as new.
            self._tried = await asyncio.to_thread(self._version_on_disk)
            try:
                folder = await (self._build_while_rewording() if self.loaded_at else self.build())
                built = _version(folder)
                await self._open(folder)
                # If qabot was upgraded under us, the builder gives the same files another name.
                # Getting the same build twice shows that, and must end the trying.
                if built != self._opened:
                    self._tried = built
                self._opened, self.error = built, None
            except Exception as error:
                await self._keep_last_good(error)
            metrics.BANK_BROKEN.labels(self.name).set(self.error is not None)

    async def build(self) -> Path:
        """The build of the files as they are now, made if there is none."""
        folder = await asyncio.to_thread(current_build, self.source, self._settings)
        if folder is None:
            async with self._builds:
                logger.info("Building the bank %s.", self.name)
                folder = await build_apart(self.source, self._settings)
        return folder

    def last_good_build(self) -> Path | None:
        builds = sorted(builds_folder(self.source).glob("[!.]*"), key=lambda b: _version(b)[1])
        return next(filter(is_sound, reversed(builds)), None)

    async def _build_while_rewording(self) -> Path:
        """Edits to answers go live meanwhile, since each one sends the build back to its start."""
        seen = self._tried
        self.bot = await asyncio.to_thread(reworded, self.bot, self.source)
        building = asyncio.create_task(self.build())
        try:
            while not (await asyncio.wait([building], timeout=LOOK_SECONDS))[0]:
                before, seen = seen, await asyncio.to_thread(self._version_on_disk)
                if seen != before:
                    with suppress(QabotError, OSError):  # the build will report it
                        self.bot = await asyncio.to_thread(reworded, self.bot, self.source)
            return building.result()
        finally:
            building.cancel()
            await asyncio.wait([building])

    async def _open(self, folder: Path) -> None:
        bot = await asyncio.to_thread(Bot.open, folder, self._settings)
        # This loads what the engine loads on first use, and proves that the bot can answer.
        await asyncio.to_thread(bot.ask, "warm up 热身" if bot.language == "zh" else "warm up")
        if self.loaded_at:
            metrics.RELOADS.labels(self.name).inc()
        self.bot, self.loaded_at = bot, time.time()
        entries = counted(len(bot.bank.entries), "entry", "entries")
        logger.info("The bank %s is live, with %s.", self.name, entries)
        if bot.bank.warnings:
            logger.warning("%s (`qabot check` lists all warnings.)", bot.bank.warnings[0])

    async def _keep_last_good(self, error: Exception) -> None:
        """At start-up that is an earlier build: one typo must not keep a restart from serving."""
        if not isinstance(error, QabotError | OSError):
            logger.error("The bank %s could not be opened.", self.name, exc_info=error)
        if not self.loaded_at:
            if (folder := self.last_good_build()) is None:
                raise error
            await self._open(folder)
        if str(error) != self.error:
            logger.error("The bank %s keeps its last good version:\n%s", self.name, error)
        self.error, self._retry_at = str(error), time.monotonic() + RETRY_SECONDS

    def _version_on_disk(self) -> Version:
        try:
            return _version(builds_folder(self.source) / fingerprint(self.source, self._settings))
        except (QabotError, OSError) as error:
            return str(error), 0


def _version(build: Path) -> Version:
    """The time is part of it, because `qabot build` refits under the same name."""
    try:
        return build.name, build.stat().st_mtime_ns
    except FileNotFoundError:
        return build.name, 0


class LiveBanks:
    def __init__(self, sources: Sequence[Source], settings: Settings) -> None:
        builds = asyncio.Semaphore(BUILDS_AT_ONCE)
        self._banks = {source.name: LiveBank(source, settings, builds) for source in sources}
        self.default = sources[0].name if len(sources) == 1 or settings.bank else None

    def __iter__(self) -> Iterator[LiveBank]:
        return iter(self._banks.values())

    def __contains__(self, name: object) -> bool:
        return name in self._banks

    def find(self, name: str | None) -> LiveBank:
        """The bank of that name, or the default one."""
        wanted = name or self.default
        if wanted is None:
            raise Refusal(422, "This server has several banks. Name one in `bank`.")
        if wanted not in self._banks:
            raise Refusal(404, "There is no such bank. GET /v1/banks lists them.")
        return self._banks[wanted]

    async def build(self) -> None:
        """Build the banks that need it, and open none."""
        for bank in self:
            try:
                await bank.build()
            except QabotError:
                if bank.last_good_build() is None:
                    raise

    async def load(self) -> None:
        """Open every bank, building those that need it. One that never built is an error."""
        for bank in self:
            await bank.refresh()

    async def keep_fresh(self) -> None:
        pause = min(LOOK_SECONDS + LOOK_SECONDS_A_BANK * len(self._banks), 1)
        async with asyncio.TaskGroup() as reloads:
            while True:
                await asyncio.sleep(pause)
                for bank in await asyncio.to_thread(self._stale):
                    reloads.create_task(_reload(bank))

    def _stale(self) -> list[LiveBank]:
        return [bank for bank in self if not bank.is_reloading and bank.is_stale()]


async def _reload(bank: LiveBank) -> None:
    await bank.refresh()
    await asyncio.sleep(1)  # for the old bot's last questions
    await asyncio.to_thread(memory.release_what_is_unused)
