"""Who may see, begin and assign a lesson, and how much of it outsiders can look up."""

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.context import Classroom
from tutor.classroom.conversations import numbers
from tutor.classroom.errors import NotFound
from tutor.store import Session, assignments, classes, lessons
from tutor.store.lessons import Listing
from tutor.store.teachers import Teacher


def listings(context: Classroom, actor: Actor, teacher: Teacher | None = None) -> list[Listing]:
    """The lessons that the caller may begin. A `teacher` who is signed in beside them may try what they can assign."""
    return _permitted(context, context.catalogue.listings(), actor, teacher)


def require(context: Classroom, actor: Actor, lesson: str, teacher: Teacher | None = None) -> Listing:
    """A lesson that the caller may begin. Any other looks like one that does not exist."""
    if permitted := _permitted(context, [context.catalogue.listing(lesson)], actor, teacher):
        return permitted[0]
    raise NotFound("그런 수업을 찾을 수 없어요.")


def assignable(context: Classroom, teacher: Teacher) -> list[Listing]:
    """Public lessons, the teacher's own, and those of the teachers whom they assist."""
    return listings(context, Actor(), teacher)


def _permitted(context: Classroom, given: list[Listing], actor: Actor, teacher: Teacher | None) -> list[Listing]:
    if all(listing.audience == "public" for listing in given):
        return given
    with context.db.read() as session:
        owners = {teacher.id, *(each.owner for each in classes.taught_by(session, teacher.id))} if teacher else set()
        ours = _of_students_classes(session, given, actor)
    return [each for each in given if each.audience == "public" or each.owner in owners or each.id in ours]


def _of_students_classes(session: Session, given: list[Listing], actor: Actor) -> set[str]:
    """What has been assigned to the student, and their present teachers' lessons except those that open later."""
    members = classes.memberships(session, actor.learner) if actor.learner and not actor.only_conversation else []
    groups = [member.class_id for member in members if actor.opens(member.class_id)]
    work = [assignment for group in groups for assignment in assignments.of_class(session, group)]
    current = [group for group in groups if (found := classes.find(session, group)) and not found.archived]
    teachers = {teacher.id for group in current for teacher in classes.staff(session, group)}
    offered = {listing.id for listing in given if listing.audience == "classes" and listing.owner in teachers}
    opened = {each.lesson for group in groups for each in assignments.opened_in(session, group)}
    return offered - {each.lesson for each in work} | opened


def look_ups(context: Classroom, listing: Listing) -> int:
    """How many of the lesson's questions a visitor can find the answer to, in it or in a public original or copy."""
    with context.db.read() as session:
        related = [lessons.find(session, name) for name in lessons.relatives(session, listing.id)]
    public = (each.version for each in related if each and each.listed and each.audience == "public")
    return numbers.look_ups(context.catalogue.bundle(listing.version), tuple(map(context.catalogue.bundle, public)))
