"""Finds the steps of an attempt whose answers the student had been shown in another conversation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from tutor.classroom.context import Classroom
from tutor.classroom.conversations.transcripts import scope_of
from tutor.classroom.grades.scoring import counted_steps, deciding_corrections
from tutor.dialogue import Result, State
from tutor.dialogue.choices import is_given_away
from tutor.dialogue.earning import fingerprint
from tutor.store import conversations
from tutor.store.assignments import Assignment
from tutor.store.conversations import ConversationStatus, Outline
from tutor.store.corrections import CorrectedTurn


@dataclass(frozen=True, slots=True)
class Shown:
    step: str
    key: str | None
    answer: str | None
    waiting: bool = False
    """It was shown after an explanation that the teacher may yet accept."""
    eliminated: bool = False
    """Wrong picks told it, before the step had ended."""

    def is_answer_of(self, result: Result) -> bool:
        return bool((self.key and self.key == result.key) or (self.answer and self.answer == result.answer))


class History:
    """One conversation, with what it showed and when. Its turns are read only if the order of events is in doubt."""

    def __init__(self, context: Classroom, status: ConversationStatus, corrected: Sequence[CorrectedTurn]) -> None:
        self._context = context
        self.status = status
        self.corrected = corrected
        self._deciding = deciding_corrections(corrected)

    @cached_property
    def state(self) -> State:
        return State.load(self.status.state)

    @cached_property
    def turns(self) -> list[Outline]:
        with self._context.db.read() as session:
            return conversations.outlines(session, [self.status.id])[self.status.id]

    @cached_property
    def shown(self) -> list[Shown]:
        """An answer does not count as shown where the teacher has found that the student gave it first."""
        steps, found = self._context.catalogue.bundle(self.status.version).lesson.by_id, []
        for step, result in self.state.results.items():
            marked = self._deciding[step].outcome if step in self._deciding else None
            if result.outcome in ("shown", "skipped", "waiting") and marked not in ("alone", "hinted"):
                waiting = result.outcome == "waiting" and not marked
                eliminated = 0 < len(steps[step].choices) - 1 <= result.misses
                found.append(Shown(step, result.key, result.answer, waiting, eliminated))
        for question in self.state.open:
            if question.step not in self.state.results and is_given_away(steps[question.step], question):
                key = fingerprint(scope_of(self._context, self.status), question.step)
                found.append(Shown(question.step, key, None, eliminated=True))
        return found

    def ended_at(self, step: str) -> float:
        scored = counted_steps(self._context.catalogue.bundle(self.status.version))
        order = [name for name in self.state.results if name in scored]
        count = order.index(step) + 1 if step in order else len(order) + 1
        return next((turn.created for turn in self.turns if turn.finished >= count), self.status.updated)

    def answered_at(self, step: str) -> float:
        return self._deciding[step].answered if step in self._deciding else self.ended_at(step)

    def shown_at(self, shown: Shown) -> float:
        misses = [turn.created for turn in self.turns if turn.step == shown.step and turn.verdict == "wrong"]
        return misses[-1] if shown.eliminated and misses else self.ended_at(shown.step)


def sources(assignment: Assignment, attempt: History, others: Sequence[History]) -> Mapping[str, tuple[str, bool]]:
    """By step, the conversation that showed its answer between the assignment's opening and the student's answering,
    and whether that was while waiting for the teacher. An answer that was plainly shown takes precedence."""
    found = sorted(_sources(assignment, attempt, others), key=lambda source: not source[2])
    return {step: (conversation, waiting) for step, conversation, waiting in found}


def _sources(assignment: Assignment, attempt: History, others: Sequence[History]) -> Iterator[tuple[str, str, bool]]:
    own = attempt.status
    for other in others:
        if other is attempt or other.status.updated < assignment.opened or other.status.created > own.updated:
            continue
        is_plainly_earlier = assignment.opened <= other.status.created and other.status.updated <= own.created
        for shown in other.shown:
            result = attempt.state.results.get(shown.step)
            if not (result and shown.is_answer_of(result)):
                continue
            if own.created <= assignment.settled and attempt.answered_at(shown.step) <= assignment.settled:
                continue
            if is_plainly_earlier or assignment.opened <= other.shown_at(shown) <= attempt.answered_at(shown.step):
                yield shown.step, other.status.id, shown.waiting
