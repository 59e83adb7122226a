"""Judges a message as the conversation so far gives it meaning. `grading` sees only the message and its step."""

from dataclasses import replace

from tutor.dialogue import manners, memory
from tutor.dialogue.choices import as_meant, is_given_away
from tutor.dialogue.confirming import confirmed
from tutor.dialogue.flow import Flow
from tutor.dialogue.narrowing import rejudge
from tutor.dialogue.state import State
from tutor.grading import Judgement, judge
from tutor.korean.questions import read_sentences
from tutor.lessons.quantities.scope import Scope


def interpret(flow: Flow, text: str) -> tuple[Judgement, str]:
    """The judgement on the open question, and the words that it is on."""
    scope, covered = flow.scope, frozenset(flow.question.covered)
    step, meant = as_meant(scope, flow.question, text)
    judgement = rejudge(flow, meant, judge(scope, step, meant, covered))
    if step.choices and judgement.reading and (beside := manners.without_asides(meant)) != meant:
        judgement = judge(scope, step, beside, covered)  # The 점수 of "힌트 쓰면 점수 깎여요?" is no choice.
    if judgement.question and not judgement.attempt:
        judgement = _question_in_context(flow, judgement, text)
    if judgement.question:
        return judgement, meant
    if _only_pleads(flow, judgement, text):
        return Judgement("unclear", covered=covered), meant
    if again := memory.restated(flow, judgement, meant):
        judgement, meant = judge(scope, step, again, covered), again
    elif judgement.unchecked and judgement.verdict == "unclear" and is_given_away(step, flow.question):
        judgement = judge(scope, step, judgement.reading or "")  # Only one side is left, so its grounds can't matter.
    return memory.in_context(flow, judgement, meant)


def borrowed_meaning(scope: Scope, state: State, text: str) -> str | None:
    """What a message such as "네" or "그거요" meant in this state. None if it means the same in any."""
    if state.done or not ((question := state.open[-1]).mentioned or question.attempt or question.calculation):
        return None
    flow = Flow(scope, state.fork())
    return confirmed(flow, text) or memory.stands_for(flow, text)


def _question_in_context(flow: Flow, judgement: Judgement, text: str) -> Judgement:
    """What has the form of a question may be a remark or a short reply, or may come after one."""
    if manners.is_only_a_remark(text) or memory.leans_on_last_turn(flow, text):
        return Judgement("unclear", covered=judgement.covered)
    first, *rest = read_sentences(text)
    if rest and first.kind is None and memory.leans_on_last_turn(flow, first.text):
        return replace(judgement, attempt=first.text.strip(), question="".join(sentence.text for sentence in rest))
    return judgement


def _only_pleads(flow: Flow, judgement: Judgement, text: str) -> bool:
    """Whether a plea for marks was taken for an answer ("3개 중 2개 맞았으니 통과요") or for a call for a hint."""
    if not manners.is_a_plea_for_marks(text):
        return False
    if judgement.request:
        return judgement.request.rule == "please"
    return (judgement.verdict == "wrong" and not judgement.rule) or bool(flow.step.choices)
