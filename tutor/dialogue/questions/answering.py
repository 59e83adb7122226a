"""Takes a student's question to the first answerer that can answer it."""

from collections.abc import Callable

from tutor.dialogue.flow import Flow
from tutor.dialogue.questions.notes import answer_from_notes

Answerer = Callable[[Flow, str], bool]
"""Given the question as typed, either replies through `flow.voice` and returns True, or says nothing."""

ANSWERERS: tuple[Answerer, ...] = (answer_from_notes,)


def answer_question(flow: Flow, question: str) -> bool:
    return any(answerer(flow, question) for answerer in ANSWERERS)
