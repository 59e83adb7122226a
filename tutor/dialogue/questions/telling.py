"""Puts a source that fits a question into words, or says that it is coming if it would give an answer away."""

from tutor.dialogue.flow import Flow
from tutor.dialogue.leaks import leaked_step, spoken
from tutor.dialogue.questions.position import Position
from tutor.dialogue.questions.sources import Source
from tutor.lessons.schema.lesson import Note, Step


def tell(flow: Flow, at: Position, source: Source) -> None:
    if source.note:
        tell_note(flow, at, source.note, source.step)
    elif source.origin == "step" and source.step:
        tell_result(flow, at, source.step)
    elif step := leaked_step(flow.scope, at.pending, source.text):
        postpone(flow, step)
    else:
        flow.voice.say("수업에서 이렇게 이야기했어요." if source.origin == "line" else None, source.text, kind="answer")


def tell_note(flow: Flow, at: Position, note: Note, owner: Step | None) -> None:
    if not at.allows(note, owner):
        postpone(flow, flow.lesson.by_id[note.after] if note.after and note.after not in at.finished else owner)
    elif step := note_leak(flow, at, note):
        postpone(flow, step)
    else:
        flow.voice.say_lines(note.say, "answer")
        if (question := note.ask[0]) not in flow.state.answered:
            flow.state.answered.append(question)


def note_leak(flow: Flow, at: Position, note: Note) -> Step | None:
    scope = flow.scope
    return leaked_step(scope, at.pending, " ".join(spoken(scope, note.say)), topic=scope.fill(note.ask[0]))


def tell_result(flow: Flow, at: Position, step: Step) -> None:
    """What one of the lesson's own questions came to, and why."""
    if step.id not in at.finished:
        postpone(flow, step)
        return
    reasons = [line for line in spoken(flow.scope, step.explain) if not leaked_step(flow.scope, at.pending, line)]
    flow.voice.say(f"앞에서 함께 본 거예요. {result_line(flow, step)}", kind="answer")
    flow.voice.say(*reasons, kind="answer")


def result_line(flow: Flow, step: Step) -> str:
    result = flow.state.results.get(step.id)
    return f"**{flow.scope.fill(step.title or step.ask)}**: {(result and result.answer) or flow.voice.answer(step)}"


def postpone(flow: Flow, step: Step | None) -> None:
    is_open = step is not None and flow.state.awaits(step.id)
    flow.voice.say(flow.voice.stock("asks the open question" if is_open else "coming"), kind="answer")
