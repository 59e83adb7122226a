"""The students' side of classes: the pages for joining and for assignments, and their JSON API."""

from typing import Any

from fastapi import APIRouter, Request, Response

from tutor.classroom import Invalid, NotFound, corrections, coursework, register
from tutor.classroom.codes import tidy_code
from tutor.classroom.coursework import Bearing, Enrolment
from tutor.web import shapes, views
from tutor.web.access import COOKIE, Caller, Room, address, ensure_learner
from tutor.web.api import FAILURES, SECURED
from tutor.web.shapes import TurnNumber
from tutor.web.teaching import Typed, see
from tutor.web.templating import render

api = APIRouter(prefix="/api", tags=["Classes"], responses=FAILURES)
pages = APIRouter(include_in_schema=False)


@api.get("/me/classes")
def list_classes(room: Room, actor: Caller) -> list[Enrolment]:
    """The caller's classes, with each assignment's due time, scoring rule, attempts and score."""
    return coursework.enrolments(room, actor)


@api.post("/assignments/{id}/attempts", response_model=shapes.Conversation, openapi_extra=SECURED)
def attempt_assignment(id: str, room: Room, actor: Caller) -> Any:
    """The attempt that is under way or, if there is none, the next one. 403 when all have been used."""
    return views.conversation(coursework.attempt(room, actor, id))


@api.get("/conversations/{id}/assignment", openapi_extra=SECURED)
def read_bearing(id: str, room: Room, actor: Caller) -> Bearing | None:
    """Whether the conversation counts towards a score. Null if no assignment has to do with it."""
    return coursework.bearing(room, actor, id)


@api.post("/conversations/{id}/turns/{turn}/dispute", status_code=204, openapi_extra=SECURED)
def dispute_verdict(id: str, turn: TurnNumber, room: Room, actor: Caller) -> None:
    """Ask a teacher to look at a verdict. Their correction appears on the student's message."""
    corrections.dispute(room, actor, id, turn)


@pages.get("/classes")
def assignments_page(request: Request, room: Room, actor: Caller) -> Response:
    return render(request, "classes.html", enrolments=coursework.enrolments(room, actor))


@pages.get("/join")
def code_page(request: Request, code: str = "") -> Response:
    return see(f"/join/{tidy}") if (tidy := tidy_code(code)) else render(request, "join_code.html")


@pages.get("/join/{code}")
def join_page(request: Request, room: Room, actor: Caller, code: str) -> Response:
    """The cookie is set here, so that a form sent twice comes from one learner."""
    try:
        door = register.knock(room, actor, code, address(request))
    except NotFound as refusal:
        return render(request, "join_code.html", 404, code=code[:20], fault=refusal.detail)
    page = render(request, "join.html", door=door)
    ensure_learner(request, page, actor)
    return page


@pages.post("/join/{code}")
def join_class(
    request: Request, room: Room, actor: Caller, code: str, name: Typed = "", number: Typed = ""
) -> Response:
    door, admission = register.knock(room, actor, code, address(request)), Response()
    try:
        learner = ensure_learner(request, admission, actor)
        personal = register.join(room, learner, door, name, number, request.cookies.get(COOKIE, ""))
    except Invalid as refusal:
        page = render(request, "join.html", 422, door=door, name=name, number=number, fault=refusal.detail)
    else:
        page = render(request, "joined.html", group=door.group, code=personal)
    for cookie in admission.headers.getlist("set-cookie"):
        page.headers.append("set-cookie", cookie)
    return page
