"""A student's conversation as a teacher reads and corrects it."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from tutor.classroom.grades import corrections, scoring, transcript_review
from tutor.web.api import serialisers
from tutor.web.api.schemas import TurnNumber
from tutor.web.api.serialisers import JsonResponse
from tutor.web.dependencies import Context
from tutor.web.teacher.dependencies import SignedIn
from tutor.web.templating import render

router = APIRouter(include_in_schema=False)


class Ruling(BaseModel):
    verdict: corrections.Verdict
    comment: str = ""


@router.get("/teach/conversations/{id}")
def review_page(request: Request, context: Context, teacher: SignedIn, id: str) -> Response:
    review = transcript_review.review(context, teacher, id)
    shown = serialisers.conversation(review.transcript)
    return render(request, "teach/transcript.html", review=review, conversation=shown, breakdown=scoring.breakdown)


@router.get("/api/teach/conversations/{id}/figures/{figure}")
def review_figure(request: Request, context: Context, teacher: SignedIn, id: str, figure: str) -> Response:
    return JsonResponse(
        serialisers.figure(transcript_review.figure(context, teacher, id, figure, dict(request.query_params)))
    )


@router.post("/api/teach/conversations/{id}/turns/{turn}/correction", status_code=204)
def correct_verdict(context: Context, teacher: SignedIn, id: str, turn: TurnNumber, ruling: Ruling) -> None:
    corrections.correct(context, teacher, [(id, turn)], ruling.verdict, comment=ruling.comment)
