"""The one way in to grading: limits, teachers' rulings, questions and requests for help, then the step's own reader."""

import re
import unicodedata
from dataclasses import replace
from functools import partial

from tutor.grading.asking import judge_beside_question
from tutor.grading.choices import judge_picks, pressed
from tutor.grading.judgement import Judgement
from tutor.grading.numeric_choices import as_number_step
from tutor.grading.rulings import apply_rulings
from tutor.grading.step_givens import narrowed
from tutor.korean.requests import find_request
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step

MAX_MESSAGE = 1000
_OPENING_FORMULA = re.compile(r"([^가-힣]*\d[^가-힣]*) (?!아니|말고|또는|혹은)[가-힣 .!?~]+$")
TOO_LONG = Judgement(
    "unclear",
    evidence=(f"글자 수 제한({MAX_MESSAGE})을 넘음",),
    note=f"글이 너무 길어요. {MAX_MESSAGE:,}자 안으로 줄여 주세요.",
)


def judge(scope: Scope, step: Step, text: str, covered: frozenset[str] = frozenset()) -> Judgement:
    """Judge one message. `covered` is what earlier messages on this step have already earned.

    An attempt at a prediction is never right or wrong: it comes back `unclear`, with what was read.
    """
    if len(text) > MAX_MESSAGE:
        return replace(TOO_LONG, covered=covered)
    ruled = apply_rulings(scope, step, text, covered)
    judgement = ruled or _read(scope, step, unicodedata.normalize("NFC", text).strip(), covered)
    if step.predict and judgement.verdict not in ("help", "unclear"):
        return replace(judgement, verdict="unclear", rule=None, note=None, evidence=("예상은 채점하지 않음",))
    if step.kind == "maths" and not step.predict:
        from tutor.grading.follow_through import with_own_values, with_usable_choice
        from tutor.grading.working.judging import with_working

        if not judgement.ruled:
            judgement = with_working(scope, step, text, with_own_values(scope, step, text, judgement))
        return with_usable_choice(scope, step, text, judgement)
    return judgement


def _read(scope: Scope, step: Step, text: str, covered: frozenset[str]) -> Judgement:
    if picks := pressed(scope, step, text):
        return judge_picks(scope, step, picks, covered, ("선택지를 그대로 고름",))
    judge_part = partial(_plea_or_attempt, scope, step, covered=covered)
    return judge_beside_question(scope, step, text, covered, judge_part) or judge_part(text)


def _plea_or_attempt(scope: Scope, step: Step, text: str, covered: frozenset[str]) -> Judgement:
    request = find_request(text)
    if request is None:
        return _attempt(scope, step, text, covered)
    if not request.alone and (judgement := _attempt(scope, step, request.attempt, covered)).verdict != "unclear":
        return judgement
    formula = _OPENING_FORMULA.match(text) if step.kind == "maths" else None
    if formula and (judgement := _attempt(scope, step, formula[1], covered)).verdict == "correct":
        return judgement
    if request.rule == "please" and re.search(r"\d", text):  # Any favour may be asked beside an answer.
        return _attempt(scope, step, text, covered)
    return Judgement(
        "help", evidence=(f"도움 요청: {request.kind} ({request.rule})",), covered=covered, request=request
    )


def _attempt(scope: Scope, step: Step, text: str, covered: frozenset[str]) -> Judgement:
    # The graders take a quarter of a second to load, and a lesson's opening needs neither.
    from tutor.grading.maths import judge_maths
    from tutor.grading.prose import judge_prose, match_rule, names_a_choice

    if not text or step.kind == "open":
        return Judgement("unclear", evidence=("채점할 내용이 없음",), covered=covered)
    if step.kind == "proof":
        from tutor.grading.proofs.judging import judge_proof

        return judge_proof(scope, step, text, covered)
    numeric = as_number_step(scope, step.id) if step.kind == "choice" else None
    if step.kind != "maths" and (numeric is None or names_a_choice(narrowed(scope, step), step, text)):
        return judge_prose(narrowed(scope, step), step, text, covered)
    judgement = judge_maths(scope, numeric or step, text, covered)
    in_words = judgement.verdict == "unclear" and judgement.value is None and judgement.note is None
    if in_words and any(rule.means for rule in step.rules.values()):
        return match_rule(narrowed(scope, step), step, text) or judgement
    return judgement
