"""`qabot chat`: a conversation in the terminal, which follows edits to the bank."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rich.table import Table

from qabot.bot import Bot
from qabot.builds import fingerprint
from qabot.cli.ask import reply_lines
from qabot.cli.options import (
    BankOption,
    ConfigOption,
    FilterOption,
    note_unknown_filters,
    parse_filters,
)
from qabot.cli.tables import plain_console, table
from qabot.config import load_settings
from qabot.dialogue.conversation import Conversation
from qabot.errors import QabotError
from qabot.explanation import Explained
from qabot.reply import Candidate, Reply
from qabot.settings import Settings
from qabot.source import Source, find_source
from qabot.terminal import counted, printable

HELP = """\
Type a question, or the number of an option.
  /why    show how the last reply was chosen
  /new    start a new conversation
  /quit   leave (or press Ctrl-D)"""
HISTORY_LINES = 1000
CANDIDATES_SHOWN = 5
_COLOURS = {"answer": "green", "clarify": "yellow", "fallback": "red"}


def chat(
    filters: FilterOption = None, bank: BankOption = None, config: ConfigOption = None
) -> None:
    """Talk to the bot. Type /why to see how a reply was chosen. Edits to the bank apply at once."""
    wanted, settings = parse_filters(filters), load_settings(config)
    talk = Chat(find_source(bank, settings), settings, wanted)
    talk.greet()
    with _history(settings.home / "chat-history"), suppress(KeyboardInterrupt):
        for line in _typed_lines():
            if line.lower() in ("/quit", "/exit"):
                return
            talk.hear(line)
    print()


class Chat:
    def __init__(self, source: Source, settings: Settings, filters: dict[str, list[str]]) -> None:
        self._source, self._settings, self._filters = source, settings, filters
        self._console = plain_console()
        self._loaded = fingerprint(source, settings)
        self._bot = Bot.load(source.path, settings=settings)
        self._conversation = Conversation()
        self._last: tuple[str, Conversation, Reply] | None = None

    def greet(self) -> None:
        entries = [entry for entry in self._bot.bank.entries if entry.enabled]
        self._say(f"{self._source.name}: {counted(len(entries), 'entry', 'entries')}", "bold")
        self._say(HELP + "\n", "dim")
        note_unknown_filters(self._filters, self._bot.bank)

    def hear(self, line: str) -> None:
        commands = {"/why": self._why, "/new": self._start_again}
        try:
            if line.startswith("/") and line[1:].isascii() and line[1:].isalpha():
                commands.get(line.lower(), lambda: self._say(HELP, "dim"))()
            else:
                self._follow_edits()
                self._reply(line)
        except QabotError as error:
            self._say(str(error), "red")
        self._console.print()

    def _reply(self, text: str) -> None:
        before = self._conversation
        reply, self._conversation = self._bot.respond(text, before, self._filters)
        self._last = (text, before, reply)
        said, *extras = reply_lines(reply)
        self._console.print("bot> ", style=f"bold {_COLOURS[reply.kind]}", end="")
        self._console.print(said, soft_wrap=True)
        for extra in extras:
            self._console.print(f"   {extra}", style="cyan", soft_wrap=True)

    def _why(self) -> None:
        if self._last is None:
            self._say("Ask something first.", "dim")
            return
        text, conversation, reply = self._last
        why = self._bot.explain(text, conversation, self._filters)
        ranked = [Candidate(one.id, one.confidence) for one in why.candidates]
        if reply.entry_id in conversation.options and ranked[:1] != list(reply.candidates[:1]):
            self._say(f"You picked `{reply.entry_id}` from the options, so nothing was matched.")
            return
        decision = (
            f"{reply.kind}, at confidence {reply.confidence:.2f} "
            f"(an answer takes {self._bot.threshold:.2f})"
        )
        facts = [("Read as", why.read_as), ("Stages", ", ".join(why.stages)), ("Reply", decision)]
        self._console.print(table((), facts))
        if shown := why.candidates[:CANDIDATES_SHOWN]:
            self._console.print()
            self._console.print(_candidates(shown))
            self._console.print()
            self._console.print(_signals(shown))

    def _start_again(self) -> None:
        self._conversation, self._last = Conversation(), None
        self._say("This is a new conversation.", "dim")

    def _follow_edits(self) -> None:
        try:
            now = fingerprint(self._source, self._settings)
            if now != self._loaded:
                self._loaded = now
                self._bot = Bot.load(self._source.path, settings=self._settings)
                self._say("The bank changed, and was loaded again.", "dim")
        except QabotError as error:
            self._say(f"{error}\nThe last good bank is still answering.", "red")

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(printable(text), style=style)


def _candidates(shown: list[Explained]) -> Table:
    rows = [
        [
            f"#{rank}",
            one.id,
            f"{one.confidence:.2f}",
            one.nearest + (f"\nDoubt: {one.doubt}" if one.doubt else ""),
        ]
        for rank, one in enumerate(shown, 1)
    ]
    return table(["", "Candidate", "Confidence", "Its nearest question"], rows, numbers=[2])


def _signals(shown: list[Explained]) -> Table:
    ranks = range(1, len(shown) + 1)
    rows = [[name, *(f"{one.signals[name]:.2f}" for one in shown)] for name in shown[0].signals]
    return table(["Signal", *(f"#{rank}" for rank in ranks)], rows, numbers=ranks)


def _typed_lines() -> Iterator[str]:
    with suppress(EOFError):
        while True:
            try:
                line = input("you> ").strip()
            except UnicodeDecodeError as error:
                raise QabotError(f"The input's text encoding is not {error.encoding}.") from None
            if not sys.stdin.isatty():
                # Nothing echoes piped input, and the transcript needs it.
                print(printable(line))
            if line:
                yield line


@contextmanager
def _history(file: Path) -> Iterator[None]:
    """Importing readline is what gives `input` its line editing. Windows has its own."""
    if sys.platform == "win32" or not sys.stdin.isatty():
        yield
        return
    import readline

    readline.set_history_length(HISTORY_LINES)
    with suppress(OSError):
        readline.read_history_file(file)
    try:
        yield
    finally:
        with suppress(OSError):
            readline.write_history_file(file)
