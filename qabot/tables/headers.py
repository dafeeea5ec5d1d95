"""Which column holds what."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from qabot.errors import FileError, Place, Problem, QabotError
from qabot.tables.table import Table, column_letter, header_key
from qabot.text.normalise import normalise

# Matched against a header's letters alone, in lower case and simplified script.
_ROLES = {
    "question": r"(faq|customer|user|main|standard|primary|the|english|chinese)?"
    r"(questions?|quer(y|ies))(text|en|zh|cn)?|q|faqs?|utterances?"
    r"|(标准|常见|用户|客户|主|测试|中文|英文)?(问题?|问法|问句|提问)(描述|内容|标题|名称)?",
    "similar": r"(alt|alternat(e|ive)|similar|other|more|extra|additional)(questions?|phrasings?)"
    r"|alts?|alternat(e|ive)s?|similar|(question)?(variants?|variations?)|paraphrases?|phrasings?"
    r"|examples?|trainingphrases?|(相似|扩展|类似|同义|其他|其它)(问题?|问法|问句|说法)(列表)?",
    "answer": r"(faq|bot|standard|the)?(answers?|responses?|reply|replies)(text)?|a|solution"
    r"|(标准|参考|默认|机器人|文本)?(答案?|回答|回复|回覆|答复|答覆|解答)(内容)?|解决方案",
    "id": r"(faq|qna|q|entry|question|answer|expected|知识|问题)?id|intent|(问题|知识)?编号|意图",
    "not_questions": r"notquestions?|反例",
    "follow_ups": r"followups?|prompts|追问|后续问题",
    "metadata": r"metadata|元数据|categor(y|ies)|topic|section|tags?|region|country|product"
    r"|language|(问题|知识|所属|[一二三]级)?(分类|类别|类目)|标签|地区|产品",
    "context_only": r"(is)?contextonly",
    "handoff": r"handoff|(是否)?转人工",
    "enabled": r"enabled|active|(是否)?启用",
    "image": r"image(url)?|图片",
    "links": r"links?|url|链接",
    "synonyms": r"synonyms|同义词",
    "out_of_scope": r"outofscope",
    # AWS QnABot's.
    "markdown": r"markdown",
    "button_label": r"displaytext",
    "button_value": r"buttonvalue",
    "ignore": r"no|nr|num|number|row|index|unnamed|序号",
}
# Further names in a table of labelled questions, for a role that nothing else plays.
_LABELLED_ROLES = {
    "question": ("text", "sentence", "message"),
    "id": ("label", "expected", "entry", "category", "标签", "标准问", "标准问题", "期望答案"),
}
_PATTERNS = {role: re.compile(pattern) for role, pattern in _ROLES.items()}
_ANSWER = r"(?:answer|答案|回答|回复)"
_LANGUAGE_NAMES = {
    **dict.fromkeys(("english", "英文", "英语"), "en"),
    **dict.fromkeys(("chinese", "中文", "汉语"), "zh"),
}
_NAMED = "|".join(_LANGUAGE_NAMES)
_REGION = r"(?:[-_][a-z0-9]{2,8})*"
# Only a colon makes a language of any short word: `Answer ID` and `Answer (old)` name none.
_TRANSLATION = re.compile(
    rf"{_ANSWER}: ?([a-z]{{2,3}}{_REGION})|({_NAMED})[ _]?{_ANSWER}"
    rf"|{_ANSWER}[ :_(（-]+(?!(?:id|no|nr|by|at|to|on|ok)\b)({_NAMED}|[a-z]{{2}}{_REGION})[)）]?",
    re.IGNORECASE,
)
_OWN_METADATA = re.compile(r"metadata ?[:.] ?(.+)", re.IGNORECASE)
_SENTENCE = re.compile(r"[.?!。？！]|\S+ \S+ \S+ \S")

Names = Mapping[str, str | Sequence[str]]


class UnclearColumns(FileError):
    """The table may be fine, but nothing says which columns to read."""


@dataclass
class Layout:
    """The columns that play each role. Rows from `start` on are data."""

    start: int
    header: list[str]
    roles: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    # What was taken for granted, which the user should hear about.
    doubt: Problem | None = None

    def language(self, column: int) -> str:
        found = _TRANSLATION.fullmatch(self.header[column])
        name = "".join(found.groups("")) if found else ""
        return _LANGUAGE_NAMES.get(name.lower(), name)

    def metadata_key(self, column: int) -> str:
        """Empty for a column whose cells name their own keys."""
        name = self.header[column] or column_letter(column)
        if own := _OWN_METADATA.fullmatch(name):
            return own[1]
        return "" if header_key(name) in ("metadata", "元数据") else name.lower()


def role_of(cell: str) -> str:
    if _OWN_METADATA.fullmatch(cell):
        return "metadata"
    if _TRANSLATION.fullmatch(cell):
        return "answer"
    if cell.strip() == "#":
        return "ignore"
    # A header may be in two languages, as in "问题 / Question".
    for part in (cell, *re.split(r"/|(?<=[^\x00-\x7f]) (?=[a-zA-Z])", cell[:60])):
        key = header_key(part)
        for role, pattern in _PATTERNS.items():
            if pattern.fullmatch(key):
                return role
    return ""


def find_layout(table: Table, names: Names, *, labelled: bool = False) -> Layout:
    """Find the questions and their answers, by the user's `names` first and then by our own.

    In a table of `labelled` questions, ids may stand in for the answers.
    """
    partners = ("id", "answer") if labelled else ("answer",)
    named = _by_name(names)
    top = table.top()
    for row in top:
        layout = _with_header(table, row, named)
        if labelled:
            _add_label_roles(layout)
        asks = layout.roles["question"] or layout.roles["similar"]
        if (
            asks
            and any(layout.roles[role] for role in partners)
            and (_is_header(layout, named) or not named)
        ):
            return _doubting_names(table, _with_one_answer(table, layout), named)
    lettered = _with_header(table, None, named)
    if lettered.roles["question"] and any(lettered.roles[role] for role in partners):
        return _doubting_first_row(table, lettered, top[0])
    return _two_columns(table, top, named, partners[0])


def _by_name(names: Names) -> dict[str, str]:
    for role in names.keys() - _ROLES.keys():
        raise QabotError(f"A column cannot be `{role}`. Choose from: {', '.join(_ROLES)}.")
    return {
        normalise(name): role
        for role, some in names.items()
        for name in ([some] if isinstance(some, str) else some)
    }


def _with_header(table: Table, row: int | None, named: dict[str, str]) -> Layout:
    header = [""] * len(table.columns) if row is None else table.row(row)
    layout = Layout(0 if row is None else row + 1, header)
    cells = [normalise(cell[:200]) for cell in header]
    letters = {name: role for name, role in named.items() if name not in cells}
    chosen = [
        named.get(cell) or letters.get(column_letter(column).lower(), "")
        for column, cell in enumerate(cells)
    ]
    role = ""
    for column, cell in enumerate(header):
        if chosen[column]:
            role = chosen[column]
        elif cell:
            role = role_of(cell)
            if role in ("question", "answer", "id") and role in chosen:
                role = ""
        elif role != "similar":  # One header may stand over several columns of phrasings.
            role = ""
        layout.roles[role].append(column)
    return layout


def _add_label_roles(layout: Layout) -> None:
    keys = [header_key(cell) for cell in layout.header]
    for role, names in _LABELLED_ROLES.items():
        for column in (at for at, key in enumerate(keys) if key in names):
            # `标准问` is the label only beside another column of questions.
            if not layout.roles[role] and layout.roles["question"] != [column]:
                layout.roles[role] = [column]
    layout.roles["question"] = [
        at for at in layout.roles["question"] if at not in layout.roles["id"]
    ]


def _is_header(layout: Layout, named: dict[str, str]) -> bool:
    """Columns named by letter have their roles in any row, so a header must show itself."""
    return any(cell and (role_of(cell) or normalise(cell) in named) for cell in layout.header)


def _with_one_answer(table: Table, layout: Layout) -> Layout:
    answers = layout.roles["answer"]
    main = [column for column in answers if not layout.language(column)] or answers[:1]
    if main[1:]:
        cause = "More than one column could be the answer; a translation is headed as `answer:zh`."
        raise _unclear(table, layout.start - 1, cause)
    layout.roles["answer"] = main
    layout.roles["translations"] = [column for column in answers if column not in main]
    for role in ("id", "markdown"):
        layout.roles[""] += layout.roles[role][1:]
        del layout.roles[role][1:]
    return layout


def _two_columns(table: Table, top: list[int], named: dict[str, str], partner: str) -> Layout:
    used = [at for at, column in enumerate(table.columns) if any(column)]
    widest = max(top, key=lambda row: sum(map(bool, table.row(row))))
    cause = f"It is not clear which columns hold the question and the {partner}."
    unclear = _unclear(table, widest, cause, partner)
    if len(used) != 2 or "".join(table.columns[used[0]][widest + 1 :]).isdigit():
        raise unclear
    first, second = used
    layout = _with_header(table, widest, named)
    roles = {column: role for role, some in layout.roles.items() for column in some if role}
    if roles.keys() == {first, second}:
        raise unclear
    if {"question", partner} & set(roles.values()):
        if roles.get(first) == partner or roles.get(second) == "question":
            first, second = second, first
        cause = f"`{layout.header[first]}` was read as the questions"
        cause += f" and `{layout.header[second]}` as each one's {partner}."
        doubt = Problem(table.place(widest), cause, _naming_fix(first, second, partner))
        layout = Layout(layout.start, layout.header, doubt=doubt)
    elif _is_prose(table, first, second):
        cause = "This is not a table: it has no header, and not every line has two cells."
        fix = "Make it a spreadsheet. Or start its lines with `Q:` and `A:`, for `qabot import`."
        raise UnclearColumns([Problem(Place(table.file), cause, fix)])
    else:
        asks = [sum(cell.endswith(("?", "？")) for cell in table.columns[at]) for at in used]
        if asks[1] > max(2 * asks[0], len(table.lines) / 2):
            first, second = second, first
        layout = _doubting_first_row(table, Layout(0, [""] * len(table.columns)), widest)
    layout.roles |= {"question": [first], partner: [second]}
    return layout


def _is_prose(table: Table, first: int, second: int) -> bool:
    """Sentences have commas too, but not one on every line."""
    filled = [sum(map(bool, table.columns[column])) for column in (first, second)]
    share = 1 if table.file.lower().endswith(".txt") else 0.5
    return table.delimiter in (",", ";") and filled[1] < share * filled[0]


def _doubting_names(table: Table, layout: Layout, named: dict[str, str]) -> Layout:
    """One setting serves every table, so a name that this one lacks is not an error."""
    known = {*map(normalise, layout.header)}
    known |= {column_letter(column).lower() for column in range(len(layout.header))}
    met = {role for name, role in named.items() if name in known}
    for name, role in named.items():
        if role in ("question", "answer") and role not in met:
            cause = f"No column is called `{name}`, so the {role} was found by its own header."
            layout.doubt = Problem(table.place(layout.start - 1), cause)
    return layout


def _doubting_first_row(table: Table, layout: Layout, row: int) -> Layout:
    cells = [cell for cell in table.row(row) if cell]
    if not any(_SENTENCE.search(cell) or len(cell.encode()) > 24 for cell in cells):
        cause = f"No header was recognised, so this row ({', '.join(cells)}) was read as data."
        fix = "If it is the header, call the columns `question` and `answer`."
        layout.doubt = Problem(table.place(row), cause, fix)
    return layout


def _unclear(table: Table, row: int, cause: str, partner: str = "answer") -> UnclearColumns:
    found = [f"{column_letter(at)} {cell[:30]!r}" for at, cell in enumerate(table.row(row)) if cell]
    cause += f" Found: {', '.join(found[:20])}."
    return UnclearColumns([Problem(table.place(row), cause, _naming_fix(0, 1, partner))])


def _naming_fix(question: int, other: int, partner: str) -> str:
    first, second = column_letter(question), column_letter(other)
    option = f" or `qabot import --column question={first} --column answer={second}`"
    return (
        f"Head them `question` and `{partner}`, or name them, by header or letter, with"
        f" `columns: {{question: {first}, {partner}: {second}}}` in config.yml"
        f"{option if partner == 'answer' else ''}."
    )
