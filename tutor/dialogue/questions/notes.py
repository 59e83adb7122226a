"""Answers from the notes that an author has attached to a step or a lesson."""

from tutor.dialogue.flow import Flow


def answer_from_notes(flow: Flow, question: str) -> bool:
    owners = [flow.lesson.by_id[waiting.step] for waiting in reversed(flow.state.open)]
    for note in (*(note for step in owners for note in step.notes.values()), *flow.lesson.notes.values()):
        if question in map(flow.scope.fill, note.ask) and (note.after is None or note.after in flow.state.results):
            flow.voice.say_lines(note.say, "answer")
            return True
    return False
