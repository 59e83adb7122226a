"""Vectors and matrices typed in rows: [1 1; -2 1], (1 -2), or one row to a line."""

import re
from itertools import accumulate

from tutor.notation.tree import Node, Op, Sym, head_of
from tutor.notation.units import UNITS

_HINT = re.compile(r"[;\n]|[\w)\]][ \t]+-?[\w√\[(]|\]\[")
_NO_ROWS = re.compile(r"[가-힣&<>≤≥]")
_FRAME = re.compile(
    r"(?P<before>[^=]*=|(?:\(-?\d+/\d+\)[\s*×]*|[-\d./\s*×]*)(?=[\[(]))?\s*"
    r"(?P<body>[^=]+?)(?P<after>\^\S+|ᵀ|(?<=[\])]) ?/ ?\d+)?",
    re.DOTALL,
)
_ROW_END = re.compile(r"\s*[;\n]\s*|(?<=\])\s*(?=\[)")
_GAP = re.compile(r"(?<![-+*/×^\s])\s+(?![*/×^\s]|[-+]\s)")
_COMMA = re.compile(r",\s*")
_NUMBERS = re.compile(r"[-\d./\s]+")


def in_rows(text: str) -> tuple[str, bool] | None:
    """The text with every bracket and comma of its rows written out, and whether it can mean nothing else."""
    if not _HINT.search(text) or _NO_ROWS.search(text) or not (frame := _FRAME.fullmatch(text.strip())):
        return None
    body = _unwrapped(frame["body"])
    after = frame["after"] or ""
    is_bracketed = body != frame["body"]
    if not is_bracketed:
        body, after = body + after, ""
    lines = [_unwrapped(line.rstrip(",")) for line in _split(body.rstrip(";"), _ROW_END)]
    by_gaps = all(len(_split(line, _COMMA)) == 1 for line in lines)
    rows = [_split(line, _GAP if by_gaps else _COMMA) for line in lines]
    if len(rows[0]) < 2 or len(set(map(len, rows))) > 1 or any(_is_a_tail(cell) for row in rows for cell in row):
        return None
    if len(rows) == 1 and not (by_gaps and (is_bracketed or _NUMBERS.fullmatch(body))):
        return None
    listed = ", ".join(f"[{', '.join(row)}]" for row in rows)
    return f"{frame['before'] or ''}[{listed}]{after}", by_gaps and len(rows) > 1


def _is_a_tail(cell: str) -> bool:
    """Whether it belongs to the number before it, as in 3 cm and 1 000."""
    return len(cell) > 1 and (cell in UNITS or (cell[0] == "0" and cell[1].isdigit()))


def _depths(text: str) -> list[int]:
    """How many brackets are open before each character."""
    return list(accumulate(((char in "([{") - (char in ")]}") for char in text), initial=0))


def _unwrapped(text: str) -> str:
    is_wrapped = text[:1] + text[-1:] in ("()", "[]") and all(_depths(text)[1:-1])
    return text[1:-1].strip() if is_wrapped else text


def _split(text: str, separator: re.Pattern[str]) -> list[str]:
    """At each separator outside brackets."""
    depths = _depths(text)
    cuts = [found.span() for found in separator.finditer(text) if not depths[found.start()]]
    return [text[start:end] for (_, start), (end, _) in zip([(0, 0), *cuts], [*cuts, (len(text), 0)], strict=True)]


def transposed(node: Node, marks: frozenset[str]) -> Node:
    """A matrix under one of these exponents with its rows as columns. A vector is the same either way up."""
    match node:
        case Op("^", (Op("tuple" | "list", rows) as base, Sym(mark))) if mark in marks:
            cells = [row.args for row in rows if isinstance(row, Op) and head_of(row) in ("tuple", "list")]
            if len(cells) < len(rows) or len(set(map(len, cells))) > 1:
                return base
            return Op("list", tuple(Op("list", column) for column in zip(*cells, strict=True)))
    return node
