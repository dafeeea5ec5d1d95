import pytest
from hypothesis import given
from hypothesis import strategies as st

from qabot.connectors.storage.masking import mask


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("mail jo.o'neil+shop@mail.example.co.uk.", "mail [email]."),
        ("write to josé@exämple.de please", "write to [email] please"),
        ("我的邮箱是13800138000@qq.com谢谢", "我的邮箱是[email]谢谢"),
        ("邮箱ｌｉ＠ｅｘａｍｐｌｅ．ｃｎ，收不到", "邮箱[email]，收不到"),
        ("call +44 (0)20 7946 0958 now", "call [number] now"),
        ("(415) 555-0132 or 555.0132", "[number] or [number]"),
        ("06 12 34 56 78", "[number]"),
        ("手机号138 0013 8000换了", "手机号[number]换了"),
        ("电话１３８００１３８０００", "电话[number]"),
        ("tel13800138000", "[number]"),
        ("card 4111-1111-1111-1111, thanks", "card [number], thanks"),
        ("身份证11010519491231002X丢了", "身份证[number]丢了"),
        ("ssn 078-05-1120", "ssn [number]"),
        ("passport E12345678, NI QQ 12 34 56 C", "passport [number], NI [number]"),
        ("HKID A123456", "HKID [number]"),
        ("IBAN DE89 3704 0044 0532 0130 00", "IBAN [number]"),
    ],
)
def test_personal_details_are_masked(typed, kept):
    assert mask(typed) == kept


@pytest.mark.parametrize(
    "typed",
    [
        "error 402 in version 1.10",
        "I paid £1,299.99 for 2 items",
        "ordered on 2024-03-15, due 18/03/2024 at 12:30",
        "iPhone 15 Pro 256GB",
        "@support （急）怎么退款？",
    ],
)
def test_what_a_reviewer_needs_is_kept_as_typed(typed):
    assert mask(typed) == typed


@given(st.text(), st.text("0123456789", min_size=7, max_size=19), st.text())
def test_no_long_number_survives_whatever_surrounds_it(before, number, after):
    assert number not in mask(before + number + after)


def test_what_a_database_cannot_hold_is_dropped():
    assert mask("a\0b\ud800c") == "abc"
