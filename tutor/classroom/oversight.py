"""A teacher's sight of students' conversations."""

from tutor.classroom.refusals import NotFound
from tutor.store import Session, conversations
from tutor.store.conversations import Standing
from tutor.store.oversight import visible
from tutor.store.teachers import Teacher


def overseen(session: Session, teacher: Teacher, conversation: str) -> Standing:
    """A conversation that the teacher may see. Any other looks like one that does not exist."""
    condition, values = visible(teacher.id)
    for standing in conversations.standings(session, f"c.id = ? AND {condition}", conversation, *values):
        return standing
    raise NotFound("그런 대화를 찾을 수 없어요.")
