from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qabot.connectors.web.markdown import to_html

PIECES = [
    *"<>[]()!\"'`*\n \\",
    *["<script>", "<img src=x onerror=alert(1)>", "[a](", "![a](", "onclick=", "&#106;", "&quot;"],
    *["javascript:alert(1)", "JaVa\tScript:x", "data:text/html,x", "https://example.com/", "]: "],
]


def tags(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def test_formatting_and_line_breaks_are_kept():
    html = to_html("**Call** us\non [this line](tel:+15550132)\n\n1. now")
    assert [tag for tag, _ in tags(html)] == ["p", "strong", "br", "a", "ol", "li"]
    assert 'href="tel:+15550132" target="_blank"' in html


@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        ("**注意：**请点击**“退款”**，**不要**重复", "<注意：>请点击<“退款”>，<不要>重复"),
        ("价格：**¥99**，最高**减50%**。", "价格：<¥99>，最高<减50%>。"),
        ("单价*（1+税率）*数量", "单价*（1+税率）*数量"),
    ],
)
def test_stars_beside_chinese_punctuation_are_read_as_meant(answer, shown):
    html = to_html(answer).replace("<strong>", "<").replace("</strong>", ">")
    assert html == f"<p>{shown}</p>\n"


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_answer_can_run_a_script(answer):
    for tag, attributes in tags(to_html(answer)):
        assert tag != "script"
        assert set(attributes) <= {"href", "src", "alt", "title", "target", "rel", "class"}
        for name in {"href", "src"} & set(attributes):
            assert attributes[name].startswith("https://") or not attributes[name]
