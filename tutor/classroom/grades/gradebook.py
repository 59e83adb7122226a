"""Scores from stored conversations. Students and teachers both get theirs from `results`."""

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NotRequired

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from tutor.classroom.context import Classroom
from tutor.classroom.grades import scoring
from tutor.classroom.grades.scoring import Attempt, Mark, Result
from tutor.dialogue.progress import scored_steps
from tutor.lessons.bundle import Bundle
from tutor.lessons.quantities.scope import scope_for
from tutor.lessons.schema.lesson import Step
from tutor.store import assignments, classes, conversations, corrections, identities
from tutor.store.assignments import Assignment
from tutor.store.classes import Member
from tutor.store.conversations import ConversationStatus
from tutor.store.corrections import CorrectedTurn


class _Ended(TypedDict):
    outcome: str
    helped: NotRequired[bool]


class _Outcomes(TypedDict, total=False):
    """The part of a `State` that a score needs, which is several times quicker to read."""

    results: dict[str, _Ended]


_OUTCOMES = TypeAdapter(_Outcomes)
_KEPT = TypeAdapter(list[Attempt])
_MARKS: dict[tuple[str, bool, bool], Mark] = {
    fields: Mark(*fields) for fields in product(scoring.ENDINGS, (False, True), (False, True))
}


def results(context: Classroom, assignment: Assignment, members: Sequence[Member]) -> dict[str, Result]:
    """Each member's result, by member id. The cost grows with the number of attempts, hardly with their length."""
    with context.db.read() as session:
        extensions = assignments.extensions(session, assignment.id)
    by_extension = defaultdict(list)
    for member in members:
        by_extension[extensions.get(member.id)].append(member)
    found: dict[str, Result] = {}
    for due, alike in by_extension.items():
        found |= _results(context, assignment.extended(due), alike)
    return {member.id: found[member.id] for member in members}


def _results(context: Classroom, assignment: Assignment, members: Sequence[Member]) -> dict[str, Result]:
    learners = [member.learner for member in members if member.learner]
    with context.db.snapshot() as session:
        statuses = conversations.attempts(session, assignment.id, learners)
        overdue = [status.id for status in statuses if status.updated > assignment.due]
        when_due = assignments.states_at(session, overdue, assignment.due) if overdue else {}
        corrected = corrections.in_attempts(session, assignment.id, learners)
        kept = assignments.kept_attempts(session, assignment.id, [member.id for member in members])

    amended = defaultdict(list)
    for turn in corrected:
        amended[turn.conversation].append(turn)
    live: defaultdict[str | None, list[Attempt]] = defaultdict(list)
    for each in sorted(statuses, key=lambda status: status.created):
        bundle = context.catalogue.bundle(each.version)
        live[each.learner].append(_attempt(bundle, each, when_due.get(each.id), amended[each.id], assignment.due))
    return {
        member.id: scoring.result(assignment, _KEPT.validate_json(kept.get(member.id, "[]")) + live[member.learner])
        for member in members
    }


@lru_cache(maxsize=256)
def counted_steps(bundle: Bundle) -> dict[str, Step]:
    """The steps that can earn marks: all but side steps and predictions."""
    return {step.id: step for step in bundle.lesson.steps if not (step.side or step.predict)}


def _attempt(
    bundle: Bundle, status: ConversationStatus, when_due: str | None, corrected: Sequence[CorrectedTurn], due: float
) -> Attempt:
    scored, outcomes = counted_steps(bundle), _outcomes(status.state)
    in_time = _outcomes(when_due) if when_due else outcomes
    marks = {
        step: _MARKS[ended["outcome"], step not in in_time, "helped" in ended]
        for step, ended in outcomes.items()
        if step in scored
    }
    for turn in scoring.deciding_corrections(corrected).values():
        if turn.outcome and turn.step in scored:
            marks[turn.step] = _MARKS[turn.outcome, turn.answered > due, False]
    whereabouts = (status.id, status.version, status.updated, status.state)
    steps = _asked_steps(bundle, status.givens) if len(scored) != status.total else tuple(scored)
    return Attempt(status.total, marks, bool(status.done), *whereabouts, tuple(corrected), steps=steps)


def _asked_steps(bundle: Bundle, givens: str) -> tuple[str, ...]:
    return tuple(step.id for step in scored_steps(scope_for(bundle, json.loads(givens))))


def _outcomes(state: str) -> dict[str, _Ended]:
    return _OUTCOMES.validate_json(state).get("results", {})


def erase_learner(context: Classroom, learner: str) -> None:
    """Delete a learner and all that they said, without changing a score.

    They stay on the roster of each class where they made an attempt, with only how each step ended.
    """
    with context.db.read() as session:
        work = {
            member: assignments.of_class(session, member.class_id) for member in classes.memberships(session, learner)
        }
    attempted = {
        (member, assignment.id): [
            Attempt(attempt.total, attempt.marks, attempt.done, steps=attempt.steps) for attempt in attempts
        ]
        for member, given in work.items()
        for assignment in given
        if (attempts := results(context, assignment, [member])[member.id].attempts)
    }
    with context.db.write() as session:
        for (member, assignment), attempts in attempted.items():
            assignments.keep_attempts(
                session, assignment, member.id, _KEPT.dump_json(attempts, exclude_defaults=True).decode()
            )
        for member in work.keys() - {member for member, _ in attempted}:
            classes.leave(session, member)
        identities.delete_learner(session, learner)
