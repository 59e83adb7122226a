"""Writes a sheet of students as CSV for Korean Excel, or as a workbook. Text never becomes a formula."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import xlsxwriter

Cell = str | float | None
Row = tuple[str, str, list[Cell]]
"""A student's number and name, and their cells under `Sheet.heads`."""


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    heads: list[str]
    batches: Iterator[list[Row]]


def as_csv(sheet: Sheet) -> Iterator[str]:
    """Streamed by the batch. It starts with a byte order mark, or Korean Excel would read CP949."""
    yield "\ufeff" + _lines([["학번", "이름", *map(as_text, sheet.heads)]])
    for batch in sheet.batches:
        yield _lines([as_number(number), as_text(name), *map(_guarded, cells)] for number, name, cells in batch)


def as_workbook(sheet: Sheet) -> Iterator[bytes]:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        page = book.add_worksheet("점수")
        head = book.add_format({"bold": True, "text_wrap": True, "valign": "top", "bottom": 1})
        heads: Row = ("학번", "이름", list(sheet.heads))
        for line, (number, name, cells) in enumerate(chain([heads], *sheet.batches)):
            for column, cell in enumerate([number, name, *cells]):
                if isinstance(cell, str):
                    page.write_string(line, column, cell, None if line else head)
                elif cell is not None:
                    page.write_number(line, column, cell)
        page.set_column(0, 1, 12)
        page.set_column(2, len(sheet.heads) + 1, 18)
        page.freeze_panes(1, 2)
    yield file.getvalue()


FORMATS: dict[str, tuple[str, Callable[[Sheet], Iterator[str | bytes]]]] = {
    "csv": ("text/csv", as_csv),
    "xlsx": ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", as_workbook),
}
"""The media type and the writer, by file extension."""


def _guarded(cell: Cell) -> Cell:
    """A time stays as it is, for the spreadsheet to read."""
    is_text = isinstance(cell, str) and not re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d", cell)
    return as_text(str(cell)) if is_text else cell


def _lines(rows: Iterable[Sequence[Cell]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()


def as_text(text: str) -> str:
    """Prefix an apostrophe to text that a spreadsheet might take for a formula, number, date or truth value."""
    plain = text[:1].isalpha() and not re.fullmatch(r"(?i)true|false|[a-z]+[\s.,/-]*\d[\d\s.,/-]*", text)
    return text if plain else f"'{text}"


def as_number(number: str) -> str:
    """A student number that Excel would alter, as it would 007 or 3-1-12, becomes a constant: ="007".

    The roster admits only digits, letters and hyphens, so nothing can end the constant early.
    """
    return number if re.fullmatch(r"[1-9]\d{0,10}", number) else f'="{number}"'
