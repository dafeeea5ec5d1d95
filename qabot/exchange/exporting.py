"""A bank as a spreadsheet that reads back as the same bank."""

import io
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from qabot.bank import cells
from qabot.bank.model import Bank, Entry
from qabot.errors import FileError, Problem
from qabot.tables.delimited import to_csv
from qabot.user_files import refusal

# Excel's limits, in UTF-16 units and in rows.
_MAX_CELL = 32_767
_MAX_ROWS = 1_048_576
# More questions than this run on in further rows, where they can still be read and edited.
_QUESTIONS_IN_A_CELL = 20
_WIDTHS = {"id": 24, "questions": 48, "answer": 72}

_DETAILS: dict[str, Callable[[Entry], str]] = {
    "follow_ups": lambda entry: cells.write_follow_ups(entry.follow_ups),
    "metadata": lambda entry: cells.write_metadata(entry.metadata),
    "links": lambda entry: cells.write_links(entry.links),
    "image": lambda entry: entry.image or "",
    "context_only": lambda entry: "yes" if entry.context_only else "",
    "handoff": lambda entry: "yes" if entry.handoff else "",
    "enabled": lambda entry: "" if entry.enabled else "no",
}


def export_bank(bank: Bank, path: Path) -> bytes:
    """The bytes of an XLSX, CSV or TSV file, according to the path's suffix."""
    suffix = path.suffix.lower()
    if suffix not in (".xlsx", ".csv", ".tsv"):
        raise refusal(path, "A bank can be exported as .xlsx, .csv or .tsv.", "Change the name.")
    languages = dict.fromkeys(code for entry in bank.entries for code in entry.translations)
    header = ["id", "questions", "answer", *(f"answer:{code}" for code in languages)]
    header += ["not_questions", *_DETAILS, "synonyms", "out_of_scope"]
    records = [record for entry in bank.entries for record in _records(entry)]
    records += [{"synonyms": cells.write_words(group)} for group in bank.synonyms]
    records += [{"out_of_scope": cells.write_questions([text])} for text in bank.out_of_scope]
    rows = [header, *([record.get(name, "") for name in header] for record in records)]
    if suffix == ".xlsx":
        _check_fits(bank, rows, path)
        return _to_xlsx(rows)
    return to_csv(rows, "," if suffix == ".csv" else "\t")


def _records(entry: Entry) -> Iterator[dict[str, str]]:
    for start in range(
        0, max(len(entry.questions), len(entry.not_questions)), _QUESTIONS_IN_A_CELL
    ):
        some = slice(start, start + _QUESTIONS_IN_A_CELL)
        record = {
            "id": entry.id,
            "questions": cells.write_questions(entry.questions[some]),
            "not_questions": cells.write_questions(entry.not_questions[some]),
        }
        if start == 0:
            record["answer"] = entry.answer
            record |= {f"answer:{code}": text for code, text in entry.translations.items()}
            record |= {name: write(entry) for name, write in _DETAILS.items()}
        yield record


def _check_fits(bank: Bank, rows: Sequence[Sequence[str]], path: Path) -> None:
    fix = "Export as .csv instead."
    if len(rows) > _MAX_ROWS:
        raise refusal(path, f"The bank needs more than Excel's {_MAX_ROWS:,} rows.", fix)
    for row in rows:
        if any(len(cell.encode("utf-16-le")) > 2 * _MAX_CELL for cell in row):
            cause = f"A text is longer than the {_MAX_CELL:,} characters of an Excel cell."
            place = bank.by_id.get(row[0], bank.entries[0]).place
            raise FileError([Problem(place, cause, fix)])


def _to_xlsx(rows: Sequence[Sequence[str]]) -> bytes:
    import xlsxwriter

    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet("FAQ")
        # The text format keeps what is typed later, such as 010 or =A1, as text too.
        text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        bold = book.add_format({"bold": True, "bottom": 1})
        for column, name in enumerate(rows[0]):
            sheet.set_column(column, column, _WIDTHS.get(name.partition(":")[0], 20), text)
        sheet.freeze_panes(1, 0)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if cell:
                    sheet.write_string(number, column, cell, text if number else bold)
    return data.getvalue()
