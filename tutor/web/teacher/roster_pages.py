"""Teachers' pages for bringing in a roster and printing personal codes."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, File, Request, Response, UploadFile

from tutor.classroom import Invalid, notes
from tutor.classroom.classes import management, roster
from tutor.classroom.classes.roster_files import importing
from tutor.web.addresses import origin, reachable_origins
from tutor.web.dependencies import Context
from tutor.web.teacher.dependencies import FormList, FormText, SignedIn, redirect
from tutor.web.templating import render

router = APIRouter(prefix="/teach", include_in_schema=False)


@router.get("/rosters/{class_id}")
def roster_page(request: Request, context: Context, teacher: SignedIn, class_id: str, ticket: str = "") -> Response:
    return _roster(request, context, teacher, class_id, ticket)


def _roster(request: Request, context: Context, teacher: SignedIn, class_id: str, ticket: str, **form: Any) -> Response:
    """The preview that the ticket names, or else the form for a file."""
    group, preview = management.card(context, teacher, class_id).group, None
    try:
        preview = importing.preview(context, teacher, class_id, ticket) if ticket else None
    except Invalid as refusal:
        form["fault"] = refusal.detail
    page = "teach/roster_preview.html" if preview else "teach/roster.html"
    status = 422 if "fault" in form else 200
    return render(request, page, status, teacher=teacher, group=group, preview=preview, ticket=ticket, **form)


@router.post("/rosters/{class_id}")
def read_roster(
    request: Request,
    context: Context,
    teacher: SignedIn,
    class_id: str,
    rows: FormText = "",
    file: Annotated[UploadFile | None, File()] = None,
) -> Response:
    try:
        ticket = importing.read(context, teacher, class_id, file.file.read() if file and file.filename else rows)
    except Invalid as refusal:
        return _roster(request, context, teacher, class_id, "", rows=rows, fault=refusal.detail)
    return redirect(f"/teach/rosters/{class_id}?ticket={ticket}")


@router.post("/rosters/{class_id}/enrol")
def enrol_roster(
    request: Request,
    context: Context,
    teacher: SignedIn,
    class_id: str,
    group: FormList,
    ticket: FormText = "",
    choosing: FormText = "",
    drop_absent: FormText = "",
) -> Response:
    try:
        importing.enrol(context, teacher, class_id, ticket, group if choosing else None, bool(drop_absent))
    except Invalid as refusal:
        return _roster(request, context, teacher, class_id, ticket, fault=refusal.detail)
    return redirect(f"/teach/classes/{class_id}/slips")


@router.get("/classes/{class_id}/slips")
def slips_page(request: Request, context: Context, teacher: SignedIn, class_id: str, ticket: str = "") -> Response:
    card, slips = (
        management.card(context, teacher, class_id),
        notes.collect(context, f"{teacher.id} {class_id}", ticket),
    )
    lacking, unused = roster.awaiting_codes(context, teacher, class_id)
    where: dict[str, Any] = {"origin": origin(request), "reachable": bool(reachable_origins(request))}
    return render(request, "teach/slips.html", card=card, slips=slips, lacking=lacking, unused=unused, **where)


@router.post("/classes/{class_id}/slips")
def issue_slips(context: Context, teacher: SignedIn, class_id: str, again: bool = False) -> Response:
    slips = roster.issue_slips(context, teacher, class_id, again)
    ticket = notes.keep(context, f"{teacher.id} {class_id}", list(map(asdict, slips)))
    return redirect(f"/teach/classes/{class_id}/slips?ticket={ticket}")
