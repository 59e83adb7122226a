"""Answers a what-if: holds back what the student has yet to find, and computes and says the rest."""

from collections.abc import Mapping
from contextlib import suppress

from tutor.dialogue.flow import Flow
from tutor.dialogue.mentions import COMMONPLACE
from tutor.dialogue.phrases import attach, escape
from tutor.dialogue.questions.noted import notes_asked_by
from tutor.dialogue.questions.position import position_of
from tutor.dialogue.voice import Voice
from tutor.dialogue.what_if.cases import Case, cases_in, reach, standing
from tutor.dialogue.what_if.redrawing import redrawn
from tutor.dialogue.what_if.settings import Ambiguous, Settings
from tutor.dialogue.what_if.subjects import Subject, subjects_of
from tutor.korean.rules.text_rules import first_rule
from tutor.lessons.quantities.keys import key_value
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.quantities.supposing import Impossible, supposed, uses
from tutor.notation import (
    FiniteSet,
    Match,
    Node,
    NotationError,
    Value,
    compare,
    evaluate,
    is_number,
    substitute,
    to_float,
    to_node,
)

SHOW_EXAMPLE = "예제 보여 주세요"

_COMING = "그 값은 곧 질문으로 나와요. 직접 구하고 나서 다시 물어보면 숫자를 바꿔 계산해 드릴게요."
_GIVES_AWAY = "그 경우는 직접 풀어 볼 질문의 답과 이어져 있어서 아직 말할 수 없어요. 다른 숫자로 물어봐 주세요."
_OFFER = (
    "지금 질문과 같은 계산이라서, 숫자만 바꾼 예제가 돼요. 보고 나서 맞히면 ‘도움을 받아 푼 것’으로 기록돼요. "
    f"보고 싶으면 ‘{SHOW_EXAMPLE}’라고 말해 주세요."
)


def answer_what_if(flow: Flow, question: str, as_example: bool = False) -> bool:
    """Reply if the question supposes other values of this lesson. `as_example` accepts a worked example as help."""
    if notes_asked_by(flow.scope, question):
        return False
    try:
        cases = cases_in(flow, question)
    except Ambiguous as doubt:
        labels = ", ".join(subject.label for subject in doubt.subjects)
        flow.voice.say(f"어느 값을 바꿀까요? {labels} 가운데 하나를 넣어서 다시 물어봐 주세요.", kind="answer")
        return True
    standings = {standing(position_of(flow), subject) for case in cases for subject in case.asked}
    if "coming" in standings:
        flow.voice.say(_COMING, kind="answer")
    elif "open" in standings and not as_example:
        flow.question.example = question
        flow.voice.say(_OFFER, kind="answer")
    else:
        answered = [_answer(flow, case, with_figure=case is cases[-1]) for case in cases]
        if "open" in standings and any(answered):
            flow.question.helped = True
    return bool(cases)


def what_ifs_to_offer(flow: Flow) -> list[str]:
    """The author's sample what-if on a value whose last step has just ended."""
    if flow.began_at not in flow.state.results:
        return []
    offers = (named.offer for named in flow.lesson.names.values() if named.steps[-1:] == (flow.began_at,))
    return [flow.scope.fill(offer) for offer in offers if offer][:1]


def work_example(flow: Flow, text: str) -> bool:
    """Work the example that the last turn offered, if the message takes up the offer. Any other lets it lapse."""
    if flow.state.done or not flow.question.example:
        return False
    offered, flow.question.example = flow.question.example, ""
    taken = first_rule("example_offers", text.strip())
    if not taken or (taken[0].effect == "yes" and flow.step.kind == "yes-no"):
        return False
    answer_what_if(flow, offered, as_example=True)
    flow.voice.ask(flow.step)
    return True


def _answer(flow: Flow, case: Case, with_figure: bool) -> bool:
    """Say the case's results and return True, or say why not."""
    scope = flow.scope
    values = {
        subject.expression: value for subject, value in case.settings.items() if scope.defines(subject.expression)
    }
    letters = {
        subject.expression: value for subject, value in case.settings.items() if subject.expression not in values
    }
    try:
        changed = supposed(scope, values)
        if not flow.lesson.names and not all(map(changed.holds, scope.bundle.problem.require)):
            raise Impossible("이 문제의 조건을 벗어나요.")
        results = {subject: _value(changed, subject, letters) for subject in case.asked}
        if any(_gives_away(flow, subject, value) for subject, value in results.items()):
            flow.voice.say(_GIVES_AWAY, kind="answer")
            return False
        sentences = [_sentence(flow, changed, subject, value, case.settings) for subject, value in results.items()]
        flow.voice.say(_premise(scope, changed, case), *sentences, kind="answer")
    except NotationError as error:
        reason = escape(error.message) if isinstance(error, Impossible) else None
        flow.voice.say("그 값으로는 구할 수 없어요.", reason, kind="answer")
        return False
    if with_figure and (figure := redrawn(flow, case.asked[0], values)):
        flow.voice.messages.append(figure)
    return True


def _premise(scope: Scope, changed: Scope, case: Case) -> str:
    """The supposed values as they were read, then any other that the author wants stated every time."""
    needed = {name for subject in case.asked for name in uses(scope, subject.expression)}
    stated = dict(case.settings)
    for subject in subjects_of(scope):
        if subject.named and subject.named.always and subject.expression in needed:
            stated.setdefault(subject, changed.value(subject.expression))
    parts = (f"{attach(subject.label, '이')} {scope.show(value, subject.unit)}" for subject, value in stated.items())
    return attach(", ".join(parts), "이라면") + ","


def _value(scope: Scope, subject: Subject, letters: Mapping[str, Value]) -> Value:
    value = key_value(scope, subject.step) if subject.step else scope.value(subject.expression)
    if letters and isinstance(value, Node):
        return evaluate(substitute(value, {name: to_node(letter) for name, letter in letters.items()}))
    return value


def _gives_away(flow: Flow, subject: Subject, value: Value) -> bool:
    """Whether the value is a key that is yet to be found. Without an author's list of steps, any step's key counts."""
    for step in position_of(flow).pending:
        if step.kind == "maths" and (step.id in subject.steps or not (subject.named or value in COMMONPLACE)):
            with suppress(NotationError):
                key = key_value(flow.scope, step)
                if any(compare(part, value) is Match.SAME for part in (key, *(key if isinstance(key, tuple) else ()))):
                    return True
    return False


def _sentence(flow: Flow, changed: Scope, subject: Subject, value: Value, settings: Settings) -> str:
    if subject.named and subject.named.say:
        voice = Voice(changed, flow.state)
        voice.say_lines(subject.named.say)
        return " ".join(message.text for message in voice.messages)
    shown = changed.show(value, subject.unit)
    if not reach(flow.scope, subject, settings):
        return f"{attach(subject.label, '은')} 그 값과 상관없이 {attach(shown, '이에요')}."
    if isinstance(value, float) and value != round(value, 3):
        shown = f"약 {shown}"
    items = value.items if isinstance(value, FiniteSet) else (value,)
    if "$" in shown and items and all(map(is_number, items)):
        decimals = ", ".join(changed.show(round(to_float(item), 4), subject.unit) for item in items)
        is_rounded = any(to_float(item) != round(float(f"{to_float(item):.4g}"), 4) for item in items)
        shown += "" if "$" in decimals else f", {'약' if is_rounded else '곧'} {decimals}"
    return f"{attach(subject.label, '은')} {attach(shown, '이에요')}."
