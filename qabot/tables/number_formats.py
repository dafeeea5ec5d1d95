"""Numbers and dates as Excel shows them: 0.15 formatted as `0%` is the answer "15%"."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

# Formats that a workbook names by number alone. Excel shows 14 and 22 in the order of the
# reader's country, so here they are in the one order that cannot be misread.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    **dict.fromkeys((5, 6, 42), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8, 44), "$#,##0.00;($#,##0.00)"),
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    **dict.fromkeys((27, 36, 50, 52, 57), "yyyy年m月"),
    **dict.fromkeys((28, 29, 51, 53, 54, 58), "m月d日"),
    30: "m-d-yy",
    31: "yyyy年m月d日",
    32: "h时mm分",
    33: "h时mm分ss秒",
    **dict.fromkeys((37, 38, 41), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43), "#,##0.00;(#,##0.00)"),
    45: "mm:ss",
    46: "[h]:mm:ss",
}
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|上午/下午|e[+-]0+|y+|m+|d+|h+|s+|a{3,}|.',
    re.IGNORECASE,
)
_CONDITION = re.compile(r"\[([<>=]+)(-?\d+(?:\.\d+)?)\]")
_DIGITS = ("0", "#", "?")
_DAY_ZERO = datetime(1899, 12, 30)
_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
# Wide enough for any float, and rounding halves as Excel does.
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def show(value: float | date | time | timedelta, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, _sections(code)).strip() if code else _general(value)
    if isinstance(value, timedelta):
        moment, plain = _DAY_ZERO + value, "[h]:mm:ss"
    elif isinstance(value, time):
        moment, plain = datetime.combine(_DAY_ZERO, value), "h:mm:ss"
    elif isinstance(value, datetime):
        moment, plain = value, BUILT_IN[22]
    else:
        moment, plain = datetime.combine(value, time()), BUILT_IN[14]
    # A time is stored as a fraction of a day, so 9:00 may arrive as 8:59:59.999.
    return _moment(moment + timedelta(seconds=0.4), _sections(code or plain)[0]).strip()


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    """The tokens for positive numbers, then for negative ones and zero if they differ."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):  # A currency sign and its locale, as in [$€-407].
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":  # Colours and padding.
        return ""
    return token.strip('"') if token[0] == '"' else token.removeprefix("\\")


def _general(value: float) -> str:
    return f"{value:.15g}" if abs(value) >= 1e21 else f"{Decimal(f'{value:.15g}'):f}"


def _number(value: float, sections: list[list[str]]) -> str:
    tokens, sign = sections[0], "-" * (value < 0)
    if any(map(_CONDITION.fullmatch, tokens)):
        tokens = next((section for section in sections if _applies(section, value)), ["General"])
    elif value < 0 and sections[1:]:
        tokens, sign = sections[1], ""
    elif value == 0 and sections[2:]:
        tokens = sections[2]
    value = abs(value) * 100 ** tokens.count("%")
    places = [at for at, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        plain = _general(value)
        return sign + "".join(
            plain if t.lower() in ("general", "@") else _literal(t) for t in tokens
        )
    first = places[0] - (tokens[places[0] - 1] == "." and places[0] > 0)
    before, mask, after = tokens[:first], tokens[first : places[-1] + 1], tokens[places[-1] + 1 :]
    while after[:1] == [","]:
        value, after = value / 1000, after[1:]
    if after and after[0][:2].lower() in ("e+", "e-"):
        digits, after = f"{value:.{max(len(mask) - 2, 0)}E}", after[1:]
    elif "/" in mask and "?" in mask:
        digits = _fraction(value, 10 ** mask[::-1].index("/") - 1)
    else:
        digits = _digits(value, mask)
    return sign + "".join([*map(_literal, before), digits, *map(_literal, after)])


def _applies(section: list[str], value: float) -> bool:
    """Whether the value meets the section's condition, as in `[<=9999999]`."""
    for condition in filter(None, map(_CONDITION.fullmatch, section)):
        limit = float(condition[2])
        return ("<" if value < limit else ">" if value > limit else "=") in condition[1]
    return True


def _fraction(value: float, largest_denominator: int) -> str:
    whole, part = divmod(Fraction(value).limit_denominator(largest_denominator), 1)
    return " ".join(str(number) for number in (whole, part) if number) or "0"


def _digits(value: float, mask: list[str]) -> str:
    point = mask.index(".") if "." in mask else len(mask)
    whole_mask, decimals = mask[:point], [token for token in mask[point:] if token in _DIGITS]
    rounded = _ROUNDING.quantize(Decimal(f"{value:.15g}"), Decimal(10) ** -len(decimals))
    whole, _, part = f"{rounded:f}".partition(".")
    part = part.rstrip("0").ljust(decimals.count("0"), "0")
    whole = whole.lstrip("0").rjust(whole_mask.count("0"), "0")
    if "," in whole_mask:
        whole = f"{int(whole):,}" if whole else ""
    else:  # Filled from the right, around the dashes of a telephone number.
        left, filled = list(whole), []
        for token in reversed(whole_mask):
            filled.append((left.pop() if left else "") if token in _DIGITS else _literal(token))
        whole = "".join(left + filled[::-1])
    return f"{whole}.{part}" if part else whole


def _moment(moment: datetime, tokens: list[str]) -> str:
    codes = [token.lower() for token in tokens]
    afternoon = moment.hour >= 12
    hour = (moment.hour % 12 or 12) if {"am/pm", "上午/下午"} & set(codes) else moment.hour
    month = _MONTHS.split()[moment.month - 1]
    weekday = _WEEKDAYS.split()[moment.weekday()]
    weekday_in_chinese = "一二三四五六日"[moment.weekday()]
    elapsed = int((moment - _DAY_ZERO).total_seconds())
    words = {
        "yy": f"{moment.year % 100:02}",
        "yyyy": str(moment.year),
        "mmm": month[:3],
        "mmmm": month,
        "mmmmm": month[0],
        "ddd": weekday[:3],
        "dddd": weekday,
        "aaa": weekday_in_chinese,
        "aaaa": f"星期{weekday_in_chinese}",
        "am/pm": "PM" if afternoon else "AM",
        "上午/下午": "下午" if afternoon else "上午",
        "[h]": str(elapsed // 3600),
        "[hh]": f"{elapsed // 3600:02}",
        "[m]": str(elapsed // 60),
        "[mm]": f"{elapsed // 60:02}",
        "[s]": str(elapsed),
    }
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    units = [
        code.lstrip("[")[:1] if re.fullmatch(r"\[?[ymdhs]+\]?", code) else "" for code in codes
    ]
    shown = []
    for at, (token, code) in enumerate(zip(tokens, codes, strict=True)):
        if code in words:
            shown.append(words[code])
        elif code[0] in numbers:
            # `m` means minutes beside hours or seconds, and the month elsewhere.
            timed = "".join(units[:at]).endswith("h") or "".join(units[at + 1 :]).startswith("s")
            number = moment.minute if code[0] == "m" and timed else numbers[code[0]]
            shown.append(f"{number:0{len(code)}}")
        else:
            shown.append(_literal(token))
    return "".join(shown)
