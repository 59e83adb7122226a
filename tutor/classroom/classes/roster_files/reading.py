"""Finds the students in tables laid out as Korean schools keep them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tutor.classroom.classes import student_numbers
from tutor.classroom.classes.roster import MAX_MEMBERS
from tutor.classroom.classes.roster_files.tables import Table
from tutor.classroom.errors import Invalid
from tutor.classroom.form_text import compact, one_line
from tutor.store.classes import number_key

_HEADINGS = {
    heading: column
    for column, headings in {
        "학년": "학년 grade",
        "반": "반 학급 반명 학반 class",
        "번호": "번호 번 출석번호 출번",
        "학번": "학번 학생번호 id studentid studentnumber",
        "이름": "성명 이름 학생명 학생이름 학생성명 학생 name",
    }.items()
    for heading in headings.split()
}
_PARTS = ("학년", "반", "번호")
_HOMEROOM = re.compile(r"(?<!\d)(\d)\s*학년\s*(\d\d?)\s*반")
_TOTAL = re.compile(r"(?:합계|총계|소계|계|총원|재적|인원|총|total)(?:[:\d].*)?", re.IGNORECASE)
_NO_VALUE = frozenset("nan inf na null none".split())
"""What programs write in a cell for which they have no value."""
_NAME_COLUMNS = "학생들 바로 위의 줄에 ‘학번, 이름’이나 ‘학년, 반, 번호, 성명’이라고 적어 주세요."


@dataclass(frozen=True, slots=True)
class Student:
    number: str
    name: str
    group: str
    """Their homeroom or, failing that, the sheet that they are on."""


@dataclass(frozen=True, slots=True)
class Unread:
    """A row that holds something, but no student."""

    where: str
    text: str
    reason: str


@dataclass(slots=True)
class Reading:
    students: list[Student] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)


@dataclass(slots=True)
class _Block:
    """One list under a header. A page may hold several side by side."""

    columns: dict[str, int]
    above: dict[str, str]
    """The year and homeroom last seen, which merged or omitted cells leave blank."""

    def fields(self, row: list[str], name_runs_on: bool) -> dict[str, str]:
        found = {column: row[at] if at < len(row) else "" for column, at in self.columns.items()}
        if name_runs_on:
            found["이름"] = " ".join(row[self.columns["이름"] :])
        if not any(map(str.isalnum, found["이름"] + found.get("학번", "") + found.get("번호", ""))):
            return {}
        self.above |= {part: found[part] for part in ("학년", "반") if found.get(part)}
        return found | self.above


def read(tables: list[Table]) -> Reading:
    """The students in the order of the file, each once. Refuses a file that has none."""
    reading, seen = Reading(), dict[tuple[str, str], str]()
    headed = [table for table in tables if any(map(_header, table.rows))]
    if not headed:
        _refuse_half_a_header(tables)
    for table in headed or tables:
        sheet = table.name if len(headed or tables) > 1 else ""
        for line, fields, cells in _under_headers(table) if headed else _without_header(table):
            try:
                student = _student(fields, sheet)
                if earlier := seen.get(key := (student.group, number_key(student.number))):
                    raise Invalid(f"앞에 나온 {earlier} 학생과 학번이 같아요.")
            except Invalid as refusal:
                reading.unread.append(Unread(f"{sheet} {line}번째 줄".strip(), " ".join(cells)[:80], refusal.detail))
            else:
                seen[key] = student.name
                reading.students.append(student)
    if not reading.students:
        causes = (f"{row.where}({row.text}): {row.reason}" for row in reading.unread)
        raise Invalid(
            f"학생을 찾지 못했어요. {next(causes, '칸 이름 아래가 비어 있어요.') if headed else _NAME_COLUMNS}"
        )
    if len(reading.students) > MAX_MEMBERS:
        raise Invalid(f"명단은 {MAX_MEMBERS:,}명까지 읽을 수 있어요.")
    return reading


_Rows = Iterator[tuple[int, dict[str, str], list[str]]]
"""Each row's line number, its fields by column, and the cells to show if it can't be read."""


def _column(heading: str) -> str | None:
    return _HEADINGS.get(re.sub(r"\([^()]*\)|[\W_]", "", compact(heading).lower()))


def _refuse_half_a_header(tables: list[Table]) -> None:
    """Read without its header, such a table would give some other column as the names."""
    for table in tables:
        for line, row in enumerate(table.rows, 1):
            columns = set(filter(None, map(_column, row)))
            if columns and not any(map(str.isdigit, "".join(row))):
                missing = "‘학번’이나 ‘번호’" if "이름" in columns else "‘성명’이나 ‘이름’"
                raise Invalid(f"{line}번째 줄에 {missing} 칸이 없어요. 그 칸의 맨 위에 그렇게 적어 주세요.")


def _header(row: list[str]) -> list[dict[str, int]]:
    """The columns of each list that this row heads. A heading that comes again begins another list."""
    blocks: list[dict[str, int]] = [{}]
    for at, cell in enumerate(row):
        if column := _column(cell):
            if column in blocks[-1] and "이름" in blocks[-1]:
                blocks.append({})
            blocks[-1][column] = at
    return [block for block in blocks if "이름" in block and block.keys() & {"학번", "번호"}]


def _under_headers(table: Table) -> _Rows:
    """Reads each list downwards before the one beside it. A title such as 2학년 3반 names the homeroom below it."""
    homeroom, blocks, width = _named_homeroom(table.name), list[_Block](), 0
    found: list[tuple[int, int, int, dict[str, str]]] = []
    page = 0
    for line, row in enumerate(([cell.strip() for cell in row] for row in table.rows), 1):
        if columns := _header(row):
            blocks, width, page = [_Block(each, dict(homeroom)) for each in columns], len(row), line
        elif _is_title(row, table.by_spaces) or not blocks:
            homeroom = _named_homeroom(" ".join(row)) or homeroom
        else:
            for side, block in enumerate(blocks):
                name_runs_on = table.by_spaces and block.columns["이름"] == width - 1
                if fields := block.fields(row, name_runs_on):
                    found.append((page, side, line, fields))
    for _, _, line, fields in sorted(found, key=lambda each: each[:3]):
        yield line, fields, list(filter(None, table.rows[line - 1]))


def _is_title(row: list[str], by_spaces: bool) -> bool:
    filled = list(filter(None, row))
    return bool(_HOMEROOM.search(" ".join(row))) and (len(filled) == 1 or (by_spaces and "번" not in "".join(row)))


def _named_homeroom(text: str) -> dict[str, str]:
    found = _HOMEROOM.search(text)
    return {"학년": found[1], "반": found[2]} if found else {}


def _without_header(table: Table) -> _Rows:
    """A row is a name with either one number or three: year, homeroom and number."""
    for line, row in enumerate(table.rows, 1):
        if cells := [cell.strip() for cell in row if any(map(str.isalnum, cell))]:
            numbers = [cell for cell in cells if re.search(r"\d", cell) and not re.match(r"[가-힣]", cell)]
            words = [cell for cell in cells if cell not in numbers]
            columns = {1: ("학번",), 3: _PARTS}.get(len(numbers), ())
            name = " ".join(words if table.by_spaces else words[:1])
            yield line, {"이름": name, **dict(zip(columns, numbers, strict=False))}, cells


def _student(fields: dict[str, str], sheet: str) -> Student:
    if any(_TOTAL.fullmatch(compact(text)) for text in fields.values()):
        raise Invalid("학생이 아니라 합계로 보여요.")
    name = one_line(fields["이름"], "이름")
    if not any(map(str.isalpha, name)):
        raise Invalid("이름 칸에 글자가 없어요.")
    if "학번" in fields and (fields["학번"] or not all(fields.get(part) for part in _PARTS)):
        number = _whole_number(fields["학번"])
    elif "번호" in fields:
        number = student_numbers.compose(*(_part(fields[part], part) for part in _PARTS if part in fields))
    else:
        raise Invalid("어느 수가 학번인지 알 수 없어요. 맨 위에 ‘학번, 이름’처럼 칸의 이름을 적어 주세요.")
    return Student(number, name, student_numbers.homeroom(number) or sheet)


def _whole_number(cell: str) -> str:
    """Undoes what spreadsheets write around a student number: ="007", '007, 20301.0 and 20,301."""
    text = re.sub(r"""^='?"(.*)"$|^'(.*)$""", r"\1\2", compact(cell))
    if not text or text.lower() in _NO_VALUE:
        raise Invalid("학번 칸이 비어 있어요.")
    if "/" in text or re.fullmatch(r"(?i)\d[.,]\d+e\+?\d+|\d+월\d+일", text):
        raise Invalid("엑셀이 학번을 날짜나 지수로 바꾼 것 같아요. 그 칸의 서식을 ‘텍스트’로 하고 다시 적어 주세요.")
    if re.fullmatch(r"\d+\.0|\d{1,3}(?:,\d{3})+", text):
        text = text.removesuffix(".0").replace(",", "")
    return student_numbers.read(text)


def _part(cell: str, part: str) -> int:
    digits = re.fullmatch(r"0*(\d{1,3})(?:[.,]0+)?(?:E\+00)?(?:학년|반|번)?", compact(cell))
    if digits is None:
        raise Invalid(f"{part} 칸에는 수를 적어 주세요. 아니면 ‘학번’ 칸을 따로 만들어 주세요.")
    return int(digits[1])
