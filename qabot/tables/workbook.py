"""Excel workbooks. calamine reads the values; how they are shown is looked up only if needed."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from qabot.errors import Place, Problem
from qabot.tables.number_formats import BUILT_IN, show
from qabot.tables.table import Table, check_size, column_letter, column_number
from qabot.user_files import read_bytes, refusal

MAX_UNZIPPED_BYTES = 500 * 2**20
_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NOT_EMPTY = rb"""["'][^<>]*+(?<!/)>(?!</c>)"""
_CELL = re.compile(rb""" r=["']([A-Z]+)(\d+)""" + _NOT_EMPTY)
_FAR_CELL = re.compile(rb""" r=["'][A-Z](?:[A-Z]+\d+|\d{7}|[3-9]\d{5})""" + _NOT_EMPTY)

# The number format of each cell of a sheet that has one, by row and column.
_Formats = Mapping[tuple[int, int], str]


def is_workbook(path: Path) -> bool:
    """By content, because programs often save CSV as `.xls`, and people rename workbooks."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) in _SIGNATURES or path.suffix.lower() in (".xlsx", ".xlsm")


def read_workbook(path: Path) -> tuple[list[Table], list[Problem]]:
    data = read_bytes(path)
    tables = []
    left_out: list[Problem] = []
    try:
        zipped = data.startswith(b"PK")
        styles = _XlsxStyles(data, str(path)) if zipped else _XlsStyles(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [s for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        for sheet in sheets:
            file = f"{path} [{sheet.name}]" if sheets[1:] else str(path)
            if sheet.visible == SheetVisibleEnum.Visible:
                formats = cache(partial(styles.formats, sheet.name))
                cells = book.get_sheet_by_name(
                    sheet.name, load_merged_cells=True, load_hyperlinks=zipped
                )
                table = _table(cells, file, formats, left_out)
                for link in cells.hyperlinks if zipped else ():
                    table.hyperlinks[link.range[0]] = link.target or ""
                tables.append(table)
            else:
                fix = "Unhide it to have it read."
                left_out.append(Problem(Place(file), "This hidden sheet was left out.", fix))
    except (CalamineError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError) as error:
        cause = f"The file does not open as a workbook ({error})."
        raise refusal(path, cause, "Save it again as .xlsx, with no password.") from None
    return tables, left_out


def _table(
    sheet: Any, file: str, formats: Callable[[], _Formats], left_out: list[Problem]
) -> Table:
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)

    def text(value: Any, row: int, column: int) -> str:
        if isinstance(value, str):
            return value.strip()
        if isinstance(value, CellError):
            cause = f"Cell {column_letter(column)}{row + 1} holds the error {value.value}."
            left_out.append(Problem(Place(file, row + 1), cause, "It was read as empty."))
            return ""
        return show(value, formats().get((row, column), ""))

    def texts(values: Sequence[Any], column: int) -> list[str]:
        try:
            cells = list(map(str.strip, values))
        except TypeError:
            cells = [text(value, row, column) for row, value in enumerate(values)]
        if "\r" in "".join(cells):
            return [cell.replace("\r\n", "\n").replace("\r", "\n") for cell in cells]
        return cells

    columns = [texts(values, at) for at, values in enumerate(zip(*rows, strict=True))]
    # A cell merged downwards holds for each of its rows; merged sideways, it is still one cell.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges:
        if left < len(columns) and top < len(rows):
            height = min(bottom + 1, len(rows)) - top
            columns[left][top : top + height] = [columns[left][top]] * height
    return Table(file, sheet.name, columns, range(1, len(rows) + 1))


class _XlsxStyles:
    """Opening one checks the limits, before calamine allocates a sheet's whole rectangle."""

    def __init__(self, data: bytes, file: str) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in self._zip.infolist()) > MAX_UNZIPPED_BYTES:
            cause = f"Unzipped, it is over the limit of {MAX_UNZIPPED_BYTES // 2**20} MB."
            raise refusal(file, cause, "Split it into several workbooks.")
        targets = {
            link.get("Id"): "xl/" + link.get("Target", "").removeprefix("/xl/")
            for link in self._elements("xl/_rels/workbook.xml.rels", "Relationship")
        }
        self._parts = {
            sheet.get("name"): targets.get(value, "")
            for sheet in self._elements("xl/workbook.xml", "sheet")
            for key, value in sheet.items()
            if key.endswith("}id")
        }
        if not self._parts:
            raise zipfile.BadZipFile("it has no Excel sheets")
        for part in set(self._parts.values()):
            xml = self._read(part)
            if _FAR_CELL.search(xml):
                letters, rows = map(set, zip(*_CELL.findall(xml), strict=True))
                width = max(column_number(column.decode()) for column in letters) + 1
                check_size(file, max(map(int, rows)), width)

    def _read(self, part: str) -> bytes:
        return self._zip.read(part) if part in self._zip.NameToInfo else b"<missing/>"

    def _elements(self, part: str, tag: str) -> list[ElementTree.Element]:
        return ElementTree.fromstring(self._read(part)).findall(f".//{{*}}{tag}")

    @cached_property
    def _codes(self) -> dict[bytes, str]:
        """The number format of each style that has one."""
        custom = self._elements("xl/styles.xml", "numFmts/{*}numFmt")
        codes = {str(number): code for number, code in BUILT_IN.items()}
        codes |= {one.get("numFmtId", ""): one.get("formatCode", "") for one in custom}
        styles = enumerate(self._elements("xl/styles.xml", "cellXfs/{*}xf"))
        return {b"%d" % n: code for n, xf in styles if (code := codes.get(xf.get("numFmtId", "")))}

    def formats(self, sheet: str) -> _Formats:
        if not self._codes:
            return {}
        styled = rb'<(?:\w+:)?c(?=[^<>]* s="(%b)")[^<>]* r="([A-Z]+)(\d+)"' % b"|".join(self._codes)
        return {
            (int(row) - 1, column_number(letters.decode())): self._codes[style]
            for style, letters, row in re.findall(styled, self._read(self._parts[sheet]))
        }


class _XlsStyles:
    def __init__(self, data: bytes) -> None:
        self._data = data

    def formats(self, name: str) -> _Formats:
        import xlrd

        try:
            book = xlrd.open_workbook(
                file_contents=self._data, formatting_info=True, logfile=io.StringIO()
            )
        except (xlrd.XLRDError, xlrd.compdoc.CompDocError) as error:
            raise CalamineError(error) from None
        codes = [
            BUILT_IN.get(style.format_key) or book.format_map[style.format_key].format_str or ""
            for style in book.xf_list
        ]
        return {
            (row, column): codes[cell.xf_index]
            for row, cells in enumerate(book.sheet_by_name(name).get_rows())
            for column, cell in enumerate(cells)
            if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE)
        }
