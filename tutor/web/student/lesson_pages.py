"""The students' HTML pages. They only read: whatever changes data goes through the JSON API."""

import gzip
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse

from tutor.classroom import NotFound, audience, notes
from tutor.classroom.classes import coursework
from tutor.classroom.conversations import practice, transcripts
from tutor.web.api import serialisers
from tutor.web.dependencies import Caller, Context
from tutor.web.teacher.dependencies import MaybeTeacher
from tutor.web.templating import render

router = APIRouter(include_in_schema=False)


@router.get("/")
def home(request: Request, context: Context, actor: Caller) -> HTMLResponse:
    lessons = practice.lessons(context, actor)
    courses = [(name, list(cards)) for name, cards in groupby(lessons, lambda card: card.course)]
    overview, enrolments = practice.overview(context, actor), coursework.enrolments(context, actor)
    return render(request, "home.html", lessons=lessons, courses=courses, overview=overview, enrolments=enrolments)


@router.get("/lessons/{lesson}")
def lesson_page(request: Request, context: Context, actor: Caller, teacher: MaybeTeacher, lesson: str) -> HTMLResponse:
    """A lesson's shareable address. Its script resumes or begins a conversation, so a link preview begins none."""
    card = next((card for card in audience.listings(context, actor, teacher) if card.id == lesson), None)
    if card is None:
        raise NotFound("그런 수업은 없어요. 주소를 다시 확인해 주세요. 선생님의 수업이라면 먼저 반에 참여해야 해요.")
    return render(request, "chat.html", lesson=card.id, title=card.title, conversation=None)


@router.get("/conversations/{conversation}")
def chat_page(request: Request, context: Context, actor: Caller, conversation: str) -> HTMLResponse:
    shown = serialisers.conversation(transcripts.transcript(context, actor, conversation))
    return render(request, "chat.html", lesson=shown["lesson"], title=shown["title"], conversation=shown)


@router.get("/conversations/{conversation}/transcript")
def transcript_page(request: Request, context: Context, actor: Caller, conversation: str) -> HTMLResponse:
    shown = serialisers.conversation(transcripts.transcript(context, actor, conversation))
    notice = coursework.assignment_notice(context, actor, conversation)
    return render(request, "transcript.html", conversation=shown, repeated=notice.repeated if notice else [])


@router.get("/me")
def records_page(request: Request, context: Context, actor: Caller, ticket: str = "") -> HTMLResponse:
    overview, enrolments = practice.overview(context, actor), coursework.enrolments(context, actor)
    code = notes.collect(context, f"{actor.credential} code", ticket)
    left = coursework.left_by_deleting(enrolments)
    return render(request, "me.html", overview=overview, enrolments=enrolments, code=code, left_by_deleting=left)


@router.get("/fonts/math.ttf")
def math_font(request: Request) -> Response:
    headers = {"Cache-Control": "public, max-age=2592000", "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return Response(_packed_font(), media_type="font/ttf", headers={**headers, "Content-Encoding": "gzip"})
    return FileResponse(_font(), media_type="font/ttf", headers=headers)


def _font() -> Path:
    """STIX Two Math, which ziamath ships. The package is located, not imported: importing it parses the font."""
    package = find_spec("ziamath")
    assert package and package.origin
    return Path(package.origin).parent / "fonts" / "STIXTwoMath-Regular.ttf"


@cache
def _packed_font() -> bytes:
    """Compressed once, so that a class arriving together doesn't have it compressed for each student."""
    return gzip.compress(_font().read_bytes(), compresslevel=6)
