"""Offers questions that the student may ask next, so that they learn that they may."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.dialogue.flow import Flow
from tutor.dialogue.messages import Message
from tutor.dialogue.questions.position import position_of

WHY_THAT_ANSWER = "왜 그게 답이에요?"
_AT_ONCE = 2


def follow_ups(flow: Flow) -> list[str]:
    """The notes' questions that are timely and have not been answered yet."""
    at = position_of(flow)
    step = None if flow.state.done else flow.lesson.by_id[flow.question.step]
    just_ended = at.previous if at.previous and at.previous.id == flow.began_at else None
    unlocked = [note for _, _, note in flow.lesson.placed_notes() if at.previous and note.after == at.previous.id]
    notes = [
        *(note for note in unlocked[:1]),
        *(note for note in (step.notes.values() if step else ())),
        *(note for note in (flow.lesson.notes.values() if step is None or step.id == flow.began_at else ())),
    ]
    questions = [
        flow.scope.fill(note.ask[0])
        for note in notes
        if note.offer and at.allows(note, None) and note.ask[0] not in flow.state.answered
    ]
    was_solved = just_ended and flow.state.results[just_ended.id].outcome in ("alone", "hinted")
    if was_solved and just_ended and just_ended.explain and not just_ended.ideas:
        questions.append(WHY_THAT_ANSWER)
    return questions


def suggest(messages: list[Message], questions: Iterable[str]) -> None:
    """Put the first few of these questions under the last message."""
    messages[-1] = replace(messages[-1], suggestions=tuple(dict.fromkeys(questions))[:_AT_ONCE])
