"""Where in its lesson a question is asked, which decides what may be told."""

from dataclasses import dataclass
from functools import lru_cache

from tutor.dialogue.flow import Flow
from tutor.lessons.bundle import Bundle
from tutor.lessons.schema.lesson import Note, Step


@dataclass(frozen=True, slots=True)
class Position:
    step: Step | None
    """The step that was open when the student asked. None after the end."""
    previous: Step | None
    """The step that ended last."""
    reached: frozenset[str]
    finished: frozenset[str]
    pending: tuple[Step, ...]
    """The open and later questions, whose answers must not be told."""

    def is_at(self, step: Step | None) -> bool:
        """Whether this is the step at hand or the one just before it."""
        return step is not None and (step is self.step or step is self.previous)

    def allows(self, note: Note, owner: Step | None) -> bool:
        return (owner is None or owner.id in self.reached) and (note.after is None or note.after in self.finished)


def position_of(flow: Flow) -> Position:
    state, lesson = flow.state, flow.lesson
    open_steps = [lesson.by_id[question.step] for question in reversed(state.open)]
    later = [step for step in lesson.steps[state.cursor :] if not step.side and flow.scope.allows(step.when)]
    behind = (step for step in lesson.steps[: state.cursor] if state.done or not (step.side or state.awaits(step.id)))
    passed = {member for step in behind for member in _families(flow.scope.bundle)[step.id]}
    reached = frozenset(passed | state.results.keys() | {step.id for step in open_steps})
    pending = tuple(step for step in (*open_steps, *later) if step.id not in state.results)
    return Position(
        step=lesson.by_id[flow.began_at] if flow.began_at else None,
        previous=lesson.by_id[next(reversed(state.results))] if state.results else None,
        reached=reached,
        finished=reached - {step.id for step in pending},
        pending=pending,
    )


@lru_cache(maxsize=64)
def _families(bundle: Bundle) -> dict[str, list[str]]:
    return {step.id: [member.id for member in step.family()] for step in bundle.lesson.steps}
