import io
import sys

import pytest

from qabot import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def drawn(monkeypatch, stream, work):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", stream)
    work()
    return stream.getvalue()


@pytest.mark.parametrize(
    ("stream", "quiet", "shown"),
    [(Terminal, 0, True), (Terminal, 60, False), (io.StringIO, 0, False)],
)
def test_a_bar_needs_a_terminal_and_long_work(monkeypatch, stream, quiet, shown):
    monkeypatch.setattr(progress, "QUIET_SECONDS", quiet)
    seen = []
    screen = drawn(monkeypatch, stream(), lambda: seen.extend(progress.track(range(5), "[/b]ank")))
    assert seen == [0, 1, 2, 3, 4]
    assert ("[/b]ank" in screen and "5/5" in screen) if shown else screen == ""


def test_a_loop_inside_a_drawn_one_loses_nothing(monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    seen = []

    def work():
        for outer in progress.track("ab", "outer"):
            seen.extend(outer + inner for inner in progress.track(iter("xyz"), outer * 5))

    assert "bbbbb" not in drawn(monkeypatch, Terminal(), work)
    assert seen == ["ax", "ay", "az", "bx", "by", "bz"]
