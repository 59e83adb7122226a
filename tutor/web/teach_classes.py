"""Teachers' pages for classes and their students."""

from typing import Any

import segno
from fastapi import APIRouter, Request, Response

from tutor.classroom import Invalid, classes, clock, inbox, register, reports, sheets
from tutor.web.access import Room
from tutor.web.addresses import origin, reachable_origins
from tutor.web.teaching import Teaching, Typed, download, see
from tutor.web.templating import render

router = APIRouter(include_in_schema=False)


@router.get("/teach")
def classes_page(request: Request, room: Room, teacher: Teaching) -> Response:
    return _classes(request, room, teacher)


def _classes(request: Request, room: Room, teacher: Teaching, status: int = 200, **form: Any) -> Response:
    cards, disputes = classes.cards(room, teacher), inbox.open_disputes(room, teacher)
    return render(request, "teach/classes.html", status, teacher=teacher, cards=cards, disputes=disputes, **form)


@router.post("/teach/classes")
def create_class(request: Request, room: Room, teacher: Teaching, name: Typed = "") -> Response:
    try:
        return see(f"/teach/classes/{classes.create(room, teacher, name).id}")
    except Invalid as refusal:
        return _classes(request, room, teacher, 422, name=name, fault=refusal.detail)


@router.get("/teach/classes/{class_id}")
def class_page(request: Request, room: Room, teacher: Teaching, class_id: str) -> Response:
    return render(request, "teach/class.html", board=reports.scoreboard(room, teacher, class_id))


@router.get("/teach/classes/{class_id}/scores.csv")
def class_scores(room: Room, teacher: Teaching, class_id: str) -> Response:
    return download(sheets.class_sheet(room, teacher, class_id))


@router.get("/teach/classes/{class_id}/join")
def projector_page(request: Request, room: Room, teacher: Teaching, class_id: str, at: str = "") -> Response:
    card, origins = classes.card(room, teacher, class_id), reachable_origins(request)
    chosen = at if at in origins else origin(request)
    link = f"{chosen}/join/{card.group.code}"
    picture = segno.make_qr(link, error="m").svg_data_uri(border=4, light="#fff", omitsize=True)
    return render(request, "teach/projector.html", card=card, origins=origins, origin=chosen, link=link, qr=picture)


@router.get("/api/teach/classes/{class_id}/size")
def class_size(room: Room, teacher: Teaching, class_id: str) -> dict[str, int]:
    return {"size": classes.card(room, teacher, class_id).size}


@router.get("/teach/classes/{class_id}/settings")
def settings_page(request: Request, room: Room, teacher: Teaching, class_id: str) -> Response:
    return _settings(request, room, teacher, class_id)


def _settings(request: Request, room: Room, teacher: Teaching, class_id: str, **form: Any) -> Response:
    card = classes.card(room, teacher, class_id)
    status = 422 if form else 200
    return render(request, "teach/settings.html", status, teacher=teacher, card=card, zones=clock.zones(), **form)


@router.post("/teach/classes/{class_id}/settings")
def configure_class(
    request: Request,
    room: Room,
    teacher: Teaching,
    class_id: str,
    name: Typed = "",
    zone: Typed = "",
    admitting: Typed = "",
) -> Response:
    try:
        classes.configure(room, teacher, class_id, name, zone, bool(admitting))
    except Invalid as refusal:
        return _settings(request, room, teacher, class_id, fault=refusal.detail)
    return see(f"/teach/classes/{class_id}")


@router.post("/teach/classes/{class_id}/code")
def replace_join_code(room: Room, teacher: Teaching, class_id: str) -> Response:
    classes.replace_join_code(room, teacher, class_id)
    return see(f"/teach/classes/{class_id}/join")


@router.post("/teach/classes/{class_id}/delete")
def delete_class(room: Room, teacher: Teaching, class_id: str) -> Response:
    classes.delete(room, teacher, class_id)
    return see("/teach")


@router.post("/teach/classes/{class_id}/assistants")
def add_assistant(request: Request, room: Room, teacher: Teaching, class_id: str, login: Typed = "") -> Response:
    try:
        classes.add_assistant(room, teacher, class_id, login)
    except Invalid as refusal:
        return _settings(request, room, teacher, class_id, login=login, staff_fault=refusal.detail)
    return see(f"/teach/classes/{class_id}/settings#staff")


@router.post("/teach/classes/{class_id}/assistants/{assistant}/remove")
def remove_assistant(room: Room, teacher: Teaching, class_id: str, assistant: str) -> Response:
    classes.remove_assistant(room, teacher, class_id, assistant)
    return see(f"/teach/classes/{class_id}/settings#staff")


@router.get("/teach/students/{member}")
def student_page(request: Request, room: Room, teacher: Teaching, member: str) -> Response:
    return _student(request, room, teacher, member)


def _student(request: Request, room: Room, teacher: Teaching, member: str, status: int = 200, **news: str) -> Response:
    profile = reports.profile(room, teacher, member)
    return render(request, "teach/student.html", status, teacher=teacher, profile=profile, **news)


@router.post("/teach/students/{member}")
def amend_student(
    request: Request, room: Room, teacher: Teaching, member: str, name: Typed = "", number: Typed = ""
) -> Response:
    try:
        register.amend(room, teacher, member, name, number)
    except Invalid as refusal:
        return _student(request, room, teacher, member, 422, name=name, number=number, fault=refusal.detail)
    return see(f"/teach/students/{member}")


@router.post("/teach/students/{member}/code")
def reissue_code(request: Request, room: Room, teacher: Teaching, member: str) -> Response:
    return _student(request, room, teacher, member, code=register.reissue_code(room, teacher, member))


@router.post("/teach/students/{member}/remove")
def remove_student(room: Room, teacher: Teaching, member: str) -> Response:
    return see(f"/teach/classes/{register.remove(room, teacher, member).id}")
