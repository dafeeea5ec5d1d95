from html.parser import HTMLParser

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


def test_chinese_punctuation_does_not_break_bold():
    html = to_html("**注意：**请点击**“退款”**，**不要**重复提交")
    assert html == (
        "<p><strong>注意：</strong>请点击<strong>“退款”</strong>，"
        "<strong>不要</strong>重复提交</p>\n"
    )


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_answer_can_run_a_script(answer):
    for tag, attributes in tags(to_html(answer)):
        assert tag != "script"
        assert set(attributes) <= {"href", "src", "alt", "title", "target", "rel", "class"}
        for name in {"href", "src"} & set(attributes):
            assert attributes[name].startswith("https://") or not attributes[name]
