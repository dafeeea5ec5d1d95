"""CSV and TSV, with whichever separator they were saved."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice, zip_longest
from pathlib import Path

from qabot.tables.table import HEADER_ROWS, Table, check_size
from qabot.user_files import MAX_FILE_BYTES, read_text, refusal

_DELIMITERS = ",;\t|"
_SAMPLE_CHARACTERS = 100_000
_EXCEL_HINT = re.compile(r'"?sep=(.)"?(?=\n)', re.IGNORECASE)
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|head|meta|body|table)\b", re.IGNORECASE)
# A spreadsheet runs such a cell as a formula unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@]")
_GUARDED = re.compile(r"'[=+\-@]")
_SPACE_AFTER_QUOTE = re.compile(r'(?<=") +(?=[,;|\n])')


def read_delimited(path: Path, encoding: str, is_header: Callable[[str], object]) -> Table:
    text = read_text(path, encoding)
    if _MARKUP.match(text):  # What many web systems give as their "Excel export".
        fix = "Open it in Excel, and save it as .xlsx."
        raise refusal(path, "Whatever its name, this file is a web page or XML.", fix)
    csv.field_size_limit(MAX_FILE_BYTES)
    if hint := _EXCEL_HINT.match(text):
        delimiter, text = hint[1], text[hint.end() :]
    else:
        sample = text.lstrip("\n")[:_SAMPLE_CHARACTERS]
        delimiter = max(_DELIMITERS, key=lambda one: _fit(sample, one, is_header))
    rows, lines = _rows(text, delimiter, str(path))
    check_size(str(path), len(rows), max(map(len, rows), default=0))
    columns = [list(map(str.strip, column)) for column in zip_longest(*rows, fillvalue="")]
    if _GUARDED.search(text):
        columns = [list(map(_unguard, column)) for column in columns]
    return Table(str(path), path.stem, columns, lines, delimiter)


def to_csv(rows: Iterable[Iterable[str]], delimiter: str) -> bytes:
    """With a byte order mark, without which Excel does not take it for UTF-8."""
    text = io.StringIO()
    guarded = ([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=delimiter).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _fit(sample: str, delimiter: str, is_header: Callable[[str], object]) -> tuple[float, ...]:
    """How much like a table the sample looks when split at this character."""
    reader = csv.reader(io.StringIO(sample), delimiter=delimiter, skipinitialspace=True)
    rows = [row for row in islice(reader, 2 * HEADER_ROWS) if row]
    split = [row for row in rows if row[1:]]
    if not split:
        return (0,)
    headed = (sum(bool(is_header(cell)) for cell in row[:50]) > 1 for row in rows)
    header_at = next((at for at, found in enumerate(headed) if found), 2 * HEADER_ROWS)
    even = max(Counter(map(len, split)).values()) / len(rows)
    torn_quotes = sum(cell.count('"') % 2 for row in rows for cell in row) / len(rows)
    # In prose a comma or a semicolon has a space after it.
    prose = sample.count(f"{delimiter} ") / sample.count(delimiter) if delimiter in ",;" else 0
    return 1, -header_at, even - min(torn_quotes, 1) / 4 - prose / 2


def _rows(text: str, delimiter: str, file: str) -> tuple[list[list[str]], list[int]]:
    """The rows, and the line on which each starts."""
    rows, lines, complete = _quoted_rows(text, delimiter)
    if delimiter == "\t" and (not complete or lines[-1] > len(rows) + 1):
        # Many programs write TSV with no quoting, so a quote there is only a quote.
        plain = [line.split("\t") for line in text.split("\n")]
        if not complete or len({len(row) for row in plain if row != [""]}) == 1:
            return plain, list(range(1, len(plain) + 1))
    if not complete:
        rows, lines, complete = _quoted_rows(_SPACE_AFTER_QUOTE.sub("", text), delimiter)
    if not complete:
        cause = "A cell in this row opens a quote and does not end by closing it."
        fix = 'Put the whole cell in quotes, and type each " inside it twice.'
        raise refusal(file, cause, fix, lines[-1])
    return rows, lines[:-1]


def _quoted_rows(text: str, delimiter: str) -> tuple[list[list[str]], list[int], bool]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, lines = [], [1]
    try:
        for row in reader:
            rows.append(row)
            lines.append(reader.line_num + 1)
    except csv.Error:
        return rows, lines, False
    return rows, lines, True
