"""Judges answers given in words: yes or no, a choice, an explanation."""

import re

from tutor.grading.choices import judge_picks
from tutor.grading.judgement import Judgement
from tutor.grading.prose.ideas import judge_ideas
from tutor.grading.prose.picking import judge_choice
from tutor.grading.prose.reading import read
from tutor.grading.prose.rubric import rubric_for
from tutor.grading.prose.rules import fired_rule
from tutor.korean.analyse import segmenting
from tutor.korean.normalise.self_corrections import last_word
from tutor.korean.normalise.spelling import normalise
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import NO, YES, Step
from tutor.runtime.effort import expect_slow

__all__ = ["judge_prose", "match_rule"]

_QUICK_LENGTH = 300
_BARE_ANSWER = re.compile(rf"(?:(?P<yes>{segmenting.YES}|예|o|ㅇ|y)|{segmenting.NO}|아니|x|ㄴ|n)[\s.!~ㅋㅎ]*")


def judge_prose(scope: Scope, step: Step, text: str, covered: frozenset[str] = frozenset()) -> Judgement:
    """Judge a message on a yes/no, choice or explanation step. `covered` is what earlier messages have earned."""
    text = normalise(text)
    if bare := _BARE_ANSWER.fullmatch(text):
        if step.kind != "yes-no":
            return Judgement("unclear", evidence=("네/아니요로 답할 질문이 아님",), covered=covered)
        return judge_picks(scope, step, [YES if bare["yes"] else NO], covered, ("네/아니요로 답함",))
    if len(text) > _QUICK_LENGTH:
        expect_slow()
    rubric = rubric_for(scope, step)
    withdrawn, kept = last_word(text)
    earlier = read(rubric, withdrawn) if withdrawn else None
    reading = read(rubric, kept, earlier)
    if step.ideas:
        return judge_ideas(scope, step, reading, covered)
    return judge_choice(scope, step, rubric, reading, earlier, covered)


def match_rule(scope: Scope, step: Step, text: str) -> Judgement | None:
    """The verdict of the first rule whose `means` the message asserts, for a maths step answered in words."""
    reading = read(rubric_for(scope, step), last_word(normalise(text)).kept)
    return fired_rule(reading, ("mistake", "also", "partial"), frozenset())
