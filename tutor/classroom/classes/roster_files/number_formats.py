"""Whole numbers as a sheet shows them. Excel keeps 00123 as 123 with the format 00000, which calamine does not give."""

import io
import re
import warnings
from collections import defaultdict
from collections.abc import Collection

_DECORATION = re.compile(r"\[[^]]*]|[_*].")
_PIECE = re.compile(r'"[^"]*"|\\.|.')


def of_workbook(data: bytes, sheets: Collection[str]) -> defaultdict[str, dict[tuple[int, int], str]]:
    """By sheet, and row and column from 0, the formats of an .xlsx file's numbers. Other files have none."""
    import openpyxl

    found = defaultdict[str, dict[tuple[int, int], str]](dict)
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            for name in sheets:
                book[name].reset_dimensions()  # Some programs write a size that is too small.
                for cell in (cell for row in book[name].iter_rows() for cell in row):
                    if isinstance(cell.value, int | float):
                        found[name][cell.row - 1, cell.column - 1] = cell.number_format
    except Exception:  # It refuses styles that spreadsheets accept, with errors of any type. The values are still good.
        pass
    return found


def show(number: int, number_format: str) -> str:
    """The number in a format of digits, such as 00000, 0000-000 or "S"0000, and in any other as it is.

    Of the format's own text, only what a student number can hold is kept.
    """
    pieces = _PIECE.findall(_DECORATION.sub("", number_format.partition(";")[0]))
    places = [at for at, piece in enumerate(pieces) if piece in "0#?"]
    if number < 0 or not places or any(piece in ".,%/Ee" for piece in pieces):
        return str(number)
    digits = str(number)
    for at in reversed(places):
        taken = digits if at == places[0] else digits[-1:]
        pieces[at], digits = taken or pieces[at], digits[:-1]
    return re.sub(r"[^0-9A-Za-z-]", "", "".join(pieces)).strip("-")
