"""Scores from stored conversations. Students and teachers both get theirs from `results`."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from pydantic import TypeAdapter

from tutor.classroom import scoring
from tutor.classroom.room import Classroom
from tutor.classroom.scoring import Attempt, Ending, Mark, Result
from tutor.dialogue import State
from tutor.lessons.bundle import Bundle
from tutor.lessons.schema import Step
from tutor.store import assignments, classes, conversations, corrections, identities
from tutor.store.assignments import Assignment, among
from tutor.store.classes import Member
from tutor.store.conversations import Standing
from tutor.store.corrections import CorrectedTurn

_KEPT = TypeAdapter(list[Attempt])


def results(room: Classroom, assignment: Assignment, members: Sequence[Member]) -> dict[str, Result]:
    """By member. The cost depends on the number of attempts, and hardly on their length."""
    learners = [member.learner for member in members if member.learner]
    theirs = (f"c.assignment = ? AND c.learner {among(learners)}", assignment.id, *learners)
    with room.db.snapshot() as session:
        standings = conversations.standings(session, *theirs)
        overdue = [standing.id for standing in standings if standing.updated > assignment.due]
        when_due = assignments.states_at(session, overdue, assignment.due) if overdue else {}
        corrected = corrections.corrected(session, *theirs)
        kept = assignments.kept(session, assignment.id, [member.id for member in members])

    live: defaultdict[str | None, list[Attempt]] = defaultdict(list)
    attempts = {}
    for standing in sorted(standings, key=lambda standing: standing.created):
        attempt = _attempt(room.catalogue.bundle(standing.version), standing, when_due.get(standing.id))
        attempts[standing.id] = attempt
        live[standing.learner].append(attempt)
    for turn in corrected:
        attempt = attempts[turn.conversation]
        _amend(room.catalogue.bundle(attempt.version), attempt, turn, assignment.due)
    return {
        member.id: scoring.result(assignment, _KEPT.validate_json(kept.get(member.id, "[]")) + live[member.learner])
        for member in members
    }


@lru_cache(maxsize=256)
def main_line(bundle: Bundle) -> dict[str, Step]:
    """The steps that count for whoever is asked them."""
    return {step.id: step for step in bundle.lesson.steps if not (step.side or step.predict)}


def _attempt(bundle: Bundle, standing: Standing, when_due: str | None) -> Attempt:
    state, scored, steps = State.load(standing.state), main_line(bundle), bundle.lesson.by_id
    in_time = State.load(when_due).results if when_due else state.results
    marks = {
        step: Mark(cast(Ending, result.outcome), step not in in_time)
        for step, result in state.results.items()
        if step in scored
    }
    attempt = Attempt(standing.total, marks, state.done, standing.id, standing.version, standing.updated)
    for step, result in state.results.items():
        attempt.hints[step] = result.hints
        attempt.misconceptions.update((step, name) for name in result.misconceptions)
    for question in state.open:
        attempt.hints[question.step] = question.rung
        mistakes = steps[question.step].mistakes
        attempt.misconceptions.update((question.step, name) for name in question.met if name in mistakes)
    if state.open and state.open[0].step not in marks:
        attempt.step = state.open[0].step
    return attempt


def _amend(bundle: Bundle, attempt: Attempt, turn: CorrectedTurn, due: float) -> None:
    """Later turns are amended first, so a step ends at its earliest right answer."""
    attempt.corrected = max(attempt.corrected or 0, turn.created)
    if turn.outcome and turn.step in main_line(bundle):
        attempt.marks[turn.step] = Mark(cast(Ending, turn.outcome), turn.answered > due)
    if turn.first_rule and (turn.rule or turn.verdict == "correct"):
        attempt.misconceptions.discard((turn.step, turn.first_rule))
    if turn.rule:
        attempt.misconceptions.add((turn.step, turn.rule))


def erase_learner(room: Classroom, learner: str) -> None:
    """Delete a learner and all that they said, without changing a score.

    A register keeps their line where they have attempted something, with only how each step ended.
    """
    with room.db.read() as session:
        work = {
            member: assignments.of_class(session, member.class_id) for member in classes.memberships(session, learner)
        }
    attempted = {
        (member, assignment.id): [Attempt(attempt.total, attempt.marks, attempt.done) for attempt in attempts]
        for member, given in work.items()
        for assignment in given
        if (attempts := results(room, assignment, [member])[member.id].attempts)
    }
    with room.db.write() as session:
        for (member, assignment), attempts in attempted.items():
            assignments.keep(session, assignment, member.id, _KEPT.dump_json(attempts, exclude_defaults=True).decode())
        for member in work.keys() - {member for member, _ in attempted}:
            classes.strike_off(session, member)
        identities.delete_learner(session, learner)
