"""Turns a workbook, a CSV file or pasted text into rows of text cells."""

import csv
import io
from dataclasses import dataclass
from functools import partial

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from tutor.classroom.classes.roster_files import number_formats
from tutor.classroom.errors import Invalid
from tutor.lessons.diagnostics import LessonError
from tutor.lessons.yaml.loading import decode
from tutor.runtime import pool
from tutor.runtime.errors import Overrun

MAX_ROWS = 10_000
MAX_COLUMNS = 200
SECONDS = 3
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHERWISE = "엑셀(.xlsx)이나 CSV로 다시 저장하거나, 표를 복사해 붙여 넣어 주세요."
_TOO_LARGE = f"표가 너무 커요. {MAX_ROWS:,}줄, {MAX_COLUMNS}칸까지 읽으니 명단만 남겨 주세요."


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    rows: list[list[str]]
    by_spaces: bool = False
    """The cells were separated by spaces alone, so one name may fill several."""


def from_file(data: bytes) -> list[Table]:
    if data.startswith(_WORKBOOK_SIGNATURES):
        try:
            return pool.compute(partial(_from_workbook, data), SECONDS)
        except Overrun:
            raise Invalid(_TOO_LARGE) from None
    try:
        return [from_text(decode(data, ""))]
    except LessonError:
        raise Invalid(f"파일의 글자를 읽을 수 없거나 파일이 너무 커요. {_OTHERWISE}") from None


def from_text(text: str) -> Table:
    """The separator is whichever of tab, comma, semicolon and bar is on the most lines, or else spaces."""
    lines = text.splitlines()
    if len(lines) > MAX_ROWS:
        raise Invalid(_TOO_LARGE)
    counts = {mark: sum(mark in line.strip() for line in lines) for mark in "\t,;|"}
    separator = max(counts, key=counts.__getitem__)
    if 3 * counts[separator] < sum(bool(line.strip()) for line in lines):
        return Table("", [line.split()[:MAX_COLUMNS] for line in lines], by_spaces=True)
    try:
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        return Table("", [row[:MAX_COLUMNS] for row in rows])
    except csv.Error:
        raise Invalid(f"표로 읽을 수 없는 글이에요. {_OTHERWISE}") from None


def _from_workbook(data: bytes) -> list[Table]:
    """The visible sheets. A small file can unpack to gigabytes, so this runs in the bounded pool."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            book.get_sheet_by_name(each.name, load_merged_cells=False)
            for each in book.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
        ]
    except PasswordError:
        raise Invalid("암호가 걸린 파일이에요. 암호를 풀고 저장하거나, 표를 복사해 붙여 넣어 주세요.") from None
    except CalamineError:
        raise Invalid(
            f"엑셀 파일로 읽을 수 없어요. 한글(.hwp) 문서이거나, 암호가 걸렸거나, 너무 클 수 있어요. {_OTHERWISE}"
        ) from None
    ends = [sheet.end for sheet in sheets if sheet.end]
    if sum(row + 1 for row, _ in ends) > MAX_ROWS or any(column >= MAX_COLUMNS for _, column in ends):
        raise Invalid(_TOO_LARGE)
    formats = number_formats.of_workbook(data, [sheet.name for sheet in sheets])
    return [_table(sheet, formats[sheet.name]) for sheet in sheets]


def _table(sheet: CalamineSheet, formats: dict[tuple[int, int], str]) -> Table:
    rows = [
        [_as_text(cell, formats.get((line, column), "")) for column, cell in enumerate(row)]
        for line, row in enumerate(sheet.to_python(skip_empty_area=False))
    ]
    return Table(sheet.name, rows)


def _as_text(cell: object, number_format: str) -> str:
    """A date keeps its slashes, so that a student number which Excel took for a date is not accepted as one."""
    if isinstance(cell, float) and cell.is_integer():
        return number_formats.show(int(cell), number_format)
    return f"{cell:%Y/%m/%d}" if hasattr(cell, "year") else str(cell)
