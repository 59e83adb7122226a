"""Scores from stored conversations. Students and teachers both get theirs from `results`."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import NotRequired

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from tutor.classroom.context import Classroom
from tutor.classroom.grades import scoring, shown_answers
from tutor.classroom.grades.scoring import Attempt, Mark, Result
from tutor.classroom.grades.shown_answers import History
from tutor.dialogue.progress import scored_steps
from tutor.lessons.bundle import Bundle
from tutor.lessons.quantities.scope import scope_for
from tutor.store import Session, assignments, classes, conversations, corrections, identities, lessons
from tutor.store.answers import TurnKey
from tutor.store.assignments import Assignment
from tutor.store.classes import Member
from tutor.store.conversations import ConversationStatus


class _Ended(TypedDict):
    outcome: str
    helped: NotRequired[bool]
    by_teacher: NotRequired[bool]


class _Outcomes(TypedDict, total=False):
    """The part of a `State` that a score needs, which is several times quicker to read."""

    results: dict[str, _Ended]


_AT_ONCE = 5000
"""Conversations in a query, well within the databases' limits on parameters."""
_Earlier = dict[tuple[str, float], str]
"""Stored states, by conversation and moment."""
_OUTCOMES = TypeAdapter(_Outcomes)
_KEPT = TypeAdapter(list[Attempt])
_MARKS: dict[tuple[str, bool, bool], Mark] = {
    fields: Mark(*fields) for fields in product(scoring.ENDINGS, (False, True), (False, True))
}


def results(
    context: Classroom, assignment: Assignment, members: Sequence[Member], without: TurnKey | None = None
) -> dict[str, Result]:
    """Each member's result, by member id, as if the turn `without` had not been corrected.

    The cost grows with the number of conversations, hardly with their length.
    """
    learners = [member.learner for member in members if member.learner]
    with context.db.snapshot() as session:
        histories = _histories(context, session, assignment.lesson, learners, without)
        kept = assignments.kept_attempts(session, assignment.id, [member.id for member in members])
        extensions = assignments.extensions(session, assignment.id)
        group = classes.find(session, assignment.class_id)
        archived = group.archived if group else None
        terms = {member.id: assignment.extended(extensions.get(member.id)) for member in members}
        cut_offs = (
            (history.status, moment)
            for member in members
            for history in histories[member.learner]
            if history.status.assignment == assignment.id
            for moment in (terms[member.id].due, archived)
        )
        earlier = _earlier_states(session, cut_offs)
    return {
        member.id: _result(
            context,
            terms[member.id],
            histories[member.learner],
            _deleted_attempts(kept.get(member.id, "[]")),
            archived,
            earlier,
        )
        for member in members
    }


def _deleted_attempts(stored: str) -> list[Attempt]:
    """A step that was waiting has no text left to mark, so it ends as it would if the teacher had not accepted it."""
    attempts = _KEPT.validate_json(stored)
    for attempt in attempts:
        attempt.marks |= {
            step: Mark("shown", mark.late) for step, mark in attempt.marks.items() if mark.ending == "waiting"
        }
    return attempts


def _earlier_states(session: Session, cut_offs: Iterable[tuple[ConversationStatus, float | None]]) -> _Earlier:
    """The state of each conversation that went on after its moment, read together where moments agree."""
    overdue = defaultdict(list)
    for status, moment in cut_offs:
        if moment and status.updated > moment:
            overdue[moment].append(status.id)
    return {
        (conversation, moment): state
        for moment, ids in overdue.items()
        for start in range(0, len(ids), _AT_ONCE)
        for conversation, state in assignments.states_at(session, ids[start : start + _AT_ONCE], moment).items()
    }


def _histories(
    context: Classroom, session: Session, lesson: str, learners: Sequence[str], without: TurnKey | None = None
) -> defaultdict[str | None, list[History]]:
    """Each learner's conversations that could share answers with this lesson, oldest first."""
    related = lessons.relatives(session, lesson)
    corrected = defaultdict(list)
    for turn in corrections.at_lessons(session, learners, related):
        if (turn.conversation, turn.sequence) != without:
            corrected[turn.conversation].append(turn)
    found: defaultdict[str | None, list[History]] = defaultdict(list)
    for status in sorted(conversations.at_lessons(session, learners, related), key=lambda status: status.created):
        found[status.learner].append(History(context, status, corrected[status.id]))
    return found


def _result(
    context: Classroom,
    assignment: Assignment,
    histories: list[History],
    kept: list[Attempt],
    archived: float | None,
    earlier: _Earlier,
) -> Result:
    attempts = list(kept)
    told = {answer for attempt in kept for answer in attempt.told}
    is_as_settled = (assignment.revised or 0) <= assignment.settled
    for place, attempt in enumerate(attempts):
        attempt.surplus = place >= assignment.attempts and not is_as_settled
    for history in (each for each in histories if each.status.assignment == assignment.id):
        attempt = _attempt(context, history, assignment.due, archived, earlier)
        _cap_repeats(attempt, history, shown_answers.sources(assignment, history, histories), told)
        keeps_its_place = is_as_settled and history.status.created <= assignment.settled
        attempt.surplus = len(attempts) >= assignment.attempts and not keeps_its_place
        attempts.append(attempt)
    return scoring.result(assignment, attempts)


def _cap_repeats(
    attempt: Attempt, history: History, sources: Mapping[str, tuple[str, bool]], told: set[tuple[str, str]]
) -> None:
    """Lower the marks of answers that had been shown. One that was shown while waiting for the teacher waits too."""
    for step, mark in attempt.marks.items() if sources or told else ():
        if mark.counts_as not in ("alone", "hinted"):
            continue
        source, waiting = sources.get(step, (None, False))
        result = history.state.results.get(step)
        if (source and not waiting) or (result and (step, result.key) in told):
            attempt.marks[step] = Mark("repeated", mark.late)
        elif source and not any(turn.step == step and turn.verdict == "correct" for turn in attempt.corrections):
            attempt.marks[step] = Mark("waiting", mark.late, mark.counts_as == "hinted")
            attempt.waits_for[step] = source


def _attempt(context: Classroom, history: History, due: float, archived: float | None, earlier: _Earlier) -> Attempt:
    """What is finished after the class was archived does not count at all."""
    status, corrected = history.status, history.corrected
    bundle = context.catalogue.bundle(status.version)
    scored, outcomes = scoring.counted_steps(bundle), _outcomes_at(status, archived or status.updated, earlier)
    in_time = _outcomes_at(status, due, earlier) if status.updated > due else outcomes
    marks = {
        step: _MARKS[ended["outcome"], step not in in_time, "helped" in ended]
        for step, ended in outcomes.items()
        if step in scored and "by_teacher" not in ended  # Those count through their corrections.
    }
    for turn in scoring.deciding_corrections(corrected).values():
        if turn.outcome and turn.step in scored:
            marks[turn.step] = _MARKS[turn.outcome, turn.answered > due, False]
    whereabouts = (status.id, status.version, status.updated, status.state)
    steps = _asked_steps(bundle, status.givens) if len(scored) != status.total else tuple(scored)
    return Attempt(status.total, marks, bool(status.done), *whereabouts, tuple(corrected), steps=steps)


def _asked_steps(bundle: Bundle, givens: str) -> tuple[str, ...]:
    return tuple(step.id for step in scored_steps(scope_for(bundle, json.loads(givens))))


def _outcomes_at(status: ConversationStatus, moment: float, earlier: _Earlier) -> dict[str, _Ended]:
    return _OUTCOMES.validate_json(earlier.get((status.id, moment), status.state)).get("results", {})


def _told(context: Classroom, assignment: Assignment, learner: str) -> tuple[tuple[str, str], ...]:
    with context.db.read() as session:
        histories = _histories(context, session, assignment.lesson, [learner])[learner]
    shown = (each for history in histories for each in history.shown if history.shown_at(each) >= assignment.opened)
    return tuple({(each.step, each.key) for each in shown if each.key})


def erase_learner(context: Classroom, learner: str) -> None:
    """Delete a learner and all that they said. No score changes, except by a step that was still waiting for its mark.

    They stay on the roster of each class where they made an attempt, with only how each step ended.
    """
    with context.db.read() as session:
        work = {
            member: assignments.of_class(session, member.class_id) for member in classes.memberships(session, learner)
        }
    attempted = {
        (member, assignment.id): [
            Attempt(
                attempt.total,
                attempt.marks,
                attempt.done,
                steps=attempt.steps,
                told=attempt.told or _told(context, assignment, learner),
            )
            for attempt in attempts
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
