"""Revises the judgement on a maths step by the student's working, or by the slip that its value suggests."""

import re
from contextlib import suppress
from dataclasses import replace

from tutor.grading.judgement import SUSPICIONS, WORKED, Judgement
from tutor.grading.maths import judge_maths, speaks_of_something_else
from tutor.grading.maths.question import Shape, question_for
from tutor.grading.working.checker import check_working
from tutor.grading.working.findings import Line, Why, Working
from tutor.grading.working.key import Key, key_for
from tutor.grading.working.progress import finds_the_ends, hints_shown, is_progress, reaches
from tutor.grading.working.strays import find_stray, is_made_up, is_on_the_way
from tutor.grading.working.unlisted import suspected_slip
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step
from tutor.notation import NotationError, Op, evaluate, parse, plain, walk
from tutor.notation.tree import head_of

_RELATION = re.compile(
    r"[=＝<>≤≥≈≒]|\\(?:[lg]e|approx)|[-+×*÷^][\d.) ]+[은는]|(?:[곱더]하기|나누기|빼기).*(?:해서|하면)"
    r"|(?:나누|곱하|더하|빼)면 ?-?\d"
)
_FEW_SYLLABLES = 8
_SUM = re.compile(r"[\d)] ?[-+×*÷] ?[\d(√]")
_NAMES_A_PART = re.compile(r"(?<!답|값)[은는] ?(-?\d+(?:[./]\d+)?)(?![-+*×^(\da-z√])")
_MISCONCEPTIONS = (Why.LOST_ROOT, Why.EXTRA_ROOT, Why.DIRECTION)
"""The slips that an author's misconception may well be the name of."""


def with_working(scope: Scope, step: Step, text: str, judgement: Judgement) -> Judgement:
    key = key_for(question_for(scope, step))
    with suppress(NotationError):
        working = check_working(text, key.givens) if _RELATION.search(text) else None
        if working and any(line.is_step for line in working.lines):
            judgement = _by_lines(_by_conclusion(judgement, working, key), working, key)
        elif judgement.verdict in ("help", "unclear"):
            judgement = _by_named_value(_by_parts(judgement, text, key), text, key)
        elif judgement.verdict == "wrong" and judgement.value is not None:
            judgement = _by_value(judgement, text, key)
    if step.show_working and judgement.verdict == "correct" and WORKED not in judgement.covered:
        note = "답은 맞아요. 이 질문은 풀이도 봐요. 어떻게 구했는지 식을 한 줄씩, 답이 나올 때까지 적어 줄래요?"
        return _revised(judgement, "풀이를 요구하는 단계인데 풀이가 없음", verdict="partial", rule=None, note=note)
    return judgement


def _revised(judgement: Judgement, reason: str, **changes: object) -> Judgement:
    return replace(judgement, evidence=(*judgement.evidence, reason), **changes)  # type: ignore[arg-type]


def _by_conclusion(judgement: Judgement, working: Working, key: Key) -> Judgement:
    """The answer is where the working ends, and not every value on the way: after the last step where several values
    are asked for, and in the last line where that is the one formula asked for."""
    may_be_unsolved = judgement.verdict == "partial" and key.question.shape is Shape.RANGE
    if judgement.verdict not in ("wrong", "unclear") and not may_be_unsolved:
        return judgement
    if key.question.shape is Shape.SCALAR:
        last = working.lines[-1]
        if judgement.verdict == "unclear" and last.is_step and all(line.is_step for line in working.lines):
            concluded = judge_maths(key.scope, key.step, last.text, judgement.covered)
            return concluded if concluded.verdict == "correct" else judgement
        return judgement
    after = [line.text for line in working.lines[max(line.number for line in working.lines if line.is_step) :]]
    for ending in dict.fromkeys(filter(None, ("\n".join(after), *after[-1:]))):
        if (concluded := judge_maths(key.scope, key.step, ending, judgement.covered)).verdict != "unclear":
            return concluded
    return judgement


def _by_lines(judgement: Judgement, working: Working, key: Key) -> Judgement:
    slip = working.slip
    if slip and slip.why is Why.LOST_ROOT and judgement.verdict == "correct":
        return replace(judgement, covered=judgement.covered | {WORKED})  # the key drops that root too, as for a length
    lines = working.lines[: slip.number - 1] if slip else working.lines
    judgement = replace(judgement, working=working, shown=hints_shown(lines, key))
    if slip:
        is_set_up = bool(slip.due) and reaches(filter(None, [slip.due]), key.question.expected, key.question)
        return _with_slip(replace(judgement, is_set_up=is_set_up), working, slip)
    if key.step.show_working and any(is_progress(line, key) or _may_lead_to_answer(line, key) for line in lines):
        judgement = replace(judgement, covered=judgement.covered | {WORKED})
    if judgement.misconception and _is_refuted(judgement.misconception, working, key):
        return _revised(judgement, f"학생의 식이 오개념 {judgement.rule}의 계산과 다름", rule=None)
    last = next(line for line in reversed(lines) if line.why is not Why.NO_CLAIM)
    if judgement.verdict in ("wrong", "unclear", "help") and not judgement.rule and is_progress(last, key):
        is_concluded = judgement.verdict == "wrong" and not reaches(last.formulas, judgement.value, key.question)
        if not (is_concluded and judgement.value is not None and last.claim is None):
            verdict = "help" if judgement.verdict == "help" else "partial"
            return _revised(
                judgement,
                f"답으로 가는 옳은 중간 단계: {last.text}",
                verdict=verdict,
                note=None,
                reached=_without_talk(last),
            )
    if judgement.verdict == "wrong" and not judgement.rule and (stray := find_stray(working.lines, key)):
        if not stray.fault and judgement.value is not None and is_on_the_way(judgement.value, key):
            return _as_on_the_way(judgement, judgement.reading)
        return _revised(judgement, f"문제에서 벗어난 듯한 곳: {stray.line}", stray=stray)
    return judgement


def _without_talk(line: Line) -> str:
    """The line as it can be quoted back."""
    has_talk = len(re.findall("[가-힣]", line.text)) > _FEW_SYLLABLES and line.claim is None and line.formulas
    return " = ".join(map(plain, line.formulas[-2:])) if has_talk else line.text


def _with_slip(judgement: Judgement, working: Working, slip: Line) -> Judgement:
    reason = f"풀이의 {slip.number}째 줄: {slip.why.wording}"
    if judgement.verdict == "correct":
        return _revised(judgement, f"답은 맞지만 {reason}", verdict="partial", rule=None, note=None, withheld=True)
    # A misconception stands if it may be what the false line shows; otherwise its value came about by chance.
    is_first_step = not working.credited and slip.why not in (Why.MISCALCULATED, Why.RUN_ON)
    keeps_rule = slip.why in _MISCONCEPTIONS or is_first_step or judgement.verdict != "wrong"
    return _revised(judgement, reason, rule=judgement.rule if keeps_rule else None)


def _may_lead_to_answer(line: Line, key: Key) -> bool:
    """Whether it is working for this question. What can't be decided is taken to be."""
    is_of_answer = reaches(line.formulas, key.question.expected, key.question) or finds_the_ends(line, key.question)
    return line.is_step and (line.why is Why.UNKNOWN or (is_of_answer and not is_made_up(line, key)))


def _is_refuted(misconception: str, working: Working, key: Key) -> bool:
    """Whether the student came by the misconception's value with none of its parts, and with one of the answer's."""
    trees = [key.spelt_out(expression) for expression in key.step.mistakes[misconception].answer]
    sums = [tree for tree in trees if isinstance(tree, Op) and len(tree.args) == 2]
    last = next(line for line in reversed(working.lines) if line.is_step)
    if len(sums) < len(trees) or {tree.head for tree in sums}.isdisjoint(map(head_of, last.formulas[:-1])):
        return False
    used = [part for formula in last.formulas[:-1] if isinstance(formula, Op) for part in list(walk(formula))[1:]]
    right = [*key.on_the_way, *(question.expected for question in key.smaller_questions.values())]
    if any(reaches(used, evaluate(part), key.question) for tree in sums for part in tree.args):
        return False
    return any(reaches(used, value, key.question) for value in right)


def _by_parts(judgement: Judgement, text: str, key: Key) -> Judgement:
    """A message that has no answer may still give that of a smaller question: "q까지는 구했는데 모르겠어요"."""
    for place, smaller in reversed(key.smaller_questions.items() if re.search(r"\d", text) else {}.items()):
        if (found := judge_maths(key.scope, smaller.step, text)).verdict == "correct":
            verdict = "help" if judgement.verdict == "help" else "partial"
            changes = {"verdict": verdict, "note": None, "shown": frozenset(range(place + 1)), "reached": found.reading}
            return _revised(judgement, f"작은 질문 {smaller.step.id}의 답을 냄", **changes)
    return judgement


def _by_named_value(judgement: Judgement, text: str, key: Key) -> Judgement:
    """A value that is stated of another thing than the one asked for may still be on the way to it."""
    if judgement.verdict == "unclear" and len(judgement.mentioned) == 1 and not (key.step.wrong or key.step.accept):
        shown = judgement.mentioned[0]
        if speaks_of_something_else(key.scope, key.step, text) and is_on_the_way(evaluate(parse(shown)), key):
            return _as_on_the_way(replace(judgement, mentioned=()), shown)
    return judgement


def _as_on_the_way(judgement: Judgement, shown: str | None) -> Judgement:
    return _revised(judgement, "풀이에 나오는 중간 값을 말함", verdict="partial", reached=shown)


def _by_value(judgement: Judgement, text: str, key: Key) -> Judgement:
    if judgement.rule or judgement.note or key.step.wrong or key.step.accept:
        return judgement
    with suppress(NotationError):
        is_told = len(re.findall("[가-힣]+", text)) > 2 and "답" not in text
        is_whole_list = isinstance(judgement.value, tuple) and len(judgement.value) > 1
        for part in [] if is_whole_list else _NAMES_A_PART.findall(text)[-1:] or [judgement.reading or ""] * is_told:
            for shown, value in ((part, evaluate(parse(part))), (judgement.reading, judgement.value)):
                if value is not None and is_on_the_way(value, key):
                    return _as_on_the_way(judgement, shown)
        if _SUM.search(text):
            left_as_a_sum = Line(1, text, Why.COMPUTED, (parse(judgement.reading or ""),))
            if (stray := find_stray([left_as_a_sum], key)) and stray.fault not in (None, "source"):
                return _revised(judgement, f"문제에서 벗어난 듯한 곳: {stray.line}", stray=stray)
    if suspicion := suspected_slip(key, judgement.value):
        return _revised(judgement, f"짐작되는 실수: {SUSPICIONS[suspicion]}", suspicion=suspicion)
    return judgement
