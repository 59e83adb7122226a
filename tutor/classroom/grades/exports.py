"""Scores as streamed CSV for Korean Excel, one row a student."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from tutor.classroom.classes import management, time_zones
from tutor.classroom.classes.assignments import find
from tutor.classroom.context import Classroom
from tutor.classroom.grades import gradebook
from tutor.classroom.grades.reports import step_titles
from tutor.classroom.grades.scoring import ENDINGS, Mark, Result
from tutor.render.text import inline_text
from tutor.store import classes
from tutor.store.classes import Member
from tutor.store.teachers import Teacher

BATCH = 100

Cell = str | float | None


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    chunks: Iterator[str]


def class_sheet(context: Classroom, teacher: Teacher, class_id: str) -> Sheet:
    """A column for each assignment. One that a student has not begun is empty."""
    card = management.card(context, teacher, class_id)

    def cells(members: Sequence[Member]) -> list[list[Cell]]:
        results = [gradebook.results(context, assignment, members) for assignment in card.assignments]
        rows = ([each[member.id] for each in results] for member in members)
        return [[*(result.score for result in row), _waiting(row, heads)] for row in rows]

    heads = [
        f"{inline_text(each.title)} ({time_zones.in_words(each.due, card.group.zone)})" for each in card.assignments
    ]
    return Sheet(card.group.name, _chunks(context, class_id, [*heads, "채점 대기"], cells))


def _waiting(results: Iterable[Result], titles: Iterable[str]) -> str | None:
    """Names the scores that the teacher's marking may still change."""
    counts = [f"{title} {result.waiting}개" for result, title in zip(results, titles, strict=True) if result.waiting]
    return as_text(", ".join(counts)) if counts else None


def assignment_sheet(context: Classroom, teacher: Teacher, assignment: str) -> Sheet:
    """The score, and how each step ended in the attempt that counts."""
    group, found = find(context, teacher, assignment)
    titles = step_titles(context, found)

    def cells(members: Sequence[Member]) -> list[list[Cell]]:
        return [_row(result, titles, group.zone) for result in gradebook.results(context, found, members).values()]

    heads = ["점수", "상태", "푼 횟수", "힌트 수", "마지막 활동"]
    heads += [f"질문 {number}: {inline_text(title)}" for number, title in enumerate(titles.values(), 1)]
    return Sheet(f"{group.name} {inline_text(found.title)}", _chunks(context, group.id, heads, cells))


def _row(result: Result, steps: Iterable[str], zone: str) -> list[Cell]:
    best = result.best
    if best is None:
        return [None, "시작 안 함", 0, 0, None, *(None for _ in steps)]
    status = "기록 삭제" if best.conversation is None else "마침" if best.done else "하는 중"
    status += f" (채점 대기 {best.waiting}개)" * bool(best.waiting)
    latest = max(attempt.updated or 0 for attempt in result.attempts)
    seen = f"{time_zones.local(latest, zone):%Y-%m-%d %H:%M}" if latest else None
    hints = best.hints.total() if best.conversation else None
    return [result.score, status, len(result.attempts), hints, seen, *(_ending(best.marks.get(step)) for step in steps)]


def _ending(mark: Mark | None) -> str | None:
    return ENDINGS[mark.ending] + " (마감 뒤)" * mark.late if mark else None


def _chunks(
    context: Classroom, class_id: str, heads: list[str], cells: Callable[[Sequence[Member]], list[list[Cell]]]
) -> Iterator[str]:
    """The CSV in batches of students. It starts with a byte order mark, or Korean Excel would read CP949."""
    yield "\ufeff" + _lines([["학번", "이름", *map(as_text, heads)]])
    with context.db.read() as session:
        members = classes.roster(session, class_id)
    for start in range(0, len(members), BATCH):
        batch = members[start : start + BATCH]
        rows = zip(batch, cells(batch), strict=True)
        yield _lines([as_number(member.number), as_text(member.name), *row] for member, row in rows)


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
