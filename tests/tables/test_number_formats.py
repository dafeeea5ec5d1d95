from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qabot.tables.number_formats import BUILT_IN, show


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (5.0, "", "5"),
        (0.1 + 0.2, "", "0.3"),
        (-0.00001, "General", "-0.00001"),
        (12.5, "@", "12.5"),
        (2.675, "0.00", "2.68"),
        (0.5, "#.##", ".5"),
        (0.125, "0.0%", "12.5%"),
        (-1234.5, "#,##0.00;[Red](#,##0.00)", "(1,234.50)"),
        (-3, '"$"0', "-$3"),
        (0, '0;-0;"free"', "free"),
        (12.5, "#,##0.00\\ [$€-407]", "12.50 €"),
        (9.9, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "$9.90"),
        (7, '0" days"', "7 days"),
        (12_000, '0,"k"', "12k"),
        (13800138000, "000\\-0000\\-0000", "138-0013-8000"),
        (2025550123, "[<=9999999]###\\-####;\\(###\\)\\ ###\\-####", "(202) 555-0123"),
        (12345, "0.00E+00", "1.23E+04"),
        (1.5, "# ?/?", "1 1/2"),
        (date(2024, 3, 5), BUILT_IN[14], "2024-03-05"),
        (date(2024, 3, 5), "dd/mm/yy", "05/03/24"),
        (date(2024, 3, 5), "[$-F800]dddd\\,\\ mmm\\ d", "Tuesday, Mar 5"),
        (date(2024, 3, 5), 'yyyy"年"m"月"d"日" aaaa;@', "2024年3月5日 星期二"),
        (datetime(2024, 3, 5, 13, 7), "m/d h:mm AM/PM", "3/5 1:07 PM"),
        (time(8, 59, 59, 999_000), "hh:mm", "09:00"),
        (timedelta(hours=30, minutes=5), "[h]:mm", "30:05"),
    ],
)
def test_a_value_is_shown_as_excel_shows_it(value, code, shown):
    assert show(value, code) == shown


@given(
    st.floats(allow_nan=False, allow_infinity=False) | st.dates() | st.times() | st.datetimes(),
    st.text('0#?.,%;"\\[]$E+-/ymdhs@_*<= ', max_size=12),
)
def test_any_format_gives_text(value, code):
    assert isinstance(show(value, code), str)
