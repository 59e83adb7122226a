"""Replies to a message in which the tutor found no attempt and no request."""

from tutor.dialogue.flow import PATIENCE, Flow
from tutor.grading import Judgement


def unclear(flow: Flow, judgement: Judgement) -> None:
    """Ask back. The second time, offer the choices or narrow the question, which counts as help."""
    question, step, voice = flow.question, flow.step, flow.voice
    question.unclear += 1
    # A slip of form is worth another try, where all that is left to give is the answer.
    is_early = question.unclear == 1 or (judgement.note and not step.choices and not flow.has_hint())
    if is_early and question.stalls < 2 * PATIENCE:
        question.stalls += 1
        if judgement.note:
            voice.say(judgement.note)
        else:
            voice.say(voice.stock("unclear"), voice.stock(f"ask {step.kind}"))
            voice.ask(step)
        return
    if not judgement.note or step.choices or flow.has_hint():
        voice.say(judgement.note or voice.stock("unclear again"))
    if step.choices and not question.offered:
        question.offered = True
        question.helped |= not step.buttons
        voice.say(voice.stock("pick"))
    else:
        flow.give_hint()


def return_to_question(flow: Flow) -> None:
    """Repeat the question, without judging words that probably answer the leading question just asked."""
    flow.voice.say(flow.voice.stock("carry on"))
    flow.voice.ask(flow.step)


def acknowledge(flow: Flow) -> None:
    if flow.count_stall(2 * PATIENCE):
        flow.give_hint()
    else:
        flow.voice.say(flow.voice.stock("nod"))
        flow.voice.ask(flow.step)
