"""Writes what a teacher decides in the inbox into their draft of the lesson."""

from collections.abc import Callable
from contextlib import suppress

from tutor.classroom.context import Classroom
from tutor.classroom.errors import Invalid, Stale
from tutor.classroom.studio import drafts
from tutor.store import lessons
from tutor.store.drafts import Draft, for_lesson
from tutor.store.teachers import Teacher

MAX_RACES = 5


def amend_lesson(context: Classroom, teacher: Teacher, lesson: str, change: Callable[[str], str]) -> Draft:
    """Save a change to the draft's text. It is made afresh if an editor saves first."""
    for _ in range(MAX_RACES):
        draft = _draft_for(context, teacher, lesson)
        with suppress(Stale):
            return drafts.save(context, teacher, draft.id, change(draft.text), draft.revision).draft
    raise drafts.edit_conflict()


def _draft_for(context: Classroom, teacher: Teacher, lesson: str) -> Draft:
    """The draft that takes this lesson's changes. For a lesson file, that is the teacher's copy, made if need be."""
    with context.db.read() as session:
        draft, listing = for_lesson(session, teacher.id, lesson), lessons.find(session, lesson)
    if draft:
        return draft
    if not (listing and drafts.may_copy(listing, teacher)):
        raise Invalid("다른 선생님이 만든 수업이라 수업 자체는 고칠 수 없어요.")
    return drafts.copy(context, teacher, lesson)
