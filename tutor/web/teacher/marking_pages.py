"""The page for marking a class's explanations, and the JSON that it calls."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from tutor.classroom.grades import marking
from tutor.classroom.grades.corrections import MAX_COMMENT, Verdict
from tutor.web.api.schemas import Key
from tutor.web.dependencies import Context
from tutor.web.teacher.dependencies import SignedIn
from tutor.web.teacher.inbox_pages import Answer
from tutor.web.templating import render

router = APIRouter(include_in_schema=False)


class Marks(BaseModel):
    step: Key
    answers: list[Answer] = Field(min_length=1, max_length=2000)
    verdict: Verdict
    comment: str = ""


@router.get("/teach/assignments/{assignment}/marking")
def marking_page(
    request: Request, context: Context, teacher: SignedIn, assignment: str, step: str | None = None
) -> Response:
    sheet = marking.sheet(context, teacher, assignment, step)
    return render(request, "teach/marking.html", sheet=sheet, standings=marking.STANDINGS, max_comment=MAX_COMMENT)


@router.post("/api/teach/marks", status_code=204)
def mark_answers(context: Context, teacher: SignedIn, marks: Marks) -> None:
    given = [(answer.conversation, answer.turn) for answer in marks.answers]
    marking.mark(context, teacher, marks.step, given, marks.verdict, marks.comment)
