"""Replies to a message in which the tutor found no attempt and no request.

It never costs a hint or a mark. Only a long run of them ends the question, after a warning, so that a lesson ends
whatever is typed: the teacher marks it if the run held a real try, and otherwise it counts as shown.
"""

from tutor.dialogue.flow import Flow
from tutor.dialogue.narrowing import leave_to_teacher
from tutor.grading import Judgement

_LONGEST_RUN = 6


def unclear(flow: Flow, judgement: Judgement, text: str) -> None:
    """Ask back, and make it easier to be understood each time."""
    question, step, voice = flow.question, flow.step, flow.voice
    question.tried |= not judgement.note and _is_on_topic(flow, text)
    if ends_the_question(flow):
        return
    if question.unclear > 1 and step.choices and not question.offered:
        question.offered = True
        voice.say(judgement.note or voice.stock("unclear again"), voice.stock("pick"))
    elif judgement.note:
        voice.say(judgement.note)
    elif question.unclear == 1:
        voice.say(voice.stock("unclear"), voice.stock(f"ask {step.kind}"))
        voice.ask(step)
    else:
        voice.say(voice.stock("unclear again"), voice.stock("pick" if step.choices else f"form of {step.kind}"))
    offer_ways_on(flow)


def ends_the_question(flow: Flow) -> bool:
    """Count one more message in a run without an attempt. True if that was the last, and the lesson has gone on."""
    flow.question.unclear += 1
    if flow.question.unclear < _LONGEST_RUN:
        return False
    if flow.question.tried:
        leave_to_teacher(flow)
    else:
        flow.voice.say(flow.voice.stock("show"))
        flow.reveal("shown")
    return True


def offer_ways_on(flow: Flow) -> None:
    """Tell a student whose run is growing what else they can do, and warn before it ends."""
    if flow.question.unclear == _LONGEST_RUN - 1:
        flow.voice.add(flow.voice.stock("last try"))
    elif flow.question.unclear > 2:
        flow.voice.add(flow.voice.stock("ways on"))


def _is_on_topic(flow: Flow, text: str) -> bool:
    """Whether the message holds a number among words, or two of the question's own words."""
    from tutor.grading.vocabulary import thesaurus_for  # A lesson's opening does without the reader.
    from tutor.korean.reader import read_words

    thesaurus, step = thesaurus_for(flow.scope.bundle), flow.step
    wording = " ".join(map(flow.scope.fill, [step.ask, *(choice.label for choice in step.choices.values())]))
    said, asked = (
        [w for w in read_words(t, thesaurus) if w.has_content and w.kind != "break"] for t in (text, wording)
    )
    has_value = any(word.kind == "number" for word in said) and any(word.kind == "verb" for word in said)
    return has_value or len({word.lemma for word in said} & {word.lemma for word in asked}) > 1
