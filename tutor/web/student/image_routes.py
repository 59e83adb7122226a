"""The lessons' images."""

from fastapi import APIRouter, Response

from tutor.classroom import images
from tutor.lessons.images.references import ADDRESS
from tutor.web.dependencies import Caller, Context
from tutor.web.teacher.dependencies import MaybeTeacher

router = APIRouter(include_in_schema=False)


@router.get(ADDRESS + "{image}")
def lesson_image(context: Context, actor: Caller, teacher: MaybeTeacher, image: str) -> Response:
    """An address always means the same picture, so a browser fetches it once."""
    found = images.fetch(context, actor, teacher, image)
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return Response(found.data, media_type=f"image/{found.format}", headers=headers)
