"""The inbox's page, and the JSON that its buttons call."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from tutor.classroom.studio import inbox
from tutor.web.api.schemas import Key
from tutor.web.api.serialisers import JsonResponse
from tutor.web.dependencies import Context
from tutor.web.teacher.dependencies import SignedIn
from tutor.web.templating import render

router = APIRouter(include_in_schema=False)


class Answer(BaseModel):
    conversation: Key
    turn: int = Field(ge=1, lt=2**31)


class Mark(Answer):
    verdict: Literal["correct", "wrong"]
    misconception: Key | None = None


@router.get("/teach/inbox")
def inbox_page(request: Request, context: Context, teacher: SignedIn, lesson: str | None = None) -> HTMLResponse:
    return render(request, "teach/inbox.html", inbox=inbox.read(context, teacher, lesson))


@router.post("/api/teach/inbox/mark")
def mark_answer(context: Context, teacher: SignedIn, mark: Mark) -> Response:
    marked = inbox.mark(context, teacher, (mark.conversation, mark.turn), mark.verdict, mark.misconception)
    draft = marked.draft and {"id": marked.draft.id, "title": marked.draft.title, "copy": marked.in_copy}
    return JsonResponse({"corrected": marked.corrected, "draft": draft, "note": marked.note})


@router.post("/api/teach/inbox/dismiss", status_code=204)
def dismiss_answer(context: Context, teacher: SignedIn, answer: Answer) -> None:
    inbox.dismiss(context, teacher, (answer.conversation, answer.turn))
