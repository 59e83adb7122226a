"""Gives out stored images. An image is kept from the same students as the lessons that show it."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.classroom import audience
from tutor.classroom.accounts.actors import Actor
from tutor.classroom.context import Classroom
from tutor.classroom.errors import NotFound
from tutor.lessons.images.files import stored_format
from tutor.store import conversations, images
from tutor.store.teachers import Teacher

_MISSING = "그런 그림을 찾을 수 없어요. 선생님의 수업에 든 그림이라면 먼저 ‘내 기록’에 개인 코드를 넣어 주세요."


@dataclass(frozen=True, slots=True)
class StoredImage:
    data: bytes
    format: str
    """`png` or `jpeg`."""


def read(context: Classroom, digest: str) -> StoredImage:
    with context.db.read() as session:
        data = images.data(session, digest)
    if data is None:
        raise NotFound(_MISSING)
    return StoredImage(data, stored_format(data))


def fetch(context: Classroom, actor: Actor, teacher: Teacher | None, digest: str) -> StoredImage:
    """For a teacher, any image. For anyone else, one in their conversations or in a lesson that they may begin."""
    found = read(context, digest)
    if teacher or _is_in_own_conversation(context, actor, digest) or _is_in_open_lesson(context, actor, digest):
        return found
    raise NotFound(_MISSING)


def _is_in_own_conversation(context: Classroom, actor: Actor, digest: str) -> bool:
    with context.db.read() as session:
        held = conversations.of_learner(session, actor.learner or "")
        return images.is_in_versions(session, digest, {each.version for each in held if actor.owns(each)})


def _is_in_open_lesson(context: Classroom, actor: Actor, digest: str) -> bool:
    versions = {listing.version for listing in audience.listings(context, actor)}
    with context.db.read() as session:
        return images.is_in_versions(session, digest, versions)


def encoded_images(context: Classroom, digests: Mapping[str, str]) -> dict[str, bytes]:
    """A lesson's images by name."""
    return {name: read(context, digest).data for name, digest in digests.items()}
