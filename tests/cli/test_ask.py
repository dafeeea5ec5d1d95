import json
import subprocess
import sys

import pytest

from qabot.bot import MAX_TEXT

pytestmark = pytest.mark.usefixtures("bank")


def replies(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_answer_is_shown_as_written_with_its_links_and_options(cli):
    assert cli("ask How long does a refund take?").stdout.splitlines() == [
        "Five days.",
        "Then [bold]smile[/red] :smile: \\u001b[2J",
        "  Policy: https://example.com/refunds",
        "  1. It has been longer than that",
    ]


def test_json_is_the_whole_reply(cli):
    [reply] = replies(cli("ask --json", "refund timing"))
    assert (reply["kind"], reply["entry_id"]) == ("answer", "refund")
    assert reply["text"].endswith("\x1b[2J")
    assert reply["candidates"][0] == {"id": "refund", "confidence": reply["confidence"]}


def test_a_filter_chooses_between_entries(cli):
    assert cli("ask --filter region=us shipping price").stdout == "Five dollars.\n"
    assert cli("ask -f region=eu -f region=asia shipping price").stdout == "Four euros.\n"
    refused = cli("ask --filter region shipping price")
    assert refused.exit_code == 1
    assert "region=eu" in refused.stderr


def test_every_line_in_gets_one_line_out(cli):
    lines = [b"\xef\xbb\xbfrefund timing", b"", b"x" * (MAX_TEXT + 1), b"\xff", b"cannot log in"]
    result = cli("ask --json -", input=b"\r\n".join(lines))
    kinds = [reply.get("kind", "error") for reply in replies(result)]
    assert kinds == ["answer", "fallback", "error", "error", "answer"]
    assert result.exit_code == 1
    assert "stdin:4: The line's text encoding" in result.stderr
    assert len(cli("ask -", input=b"\n".join(lines)).stdout.splitlines()) == len(lines)


def test_lines_are_a_conversation_only_with_a_session(cli):
    lines = "refund timing\n1\n"
    assert replies(cli("ask --json - --session s", input=lines))[1]["entry_id"] == "late"
    assert replies(cli("ask --json -", input=lines))[1]["entry_id"] is None


def test_a_reply_comes_in_utf8_before_the_input_ends(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "latin-1")
    command = [sys.executable, "-m", "qabot", "ask", "--json", "-"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, bufsize=0, **pipes) as process:
        process.stdin.write(b"cannot log in\n")
        assert json.loads(process.stdout.readline())["entry_id"] == "password"
        process.stdin.write("啊啊啊\n".encode())
        assert "抱歉" in json.loads(process.stdout.readline())["text"]
    assert process.returncode == 0
