"""The JSON API for a learner's own record."""

import json

from fastapi import APIRouter, Request, Response

from tutor.classroom import learners, practice
from tutor.classroom.practice import Overview
from tutor.web import shapes
from tutor.web.access import COOKIE, Caller, Room, address, bearer, ensure_learner, set_cookie
from tutor.web.api import FAILURES, SECURED

router = APIRouter(prefix="/api/me", tags=["Learner"], responses=FAILURES)


@router.get("")
def read_overview(room: Room, actor: Caller) -> Overview:
    """The caller's conversations, their mastery of each skill, and what to do next."""
    return practice.overview(room, actor)


@router.post("/code")
def issue_code(request: Request, response: Response, room: Room, actor: Caller) -> shapes.Code:
    """A personal code for carrying on from another device. It replaces the last one and is shown only now."""
    actor.whole_learner()
    return {"code": learners.issue_code(room, ensure_learner(request, response, actor))}


@router.post("/login")
def log_in(given: shapes.Login, request: Request, response: Response, room: Room, actor: Caller) -> Overview:
    """Become the learner whom a personal code names. Anonymous work on this device comes along."""
    learner, cookie = learners.login(room, actor, given.code, address(request))
    set_cookie(request, response, cookie)
    return practice.overview(room, learner)


@router.post("/logout", status_code=204)
def log_out(request: Request, response: Response, room: Room) -> None:
    """Revoke the token or cookie that this request carries. The record stays."""
    if secret := bearer(request) or request.cookies.get(COOKIE):
        learners.logout(room, secret)
    response.delete_cookie(COOKIE)


@router.get("/export", response_model=dict[str, object], openapi_extra=SECURED)
def export_record(room: Room, actor: Caller) -> Response:
    """Every conversation of the caller, as a file."""
    return Response(
        json.dumps(learners.export(room, actor), ensure_ascii=False, indent=2),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="mundap-export.json"'},
    )


@router.delete("", status_code=204, openapi_extra=SECURED)
def delete_record(response: Response, room: Room, actor: Caller) -> None:
    """Delete the caller with all of their conversations. This can't be undone."""
    learners.delete(room, actor)
    response.delete_cookie(COOKIE)
