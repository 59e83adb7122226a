"""The studio's pages, and the JSON that its editor calls."""

from dataclasses import asdict
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import BaseModel, Field

from tutor.authoring.preview import Script
from tutor.classroom import drafts, publishing, studio
from tutor.lessons.functions import LIBRARY
from tutor.lessons.schema import Lesson, Rule, Step
from tutor.web import studio_views, views
from tutor.web.access import Room
from tutor.web.shapes import Key
from tutor.web.teaching import Teaching, Typed, see
from tutor.web.templating import render
from tutor.web.views import JsonResponse

router = APIRouter(include_in_schema=False)
API = "/api/teach/drafts"

_KEYS = {"수업": Lesson, "단계 (steps)": Step, "예상하는 답 (mistakes, partial, also)": Rule}


class Text(BaseModel):
    text: str


class Save(Text):
    revision: int
    keep: Literal["conflict"] | None = None


class Check(Text):
    quick: bool = True


class Play(Text):
    at: Key | None = None
    seed: int | None = Field(None, ge=0, lt=2**31)
    said: tuple[str, ...] = ()

    @property
    def script(self) -> Script:
        return Script(self.at, self.seed, self.said)


class Draw(Play):
    figure: Key
    values: dict[Key, str] = Field(default_factory=dict)


class Revision(BaseModel):
    revision: int


class Restore(Revision):
    number: int | None = None
    kept: Key | None = None


class RollBack(BaseModel):
    number: int


async def _body(request: Request) -> bytes:
    return await request.body()


File = Annotated[bytes, Depends(_body)]


@router.get("/teach/studio")
def studio_page(request: Request, room: Room, teacher: Teaching) -> HTMLResponse:
    mine, originals = drafts.mine(room, teacher), drafts.originals(room, teacher)
    return render(request, "teach/studio.html", drafts=mine, originals=originals, statuses=studio_views.STATUSES)


@router.post("/teach/studio")
def begin_draft(room: Room, teacher: Teaching, lesson: Typed = "") -> RedirectResponse:
    draft = drafts.copy(room, teacher, lesson.replace("\0", "")) if lesson else drafts.begin(room, teacher)
    return see(f"/teach/studio/{draft.id}")


@router.get("/teach/studio/{draft}")
def editor_page(request: Request, room: Room, teacher: Teaching, draft: str) -> HTMLResponse:
    opened = studio_views.draft(drafts.read(room, teacher, draft))
    return render(request, "teach/editor.html", draft=opened, keys=_KEYS, functions=list(LIBRARY.values()))


@router.get("/teach/studio/{draft}/download")
def download_draft(
    room: Room, teacher: Teaching, draft: str, number: int | None = None, kept: Annotated[Key | None, Query()] = None
) -> Response:
    found = drafts.read(room, teacher, draft).draft
    name = quote(f"{found.lesson or found.title}{f'-{number}' if number else ''}.yaml", safe="")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
    text = publishing.earlier_text(room, teacher, draft, number, kept)
    return Response(text, media_type="application/yaml; charset=utf-8", headers=headers)


@router.post(API)
def upload_draft(room: Room, teacher: Teaching, file: File) -> Response:
    return JsonResponse({"id": drafts.upload(room, teacher, file).id})


@router.get(API + "/{draft}")
def read_draft(room: Room, teacher: Teaching, draft: str) -> Response:
    return JsonResponse(studio_views.draft(drafts.read(room, teacher, draft)))


@router.put(API + "/{draft}")
def save_draft(room: Room, teacher: Teaching, draft: str, save: Save) -> Response:
    return JsonResponse(studio_views.standing(drafts.save(room, teacher, draft, save.text, save.revision, save.keep)))


@router.delete(API + "/{draft}", status_code=204)
def delete_draft(room: Room, teacher: Teaching, draft: str) -> None:
    drafts.delete(room, teacher, draft)


@router.post(API + "/{draft}/upload")
def upload_over_draft(room: Room, teacher: Teaching, draft: str, revision: int, file: File) -> Response:
    return JsonResponse(studio_views.draft(drafts.upload_over(room, teacher, draft, file, revision)))


@router.post(API + "/{draft}/copies", status_code=204)
def set_text_aside(room: Room, teacher: Teaching, draft: str, given: Text) -> None:
    drafts.set_aside(room, teacher, draft, given.text)


@router.post(API + "/{draft}/difference")
def compare_with_draft(room: Room, teacher: Teaching, draft: str, given: Text) -> Response:
    opened, lines = studio.difference(room, teacher, draft, given.text)
    return JsonResponse({**studio_views.draft(opened), "lines": lines})


@router.post(API + "/{draft}/check")
def check_draft(room: Room, teacher: Teaching, draft: str, check: Check) -> Response:
    return JsonResponse(studio_views.inspection(studio.inspect(room, teacher, draft, check.text, check.quick)))


@router.post(API + "/{draft}/preview")
def preview_draft(room: Room, teacher: Teaching, draft: str, play: Play) -> Response:
    return JsonResponse(studio_views.preview(studio.play(room, teacher, draft, play.text, play.script), play.said))


@router.post(API + "/{draft}/figure")
def draw_draft_figure(room: Room, teacher: Teaching, draft: str, draw: Draw) -> Response:
    return JsonResponse(
        views.figure(studio.figure(room, teacher, draft, draw.text, draw.script, draw.figure, draw.values))
    )


@router.post(API + "/{draft}/review")
def review_draft(room: Room, teacher: Teaching, draft: str) -> Response:
    return JsonResponse(studio_views.review(publishing.review(room, teacher, draft)))


@router.post(API + "/{draft}/publish")
def publish_draft(room: Room, teacher: Teaching, draft: str, reviewed: Revision) -> Response:
    return JsonResponse(studio_views.standing(publishing.publish(room, teacher, draft, reviewed.revision)))


@router.post(API + "/{draft}/withdraw")
def withdraw_lesson(room: Room, teacher: Teaching, draft: str) -> Response:
    return JsonResponse(studio_views.standing(publishing.withdraw(room, teacher, draft)))


@router.get(API + "/{draft}/history")
def draft_history(room: Room, teacher: Teaching, draft: str) -> Response:
    return JsonResponse(asdict(publishing.history(room, teacher, draft)))


@router.post(API + "/{draft}/roll-back")
def roll_lesson_back(room: Room, teacher: Teaching, draft: str, wanted: RollBack) -> Response:
    return JsonResponse(studio_views.standing(publishing.roll_back(room, teacher, draft, wanted.number)))


@router.post(API + "/{draft}/restore")
def restore_draft(room: Room, teacher: Teaching, draft: str, wanted: Restore) -> Response:
    restored = publishing.restore(room, teacher, draft, wanted.revision, wanted.number, wanted.kept)
    return JsonResponse(studio_views.draft(restored))
