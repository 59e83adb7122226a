"""A student's classes, assignments and scores."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.classes import time_zones
from tutor.classroom.classes.assignments import latest_version
from tutor.classroom.context import Classroom
from tutor.classroom.conversations.records import Transcript
from tutor.classroom.conversations.starting import begin_attempt
from tutor.classroom.conversations.transcripts import require_own, transcript
from tutor.classroom.errors import Forbidden, NotFound
from tutor.classroom.grades import gradebook, scoring
from tutor.classroom.grades.scoring import Attempt
from tutor.store import assignments, classes, corrections
from tutor.store.assignments import Assignment
from tutor.store.classes import Class, Member

_PRACTICE_WARNING = "여기서 풀이를 본 답은 과제에서도 ‘풀이 봄’이 돼요."


@dataclass(frozen=True, slots=True)
class AttemptCard:
    conversation: str | None
    """None if the student has deleted it."""
    done: bool
    score: float
    counts: bool
    breakdown: str
    corrected: str | None
    """When a teacher last corrected one of its verdicts."""
    comments: list[str] = field(default_factory=list)
    repeated: list[str] = field(default_factory=list)
    """The steps whose answers the student had been shown elsewhere."""
    surplus: bool = False
    """The assignment no longer allows this many attempts."""


@dataclass(frozen=True, slots=True)
class AssignmentCard:
    id: str
    lesson: str
    title: str
    due: float
    due_text: str
    overdue: bool
    rule: list[str]
    revised: str | None
    """When the teacher last changed the due time or the rule."""
    score: float | None
    waiting: int
    """How many steps behind the score the teacher has yet to mark."""
    attempts: list[AttemptCard]
    attempts_left: int
    unfinished: str | None
    """The conversation of the attempt that is under way."""
    extended: bool = False
    """Whether `due` is later for this student than for the class."""


@dataclass(frozen=True, slots=True)
class Enrolment:
    class_name: str
    name: str
    number: str
    assignments: list[AssignmentCard]
    archived: bool = False


@dataclass(frozen=True, slots=True)
class AssignmentNotice:
    """Tells a student whether a conversation counts towards an assignment."""

    assignment: str
    counts: bool
    score: float | None
    text: str
    repeated: list[str] = field(default_factory=list)
    marked: float | None = None


def enrolments(context: Classroom, actor: Actor) -> list[Enrolment]:
    learner = actor.unrestricted_learner()
    with context.db.read() as session:
        members = classes.memberships(session, learner) if learner else []
        groups = [(member, classes.find(session, member.class_id)) for member in members]
    return [enrolment(context, group, member) for member, group in groups if group and actor.opens(group.id)]


def enrolment(context: Classroom, group: Class, member: Member) -> Enrolment:
    """A member's assignments, soonest due first and overdue last. The caller must have checked access."""
    with context.db.read() as session:
        given = assignments.opened_in(session, group.id)
    cards = [_card(context, assignment, member, group) for assignment in given]
    cards.sort(key=lambda card: (card.overdue, -card.due if card.overdue else card.due))
    return Enrolment(group.name, member.name, member.number, cards, bool(group.archived))


def _card(context: Classroom, assignment: Assignment, member: Member, group: Class) -> AssignmentCard:
    zone, is_open = group.zone, not group.archived
    with context.db.read() as session:
        own = assignment.extended(assignments.extensions(session, assignment.id).get(member.id))
    result = gradebook.results(context, assignment, [member])[member.id]
    return AssignmentCard(
        id=assignment.id,
        lesson=assignment.lesson,
        title=assignment.title,
        due=own.due,
        due_text=time_zones.in_words(own.due, zone),
        overdue=time.time() > own.due or not is_open,
        rule=stated_rule(context, assignment),
        revised=time_zones.in_words(assignment.revised, zone) if assignment.revised else None,
        score=result.score,
        waiting=result.waiting,
        attempts=[
            AttemptCard(
                conversation=attempt.conversation,
                done=attempt.done,
                score=scoring.points(assignment, attempt),
                counts=attempt is result.best,
                breakdown=scoring.breakdown(attempt),
                corrected=time_zones.in_words(attempt.corrected, zone) if attempt.corrected else None,
                comments=attempt.comments,
                repeated=attempt.repeated,
                surplus=attempt.surplus,
            )
            for attempt in result.attempts
        ],
        attempts_left=max(0, assignment.attempts - len(result.attempts)) * is_open,
        unfinished=unfinished(result.attempts) if is_open else None,
        extended=own.due > assignment.due,
    )


def stated_rule(context: Classroom, assignment: Assignment) -> list[str]:
    if not assignment.step_weights:
        return scoring.stated_rule(assignment, ())
    bundle = context.catalogue.bundle(latest_version(context, assignment))
    return scoring.stated_rule(assignment, scoring.counted_steps(bundle))


def unfinished(attempts: list[Attempt]) -> str | None:
    return attempts[-1].conversation if attempts and not (attempts[-1].done or attempts[-1].surplus) else None


def attempt(context: Classroom, actor: Actor, assignment: str) -> Transcript:
    """Carry on with the attempt that is under way, or begin the next."""
    learner = actor.require_learner()
    with context.db.read() as session:
        found = assignments.find(session, assignment)
        member = found and classes.member(session, found.class_id, learner)
        group = found and classes.find(session, found.class_id)
    if not (found and member and actor.opens(found.class_id)) or found.upcoming:
        raise NotFound("그런 과제를 찾을 수 없어요.")
    if group and group.archived:
        raise Forbidden("끝난 반의 과제라서 더 풀 수 없어요. 연습으로는 언제든 다시 풀 수 있어요.")
    attempts = gradebook.results(context, found, [member])[member.id].attempts
    if under_way := unfinished(attempts):
        return transcript(context, actor, under_way)
    if len(attempts) >= found.attempts:
        raise Forbidden("이 과제는 풀 수 있는 횟수를 다 썼어요. 연습으로는 언제든 다시 풀 수 있어요.")
    return begin_attempt(context, learner, found, after=attempts[-1].conversation if attempts else None)


def assignment_notice(context: Classroom, actor: Actor, conversation: str) -> AssignmentNotice | None:
    """The assignment that a conversation counts for, or an open one that it could be mistaken for."""
    with context.db.read() as session:
        status = require_own(session, actor, conversation)
        given = [
            (assignment, member, group)
            for member in classes.memberships(session, status.learner)
            for assignment in assignments.opened_in(session, member.class_id)
            if assignment.lesson == status.lesson and status.assignment in (None, assignment.id)
            if actor.opens(member.class_id)
            if (group := classes.find(session, member.class_id))
        ]
        marked = max((turn.created for turn in corrections.in_conversation(session, conversation)), default=None)
    for card, archived in ((_card(context, *each), each[2].archived) for each in given):
        own = next((each for each in card.attempts if each.conversation == conversation), None)
        if own is None and card.overdue:
            continue
        score = f"과제 점수는 {card.score:g}점이에요." if card.score is not None else "과제는 아직 시작하지 않았어요."
        score += f" 채점을 기다리는 설명 {card.waiting}개는 맞힌 것으로 계산했어요." * bool(card.waiting)
        if own is None:
            text = f"이 대화는 연습이라 점수에 들어가지 않아요. {score} {_PRACTICE_WARNING}"
        elif archived:
            text = f"끝난 반의 과제라서 더 풀어도 점수는 그대로예요. {score}"
        elif own.surplus:
            text = f"풀 수 있는 횟수를 넘은 풀이라 점수에 들어가지 않아요. {score}"
        else:
            due = f"마감이 {card.due_text}에 지났어요." if card.overdue else f"마감은 {card.due_text}까지예요."
            text = f"과제로 푸는 대화예요. {due} 지금 {score}"
            text += f" 전에 풀이를 본 답 {len(own.repeated)}개는 ‘풀이 봄’으로 계산했어요." * bool(own.repeated)
        counts = bool(own and not (archived or own.surplus))
        return AssignmentNotice(card.id, counts, card.score, text, own.repeated if own else [], marked)
    return None


def left_by_deleting(enrolled: Iterable[Enrolment]) -> str:
    """What a student in a class is told before they delete their record."""
    waiting = sum(card.waiting for enrolment in enrolled for card in enrolment.assignments)
    unmarked = f" 채점을 기다리는 설명 {waiting}개는 채점할 수 없게 되어 ‘풀이 봄’의 점수를 받아요." if waiting else ""
    return f"과제를 푼 반의 명단에는 이름, 학번, 점수와 질문별 결과가 남아요.{unmarked}"
