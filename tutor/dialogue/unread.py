"""Replies to a message in which the tutor found no attempt and no request.

It never costs a hint or a mark. Only a long run of them ends the question, after a warning, so that a lesson ends
whatever is typed: the teacher marks it if the run held a real try, and otherwise it counts as shown.
"""

from dataclasses import replace
from functools import lru_cache

from tutor.dialogue.confirming import ask_to_confirm
from tutor.dialogue.entries import wrong_entries_on_the_way
from tutor.dialogue.flow import Flow
from tutor.dialogue.narrowing import leave_to_teacher
from tutor.dialogue.working import about_the_set_up, point_at
from tutor.grading import Judgement
from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.words import Word
from tutor.korean.reader import read_words
from tutor.korean.rules.text_rules import first_rule
from tutor.lessons.quantities.keys import key_value
from tutor.notation import is_number

_LONGEST_RUN = 6
_LIST_OF_WORDS = 4


def unclear(flow: Flow, judgement: Judgement, text: str) -> None:
    """Ask back, and make it easier to be understood each time."""
    flow.question.tried |= not judgement.note and _is_on_topic(flow, text)
    if ends_the_question(flow):
        return
    if entries := wrong_entries_on_the_way(flow, text):
        flow.voice.say(entries)
    elif flow.question.slip or not ask_to_confirm(flow, judgement, text):
        _ask_again(flow, judgement, text)
    offer_ways_on(flow)


def _ask_again(flow: Flow, judgement: Judgement, text: str) -> None:
    question, step, voice = flow.question, flow.step, flow.voice
    if question.unclear > 1 and step.choices and not question.offered:
        question.offered = True
        voice.say(judgement.note or voice.stock("unclear again"), voice.stock("pick"))
    elif question.slip and any(map(str.isdigit, text)):
        voice.say(point_at(flow, question.slip))
    elif judgement.note:
        voice.say(judgement.note)
    elif step.kind == "maths" and _proposes_a_calculation(flow, text):
        voice.say(voice.stock("do it"))
    elif question.stray and len(_content_words(flow, text)) > 1:
        voice.say(voice.stock("explained it"), about_the_set_up(flow)[1])
    elif question.unclear == 1:
        voice.say(voice.stock("unclear"), _entries_wanted(flow) or voice.stock(f"ask {step.kind}"))
        voice.ask(step)
    elif step.kind == "maths" and not any(letter.isascii() and letter.isalnum() for letter in text):
        voice.say(voice.stock("no value yet"), _entries_wanted(flow) or voice.stock("ask maths"))
    else:
        voice.say(voice.stock("unclear again"), voice.stock("pick" if step.choices else f"form of {step.kind}"))


def _entries_wanted(flow: Flow) -> str | None:
    key = key_value(flow.scope, flow.step) if flow.step.kind == "maths" else None
    is_row = isinstance(key, tuple) and all(map(is_number, key))
    return f"값 {len(key)}개를 차례대로 적어 줄래요?" if isinstance(key, tuple) and is_row else None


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


def name_the_non_answer(flow: Flow, judgement: Judgement, text: str) -> Judgement:
    """Say so if an answer only strings words together or restates the question. Neither is a real try."""
    is_part = bool(flow.step.ideas) and judgement.verdict == "partial" and not judgement.rule
    is_unread = judgement.verdict == "unclear" and not (judgement.note or judgement.mentioned)
    if not (judgement.unread or is_part or is_unread) or flow.question.narrowed:
        return judgement
    said = _content_words(flow, text)
    has_grammar = any(word.particles or word.ending or word.kind == "sign" for word in said)
    if judgement.unread and len(said) >= _LIST_OF_WORDS and not has_grammar:
        return replace(judgement, unread=False, note=flow.voice.stock("only words"))
    if len(said) > 2 and {word.lemma for word in said} - {"때문"} <= _own_lemmas(flow):
        covered, note = frozenset(flow.question.covered), flow.voice.stock("restated")
        return replace(judgement, verdict="unclear", covered=covered, unread=False, note=note)
    return judgement


def _proposes_a_calculation(flow: Flow, text: str) -> bool:
    words = flow.words_of(text)
    is_done_to = any(word.kind == "verb" and not word.modifies for word in words) and not any(map(str.isdigit, text))
    return any(first_rule("operations", word.lemma) and (is_done_to or word.kind == "verb") for word in words)


def _is_on_topic(flow: Flow, text: str) -> bool:
    """Whether the message holds a number in a sentence, or two of the question's own words."""
    said = _content_words(flow, text)
    return {"number", "verb"} <= {word.kind for word in said} or len(
        {word.lemma for word in said} & _own_lemmas(flow)
    ) > 1


def _own_lemmas(flow: Flow) -> frozenset[str]:
    wordings = [flow.step.ask_words, *(choice.label for choice in flow.step.choices.values())]
    return _lemmas(" ".join(map(flow.scope.fill, wordings)), thesaurus_for(flow.scope.bundle))


@lru_cache(maxsize=1024)
def _lemmas(text: str, thesaurus: Thesaurus) -> frozenset[str]:
    return frozenset(word.lemma for word in read_words(text, thesaurus) if word.kind != "break" and word.has_content)


def _content_words(flow: Flow, text: str) -> list[Word]:
    return [word for word in flow.words_of(text) if word.has_content]
