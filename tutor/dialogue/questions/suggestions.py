"""Offers questions that the student may ask next, so that they learn that they may."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from tutor.dialogue.flow import Flow
from tutor.dialogue.messages import Message
from tutor.dialogue.questions.position import position_of
from tutor.dialogue.what_if import SHOW_EXAMPLE, what_ifs_to_offer
from tutor.lessons.notes import notes_in
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Note, Step

WHY_THAT_ANSWER = "왜 그게 답이에요?"
_AT_ONCE = 2


def follow_ups(flow: Flow) -> list[str]:
    """The timely questions that have not been answered yet: one that the last step unlocked, then the open step's."""
    if flow.state.open and flow.question.example:
        return [SHOW_EXAMPLE]
    at = position_of(flow)
    step, previous = flow.state.step, at.previous.id if at.previous else ""
    fresh = [
        (owner, note)
        for owner, note in _offered_at(flow.scope, step, previous)
        if at.allows(note, owner) and note.ask[0] not in flow.state.answered
    ]
    notes = [note for _, note in fresh if note.after == previous][:1]
    own = [note for owner, note in fresh if owner and owner.id == step]
    uses = _uses_of_questions(flow.scope)
    # A question that only this step has says more than "더 쉽게 말해 주세요", so one such goes first.
    notes += [note for note in own if uses[note.ask[0]] == 1][:1] + own
    if step in (None, flow.began_at):
        notes += [note for owner, note in fresh if owner is None]
    questions = [*what_ifs_to_offer(flow), *(flow.scope.fill(note.ask[0]) for note in notes)]
    return [*questions, WHY_THAT_ANSWER] if _has_unheard_solution(flow, at.previous) else questions


@lru_cache(maxsize=4096)
def _offered_at(scope: Scope, step: str | None, previous: str) -> tuple[tuple[Step | None, Note], ...]:
    """The lesson's own notes, this step's, and those that wait for the one before."""
    offered = ((owner, note) for owner, note in notes_in(scope) if note.offer)
    return tuple((owner, note) for owner, note in offered if not owner or owner.id == step or note.after == previous)


@lru_cache(maxsize=1024)
def _uses_of_questions(scope: Scope) -> Counter[str]:
    return Counter(note.ask[0] for _, note in notes_in(scope))


def _has_unheard_solution(flow: Flow, step: Step | None) -> bool:
    """Whether the student has just solved this step, and so was not shown its `explain`."""
    if step is None or step.id != flow.began_at or step.ideas or not step.explain:
        return False
    return flow.state.results[step.id].outcome in ("alone", "hinted")


def suggest(messages: list[Message], questions: Iterable[str]) -> None:
    """Put the first few of these questions under the last message."""
    messages[-1] = replace(messages[-1], suggestions=tuple(dict.fromkeys(questions))[:_AT_ONCE])
