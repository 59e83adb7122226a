"""Takes a student's prediction down without judging it."""

from tutor.dialogue.flow import Flow
from tutor.dialogue.helping import look_up
from tutor.dialogue.phrases import escape
from tutor.grading import Judgement

_QUOTE_LENGTH = 80


def predict(flow: Flow, judgement: Judgement, text: str) -> bool:
    """Take a prediction down without judging it. True if the message was one."""
    step, voice, request = flow.step, flow.voice, judgement.request
    if request and request.kind in ("term", "repeat") and (look_up(flow, judgement) or not flow.count_stall()):
        voice.ask(step)
        return False
    guess = _guess(flow, judgement, text) if judgement.verdict != "help" else None
    if guess is None and not (request and request.kind in ("skip", "unsure")) and not flow.count_stall():
        voice.say(voice.stock("just guess"))
        return False
    voice.say(voice.stock("predicted" if guess else "no prediction"))
    flow.finish("predicted", guess)
    return guess is not None


def _guess(flow: Flow, judgement: Judgement, text: str) -> str | None:
    step = flow.step
    if picked := [choice.label for key, choice in step.choices.items() if key in judgement.covered]:
        return ", ".join(map(flow.scope.fill, picked))
    if judgement.value is not None:
        return flow.voice.answer(step, judgement.value)
    if (step.kind != "open" and not flow.question.stalls) or not any(letter.isalnum() for letter in text):
        return None
    return escape(text[:_QUOTE_LENGTH]) + ("…" if len(text) > _QUOTE_LENGTH else "")
