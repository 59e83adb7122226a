"""Replies to a request: for a hint, the answer, a skip, a repeat or a term."""

import re

from tutor.dialogue.flow import PATIENCE, Flow
from tutor.dialogue.glossary import define
from tutor.grading import Judgement

_FIGURE = re.compile("그림|그래프")
_QUESTION = re.compile("문제|질문")


def serve(flow: Flow, judgement: Judgement, text: str) -> None:
    voice, request = flow.voice, judgement.request
    match request.kind if request else "hint":
        case "skip":
            flow.skip()
        case "repeat" if flow.state.figures and _FIGURE.search(text) and not flow.count_stall(2 * PATIENCE):
            voice.show(flow.state.figures[-1])
            voice.ask(flow.step)
        case "term" | "repeat":
            if look_up(flow, judgement) or not flow.count_stall(2 * PATIENCE):
                voice.ask(flow.step)
            else:
                flow.give_hint()
        case "answer":
            flow.give_hint(voice.stock("not yet the answer"))
        case "unsure":
            flow.give_hint(voice.stock("unsure"))
        case _:
            flow.give_hint()


def look_up(flow: Flow, judgement: Judgement) -> bool:
    """Serve a request for a term or a repeat. True if the student learnt something new from it."""
    voice, request = flow.voice, judgement.request
    if request is None or request.kind != "term":
        voice.say(voice.stock("repeat"))
        return False
    terms = define(flow, request.term)
    if not terms:
        voice.say(voice.stock("repeat" if _QUESTION.search(request.term) else "unknown term"))
    fresh = [term for term in terms if term not in flow.question.terms]
    flow.question.terms.extend(fresh)
    return bool(fresh)
