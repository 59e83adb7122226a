"""The students' side of classes: the pages for joining and for assignments, and their JSON API."""

from typing import Any

from fastapi import APIRouter, Request, Response

from tutor.classroom import Invalid, NotFound
from tutor.classroom.accounts.codes import tidy_code
from tutor.classroom.classes import coursework, joining
from tutor.classroom.classes.coursework import AssignmentNotice, Enrolment
from tutor.classroom.grades import corrections
from tutor.web.api import schemas, serialisers
from tutor.web.api.conversation_routes import FAILURES, SECURED
from tutor.web.api.schemas import TurnNumber
from tutor.web.dependencies import Caller, Context, address, ensure_learner
from tutor.web.teacher.dependencies import FormText, redirect
from tutor.web.templating import render

api = APIRouter(prefix="/api", tags=["Classes"], responses=FAILURES)
pages = APIRouter(include_in_schema=False)


@api.get("/me/classes")
def list_classes(context: Context, actor: Caller) -> list[Enrolment]:
    """The caller's classes, with each assignment's due time, scoring rule, attempts and score."""
    return coursework.enrolments(context, actor)


@api.post("/assignments/{id}/attempts", response_model=schemas.Conversation, openapi_extra=SECURED)
def attempt_assignment(id: str, context: Context, actor: Caller) -> Any:
    """The attempt that is under way or, if there is none, the next one. 403 when all have been used."""
    return serialisers.conversation(coursework.attempt(context, actor, id))


@api.get("/conversations/{id}/assignment", response_model=schemas.Bearing | None, openapi_extra=SECURED)
def read_bearing(id: str, context: Context, actor: Caller) -> AssignmentNotice | None:
    """Whether the conversation counts towards a score. Null if no assignment has to do with it."""
    return coursework.assignment_notice(context, actor, id)


@api.post("/conversations/{id}/turns/{turn}/dispute", status_code=204, openapi_extra=SECURED)
def dispute_verdict(id: str, turn: TurnNumber, context: Context, actor: Caller) -> None:
    """Ask a teacher to look at a verdict. Their correction appears on the student's message."""
    corrections.dispute(context, actor, id, turn)


@pages.get("/classes")
def assignments_page(request: Request, context: Context, actor: Caller) -> Response:
    return render(request, "classes.html", enrolments=coursework.enrolments(context, actor))


@pages.get("/join")
def code_page(request: Request, code: str = "") -> Response:
    return redirect(f"/join/{tidy}") if (tidy := tidy_code(code)) else render(request, "join_code.html")


@pages.get("/join/{code}")
def join_page(request: Request, context: Context, actor: Caller, code: str) -> Response:
    """The cookie is set here, so that a form sent twice comes from one learner."""
    try:
        target = joining.find_by_code(context, actor, code, address(request))
    except NotFound as refusal:
        return render(request, "join_code.html", 404, code=code[:20], fault=refusal.detail)
    page = render(request, "join.html", target=target)
    ensure_learner(request, page, actor)
    return page


@pages.post("/join/{code}")
def join_class(
    request: Request, context: Context, actor: Caller, code: str, name: FormText = "", number: FormText = ""
) -> Response:
    target, admission = joining.find_by_code(context, actor, code, address(request)), Response()
    try:
        learner = ensure_learner(request, admission, actor)
        personal = joining.join(context, learner, target, name, number)
    except Invalid as refusal:
        page = render(request, "join.html", 422, target=target, name=name, number=number, fault=refusal.detail)
    else:
        page = render(request, "joined.html", group=target.group, code=personal)
    for cookie in admission.headers.getlist("set-cookie"):
        page.headers.append("set-cookie", cookie)
    return page
