import json
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from qabot.terminal import counted, json_line, printable

any_text = st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from("\x1b\x9b\r\u2028\\"))


def test_escapes_are_spelt_out_and_writing_is_left_alone():
    assert printable("\x1b[2J退款\r\n\t[b]é\u202e\udcff") == "\\u001b[2J退款\n\t[b]é\\u202e\\udcff"


@given(any_text)
def test_no_control_character_gets_through(text):
    assert {c for c in printable(text) if unicodedata.category(c) == "Cc"} <= {"\n", "\t"}


@given(any_text)
def test_json_stays_on_one_line_and_keeps_its_meaning(text):
    [line] = json_line({"text": text}).splitlines()
    assert json.loads(line) == {"text": text}


def test_a_count_agrees_with_its_noun():
    said = [counted(number, "entry", "entries") for number in (0, 1, 2000)]
    assert (said, counted(2, "hint")) == (["0 entries", "1 entry", "2,000 entries"], "2 hints")
