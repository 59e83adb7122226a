"""A student's conversation as a teacher reads and corrects it."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from tutor.classroom import corrections, oversight
from tutor.web import views
from tutor.web.access import Room
from tutor.web.shapes import TurnNumber
from tutor.web.teaching import Teaching
from tutor.web.templating import render
from tutor.web.views import JsonResponse

router = APIRouter(include_in_schema=False)


class Ruling(BaseModel):
    verdict: Literal["correct", "wrong"]


@router.get("/teach/conversations/{id}")
def review_page(request: Request, room: Room, teacher: Teaching, id: str) -> Response:
    review = oversight.review(room, teacher, id)
    return render(request, "teach/transcript.html", review=review, conversation=views.conversation(review.transcript))


@router.get("/api/teach/conversations/{id}/figures/{figure}")
def review_figure(request: Request, room: Room, teacher: Teaching, id: str, figure: str) -> Response:
    return JsonResponse(views.figure(oversight.figure(room, teacher, id, figure, dict(request.query_params))))


@router.post("/api/teach/conversations/{id}/turns/{turn}/correction", status_code=204)
def correct_verdict(room: Room, teacher: Teaching, id: str, turn: TurnNumber, ruling: Ruling) -> None:
    corrections.correct(room, teacher, [(id, turn)], ruling.verdict)
