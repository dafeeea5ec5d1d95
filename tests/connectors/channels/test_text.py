"""Reading Markdown, writing it again, and cutting it to size."""

import pytest
import regex
from hypothesis import example, given
from hypothesis import strategies as st

from qabot.connectors.channels.text.dialects import markdown, markdown_with_entities
from qabot.connectors.channels.text.fitting import shorten, split, utf8_length, utf16_length
from qabot.connectors.channels.text.spans import Span, plain, read_markdown, spelt_out

from .peers.peer import as_rendered

BOLD = frozenset({"bold"})
FAMILY = "👨‍👩‍👧"
PIECES = ["word", " ", "\n", "\n\n", "。", "退款", FAMILY, "🇬🇧", "é", *"*_`<>[](){}%#-&;!\\~=|+"]
texts = st.lists(st.sampled_from(PIECES), max_size=60).map("".join)
styled = st.builds(Span, texts, st.frozensets(st.sampled_from(["bold", "code", "italic"])))


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("# Title\nOne\ntwo\n\nThree", "Title\n\nOne\ntwo\n\nThree"),
        ("Do:\n- a\n- b\n  1. c\n  2. d\n\nEnd", "Do:\n\n• a\n• b\n   1. c\n   2. d\n\nEnd"),
        ("2 * 3 * 4, first_last@example.com", "2 * 3 * 4, first_last@example.com"),
        ("<b>raw</b> &amp; \\*kept\\*", "<b>raw</b> & *kept*"),
        ("```\na < b\n```", "a < b"),
        ("点击[设置](右上角)", "点击[设置](右上角)"),
        ("Sign in.\n\n[Note]: required", "Sign in.\n\n[Note]: required"),
        ("价格：**¥99**，最高**减50%**。", "价格：¥99，最高减50%。"),
        ("30.", "30."),
        ("---", "---"),
    ],
)
def test_markdown_reads_as_a_person_would(source, shown):
    assert plain(read_markdown(source)) == shown


def test_bold_works_against_chinese_punctuation():
    spans = read_markdown("**注意：**请点击**“退款”**按钮。**谢谢**")
    assert [span.text for span in spans if span.styles] == ["注意：", "“退款”", "谢谢"]
    assert as_rendered(markdown(spans)) == "注意：请点击“退款”按钮。谢谢"


def test_only_web_mail_and_phone_links_stay_links():
    spans = read_markdown(
        "[a](https://x.example/a_(b)) [b](mention://user/1/b) <mailto:c@x.example>"
    )
    assert [span.url for span in spans if span.url] == [
        "https://x.example/a_%28b%29",
        "mailto:c@x.example",
    ]
    assert plain(spelt_out(spans[:1])) == "a ( https://x.example/a_%28b%29 )"


def test_a_link_with_styles_in_it_is_spelt_out_once():
    spans = spelt_out(read_markdown("[the **new** form](https://x.example/f)"))
    assert markdown(spans) == "the **new** form ( https://x.example/f )"


@pytest.mark.parametrize("write", [markdown, markdown_with_entities])
@given(text=texts)
def test_text_stays_text_in_markdown(write, text):
    written = write([Span(text)])
    assert squeezed(as_rendered(written)) == squeezed(text)


@given(spans=st.lists(styled, max_size=4))
@example(spans=read_markdown("`{`% raw %} `{{ a }}`"))
def test_no_template_tag_forms_within_or_between_spans(spans):
    assert not regex.search(r"\{[{%]", markdown(spans))


@pytest.mark.parametrize(
    ("write", "length"), [(plain, utf16_length), (plain, utf8_length), (markdown, utf16_length)]
)
@given(spans=st.lists(styled, max_size=4), limit=st.integers(40, 120))
def test_pieces_fit_lose_nothing_and_break_no_character(write, length, spans, limit):
    pieces = list(split(spans, limit, write, length))
    assert all(0 < length(write(piece)) <= limit for piece in pieces)
    cut = [c for piece in pieces for c in regex.findall(r"\X", plain(piece)) if c.strip()]
    assert cut == [c for c in regex.findall(r"\X", plain(spans)) if c.strip()]


def test_a_cut_falls_after_a_sentence_and_bold_carries_over_it():
    pieces = split([Span("One two three. Four five six seven", BOLD)], 28, markdown)
    assert [markdown(piece) for piece in pieces] == [
        "**One two three.**",
        "**Four five six seven**",
    ]


def test_a_character_or_link_longer_than_the_limit_is_still_delivered():
    tower, url = "a" + "\u0301" * 99, "https://x.example/" + "a" * 99
    assert "".join(map(plain, split([Span(tower)], 40))) == tower
    assert url in "".join(map(markdown, split([Span("here", url=url)], 40, markdown)))


def test_shortening_keeps_whole_characters():
    assert shorten(FAMILY * 3, 20) == FAMILY * 2 + "…"
    assert shorten("short", 5) == "short"
