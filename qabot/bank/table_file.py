"""A bank in a spreadsheet: ours, a support team's own, or one from QnA Maker or QnABot."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path

from qabot.bank import cells
from qabot.bank.drafts import Draft
from qabot.bank.html_answers import as_markdown
from qabot.bank.model import Entry
from qabot.bank.table_details import Details
from qabot.bank.values import BadValue, is_safe_url, read_synonyms
from qabot.errors import Place, Problem
from qabot.settings import Settings
from qabot.tables.headers import Layout, UnclearColumns, find_layout, role_of
from qabot.tables.table import Table, column_letter, header_key, read_tables

# Questions that share no more than this are not phrasings of one question.
_YES_OR_NO = re.compile(r"(yes|no|[不没]?(是的?|可以|能|支持|需要|有)|否)\W?", re.IGNORECASE)
_TYPED_BREAK = re.compile(r"(?<!\b[A-Z]:)(?:\\r)?\\n")
_SURELY_TYPED_BREAK = re.compile(r"\\n\\n|[.!?。！？] ?\\n")


def read_table_file(
    path: Path, settings: Settings, draft: Draft, *, among_others: bool = False
) -> None:
    """An unclear sheet is left out if another is clear, or if it holds labelled questions."""
    tables, left_out = read_tables(path, settings.encoding, role_of)
    draft.warnings += left_out
    tables = [table for table in tables if table.top()]
    unclear: list[Problem] = []
    clear = []
    for table in tables:
        try:
            clear.append((table, find_layout(table, settings.columns)))
        except UnclearColumns as error:
            unclear += error.problems
    some_headed = not settings.columns and any(any(layout.header) for _, layout in clear)
    for table, layout in clear:
        if some_headed and _holds_notes(table, layout):
            fix = "If it holds questions, head its columns `question` and `answer`."
            unclear.append(Problem(Place(table.file), "Unlike others, it has no header.", fix))
        else:
            _Sheet(table, layout, draft).read()
    if unclear and len(unclear) == len(tables):
        if not (among_others and all(map(_holds_cases, tables))):
            raise UnclearColumns(unclear)
        draft.warn(Place(str(path)), "This file was left out, as it has ids but no answers.")
        return
    for problem in unclear:
        draft.warn(problem.place, f"This sheet was left out. {problem.cause}", problem.fix)


@dataclass(slots=True)
class _Rows:
    """The rows that make up one entry."""

    first: int
    id: str
    answer: str
    questions: list[str]
    details: list[tuple[str, ...]]


class _Sheet:
    def __init__(self, table: Table, layout: Layout, draft: Draft) -> None:
        self._table, self._layout, self._draft = table, layout, draft
        self._roles = layout.roles
        self._details = Details(layout, draft)
        headers = set(map(header_key, layout.header))
        self._our_own = {"questions", "notquestions"} <= headers
        self._from_qna_maker = "qnaid" in headers or {"source", "metadata"} <= headers

    def read(self) -> None:
        if self._layout.doubt:
            self._draft.warnings.append(self._layout.doubt)
        if self._roles["button_value"]:
            self._draft.free_buttons.add(self._table.file)
        entries = filter(None, map(self._entry, self._group_rows(self._report_unread())))
        self._draft.add(list(entries), self._table.name)
        for row, cell in self._filled(self._roles["synonyms"]):
            try:
                self._draft.synonyms.append(read_synonyms(cells.read_words(cell)))
            except BadValue as error:
                self._draft.reject(self._table.place(row), *error.args)
        for _, cell in self._filled(self._roles["out_of_scope"]):
            self._draft.out_of_scope += cells.read_questions(cell)

    def _column(self, column: int) -> list[str]:
        return self._table.columns[column][self._layout.start :]

    def _filled(self, columns: Iterable[int]) -> Iterator[tuple[int, str]]:
        for column in columns:
            numbered = enumerate(self._column(column), self._layout.start)
            yield from ((row, cell) for row, cell in numbered if cell)

    def _across(self, columns: Iterable[int]) -> Iterable[tuple[str, ...]]:
        chosen = [self._column(column) for column in columns]
        return zip(*chosen, strict=True) if chosen else repeat(())

    def _report_unread(self) -> set[int]:
        """Say which columns are left out, and return the rows that a stray separator has torn."""
        table, header = self._table, self._layout.header
        width = max((at for at, cell in enumerate(header) if cell), default=len(header)) + 1
        torn = set()
        for column in self._roles[""]:
            rows = [row for row, cell in self._filled([column]) if cell != "[]"]
            if table.delimiter and column >= width:
                torn.update(rows)
            elif rows:
                name = f"`{header[column]}`" if header[column] else column_letter(column)
                cause = f"The column {name} ({len(rows)} filled) was left out."
                fix = "Give it a role, such as `similar`, `metadata` or `ignore`, under `columns`."
                self._draft.warn(table.place(rows[0]), cause, fix)
        for row in torn:
            fix = f"Put quotes around text that has {table.delimiter!r} in it."
            self._draft.reject(table.place(row), "This row has more cells than the header.", fix)
        return torn

    def _group_rows(self, torn: set[int]) -> Iterator[_Rows]:
        """Rows belong together if they share an id or an answer, or add only more phrasings."""
        roles, header = self._roles, self._layout.header
        asking = roles["question"] + roles["similar"]
        read_title = cells.read_questions if roles["question"] else cells.read_phrasings
        readers = [cells.read_questions] * len(roles["question"])
        readers = (readers + [cells.read_phrasings] * len(roles["similar"]))[1:]
        answers = self._column(roles["answer"][0])
        for column in roles["markdown"]:
            cause = "Where a row has a Markdown answer, its plain one was left out."
            self._draft.warn(self._table.place(self._layout.start - 1), cause)
            answers = [
                rich or plain for rich, plain in zip(self._column(column), answers, strict=True)
            ]
        repeated_header = header[asking[0]], header[roles["answer"][0]]
        groups: dict[object, _Rows] = {}
        last = None
        for row, id_, title, others, answer, details in zip(
            range(self._layout.start, len(self._table.lines)),
            self._column(roles["id"][0]) if roles["id"] else repeat(""),
            self._column(asking[0]),
            self._across(asking[1:]),
            answers,
            self._across(self._details.columns),
            strict=False,
        ):
            if row in torn or (title and (title, answer) == repeated_header):
                continue
            plain = title and "\n" not in title and title[0] not in "[<" and roles["question"]
            questions = [title] if plain else read_title(title)
            if others:
                for read, cell in zip(readers, others, strict=True):
                    questions += read(cell)
            if not (questions or answer or (id_ and any(details))):
                continue
            key: object = id_ or (answer, details)
            if not id_ and (not answer or (len(answer) < 6 and _YES_OR_NO.fullmatch(answer))):
                key = (title, answer, details) if title else row
            group = groups.get(key)
            if group is None and not id_ and last and _continues(last, title, answer, details):
                group = last
            if group is None:
                group = groups[key] = _Rows(row, id_, answer, questions, [details])
            elif answer and group.answer and answer != group.answer:
                cause = f"The id `{id_}` has another answer at {self._table.place(group.first)}."
                self._draft.reject(self._table.place(row), cause, "Give this row its own id.")
            else:
                group.answer = group.answer or answer
                group.questions += [text for text in questions if not self._repeats(group, text)]
                if details != group.details[-1]:
                    group.details.append(details)
            last = group
        return iter(groups.values())

    def _repeats(self, group: _Rows, question: str) -> bool:
        """A title is often repeated down its rows; any other repeat is harmless."""
        return not self._our_own and question in group.questions[:1]

    def _entry(self, rows: _Rows) -> Entry | None:
        place = self._table.place(rows.first)
        answer = self._answer(rows.answer, place)
        details = {}
        if self._details.columns or self._table.hyperlinks:
            details = self._details.read(rows.details, self._hyperlink(rows), place)
        if not rows.questions:
            self._draft.warn(
                place, f"The answer {answer[:40]!r} has no question, so it was left out."
            )
        elif not (answer or details.get("follow_ups") or details.get("enabled") is False):
            cause = f"{', '.join(map(repr, rows.questions))} has no answer, so it was left out."
            self._draft.warn(place, cause, "If it shares an answer, repeat it or merge the cells.")
        else:
            return Entry(rows.id, tuple(rows.questions), answer, place=place, **details)
        return None

    def _answer(self, text: str, place: Place) -> str:
        if self._our_own:
            return text
        if "\\n" in text and (self._from_qna_maker or _SURELY_TYPED_BREAK.search(text)):
            text = _TYPED_BREAK.sub("\n", text).strip()
        return as_markdown(text, place, self._draft)

    def _hyperlink(self, rows: _Rows) -> str:
        """Where the answer's cell links to, unless its text already says."""
        url = self._table.hyperlinks.get((rows.first, self._roles["answer"][0]), "")
        shown = url.removeprefix("mailto:").rstrip("/") in rows.answer
        return "" if shown or not is_safe_url(url) else url


def _holds_notes(table: Table, layout: Layout) -> bool:
    """Two columns with no header and few question marks, such as a list of changes."""
    if any(layout.header):
        return False
    asks = [
        cell.endswith(("?", "？")) for cell in table.columns[layout.roles["question"][0]] if cell
    ]
    return 3 * sum(asks) < len(asks)


def _holds_cases(table: Table) -> bool:
    return {role_of(cell) for cell in table.row(table.top()[0])} == {"question", "id"}


def _continues(last: _Rows, title: str, answer: str, details: tuple[str, ...]) -> bool:
    if not answer:
        return not title or title in last.questions[:1]
    return answer == last.answer and not any(details) and not _YES_OR_NO.fullmatch(answer)
