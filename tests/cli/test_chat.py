import os
import sys
from contextlib import contextmanager

import pexpect

from qabot.cli.chat import Chat
from qabot.settings import Settings
from qabot.source import find_source

UP, LEFT = "\x1b[A", "\x1b[D"


def test_an_option_is_picked_by_number_until_a_new_conversation(cli, bank):
    picked, forgotten = (
        cli("chat", input=f"refund timing\n{between}\n1\n").stdout for between in ("", "/new")
    )
    assert "Then [bold]smile[/red] :smile: \\u001b[2J" in picked
    assert "1. It has been longer than that" in picked
    assert "bot> Let me get a colleague." in picked
    assert "colleague" not in forgotten


def test_one_entry_is_counted_in_the_singular(cli, tmp_path):
    (tmp_path / "one.yml").write_text("- {question: When do you open?, answer: At nine.}")
    assert cli("chat --bank one.yml", input="").stdout.startswith("one: 1 entry\n")


def test_why_shows_stages_candidates_and_signals(cli, bank):
    shown = cli("chat", input="/why\nI have lost my [/password]\n/why\n/quit\nrefund\n").stdout
    assert "Ask something first." in shown
    why = shown.rpartition("/why")[2]
    for wanted in ("Stages", "poly-encoder", "confidence", "password", "I forgot my password"):
        assert wanted in why
    assert "Five days" not in shown


def test_why_knows_when_an_option_was_picked(cli, bank):
    assert "You picked `late`" in cli("chat", input="refund timing\n1\n/why\n").stdout


def test_a_refused_message_does_not_end_the_chat(cli, bank):
    shown = cli("chat", input="x" * 10_001 + "\ncannot log in\n").stdout
    assert "10,000" in shown
    assert "sign-in page" in shown


def test_edits_apply_at_once_and_a_broken_one_leaves_the_last_good_bank(bank, tmp_path, capsys):
    copy, text = tmp_path / "faq.yml", bank.read_text()
    copy.write_text(text)
    chat = Chat(find_source(copy, Settings()), Settings(), {})
    for saved in (text.replace("Use the link", "Press the button"), text + "  anwser: x\n"):
        copy.write_text(saved)
        chat.hear("cannot log in")
        shown = " ".join(capsys.readouterr().out.split())
        assert "Press the button" in shown
    assert "`anwser`" in shown


@contextmanager
def chat_in_a_terminal(folder):
    options = {"cwd": folder, "env": {**os.environ, "TERM": "xterm"}, "timeout": 120}
    with pexpect.spawn(sys.executable, ["-m", "qabot", "chat"], **options) as terminal:
        terminal.expect("you> ")
        yield terminal
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 0


def test_in_a_terminal_lines_can_be_edited_and_are_remembered(bank, tmp_path):
    with chat_in_a_terminal(tmp_path) as terminal:
        terminal.sendline(f"cannot login{LEFT * 2} ")
        terminal.expect("sign-in page.*you> ")
        terminal.sendeof()
    with chat_in_a_terminal(tmp_path) as terminal:
        terminal.send(UP)
        terminal.expect("cannot log in")
        terminal.sendline()
        terminal.expect("sign-in page.*you> ")
        terminal.sendline("/quit")
