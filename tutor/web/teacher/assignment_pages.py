"""Teachers' pages for setting assignments and following them."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from tutor.classroom import Invalid
from tutor.classroom.classes import assignments, management
from tutor.classroom.classes.assignments import Terms
from tutor.classroom.grades import exports, reports, scoring
from tutor.web.dependencies import Context
from tutor.web.teacher.dependencies import FormText, SignedIn, download, redirect
from tutor.web.templating import render

router = APIRouter(prefix="/teach", include_in_schema=False)


async def _terms(
    due: FormText = "",
    hinted: FormText = "",
    shown: FormText = "",
    skipped: FormText = "",
    late: FormText = "",
    attempts: FormText = "",
) -> Terms:
    return Terms(due, hinted, shown, skipped, late, attempts)


FormTerms = Annotated[Terms, Depends(_terms)]


@router.get("/classes/{class_id}/assign")
def assign_page(request: Request, context: Context, teacher: SignedIn, class_id: str) -> Response:
    card = management.card(context, teacher, class_id)
    return _form(request, group=card.group, lessons=context.catalogue.listings(), terms=assignments.default_terms(card))


@router.post("/classes/{class_id}/assign")
def assign(
    request: Request, context: Context, teacher: SignedIn, class_id: str, terms: FormTerms, lesson: FormText = ""
) -> Response:
    try:
        assignments.assign(context, teacher, class_id, lesson, terms)
    except Invalid as refusal:
        group, lessons = management.card(context, teacher, class_id).group, context.catalogue.listings()
        return _form(request, group=group, lessons=lessons, lesson=lesson, terms=terms, fault=refusal.detail)
    return redirect(f"/teach/classes/{class_id}")


@router.get("/assignments/{assignment}/edit")
def revise_page(request: Request, context: Context, teacher: SignedIn, assignment: str) -> Response:
    group, found = assignments.find(context, teacher, assignment)
    return _form(request, teacher=teacher, group=group, assignment=found, terms=Terms.of(found, group.zone))


@router.post("/assignments/{assignment}/edit")
def revise(request: Request, context: Context, teacher: SignedIn, assignment: str, terms: FormTerms) -> Response:
    try:
        assignments.revise(context, teacher, assignment, terms)
    except Invalid as refusal:
        group, found = assignments.find(context, teacher, assignment)
        return _form(request, teacher=teacher, group=group, assignment=found, terms=terms, fault=refusal.detail)
    return redirect(f"/teach/assignments/{assignment}")


def _form(request: Request, **page_values: Any) -> Response:
    return render(request, "teach/assign.html", 422 if "fault" in page_values else 200, **page_values)


@router.post("/assignments/{assignment}/delete")
def withdraw(context: Context, teacher: SignedIn, assignment: str) -> Response:
    return redirect(f"/teach/classes/{assignments.withdraw(context, teacher, assignment).id}")


@router.get("/assignments/{assignment}")
def dashboard_page(request: Request, context: Context, teacher: SignedIn, assignment: str) -> Response:
    board = reports.dashboard(context, teacher, assignment)
    rule = scoring.stated_rule(board.assignment)
    return render(request, "teach/dashboard.html", board=board, rule=rule, endings=scoring.ENDINGS)


@router.get("/assignments/{assignment}/scores.csv")
def assignment_scores(context: Context, teacher: SignedIn, assignment: str) -> Response:
    return download(exports.assignment_sheet(context, teacher, assignment))
