"""Teachers' rulings: what each is tied to, and which of them decides a message.

A ruling holds for one wording of an answer, to the question as it was then, under the givens that the step uses, and
after the parts of the answer that the student had already given.
"""

import hashlib
import re
from collections.abc import Iterable
from functools import lru_cache

from tutor.grading.judgement import Judgement, Verdict
from tutor.grading.same_step import SameStep
from tutor.grading.wording import tidy, wording
from tutor.lessons.bundle import Bundle
from tutor.lessons.quantities.expressions import Text, expressions_in, names_in
from tutor.lessons.quantities.scope import Scope, scope_for
from tutor.lessons.schema.fields import strings
from tutor.lessons.schema.lesson import OWN, Ruling, Step
from tutor.lessons.yaml.document import KeyPath

_VERDICTS: dict[str, Verdict] = {"correct": "correct", "partial": "partial"}
_QUESTION = {"ask", "answer", "accept", "answers", "unit", "form", "tolerance", "parts", "induction", "proof"}
_NUMBER = re.compile(r"\d+(?:[./]\d+)?")


def apply_rulings(scope: Scope, step: Step, text: str, covered: frozenset[str]) -> Judgement | None:
    """The verdict of the ruling that holds. Of several: the one after most parts, to the letter, and latest."""
    holding = [
        ruling
        for ruling in reversed(step.rulings)
        if _has_its_numbers(scope, step, ruling)
        and covered.issuperset(ruling.earned)
        and not has_lapsed(scope.bundle, step, ruling)
        and wording(ruling.text) == wording(text)
    ]
    if not holding:
        return None
    verdict = max(holding, key=lambda ruling: (len(ruling.earned), tidy(ruling.text) == tidy(text))).verdict
    rule = verdict if verdict in step.mistakes else None
    return Judgement(_VERDICTS.get(verdict, "wrong"), rule, evidence=("교사가 직접 판정한 답",), ruled=True)


def _has_its_numbers(scope: Scope, step: Step, ruling: Ruling) -> bool:
    """One from the inbox does not reach a student who works from an earlier answer of which it says nothing."""
    kept = givens_used(scope, step, "").keys() - scope.bundle.problem.givens.keys() if ruling.question else set()
    return ruling.givens.items() <= scope.givens.items() and kept <= ruling.givens.keys()


def has_lapsed(bundle: Bundle, step: Step, ruling: Ruling) -> bool:
    return ruling.question not in (None, fingerprint(bundle, step))


def fingerprint(bundle: Bundle, step: Step) -> str:
    """Changes with the question, its key, or a quantity that they use. Lessons store it, so its recipe is fixed."""
    return _fingerprint(bundle, SameStep(step))


@lru_cache(maxsize=2048)
def _fingerprint(bundle: Bundle, same: SameStep) -> str:
    texts = [each for each in strings(same.step) if _is_question(each[0])]
    quantities = {name: step.answer for name, step in bundle.lesson.kept.items()} | bundle.problem.quantities
    lines = [f"{'.'.join(map(str, path))}={text}" for path, _, text in texts]
    lines += [f"{name}:{quantities[name]}" for name in _names(bundle, texts) & quantities.keys()]
    return hashlib.sha256("\n".join(sorted("".join(line.split()) for line in lines)).encode()).hexdigest()[:8]


def givens_used(scope: Scope, step: Step, text: str) -> dict[str, str]:
    """The givens on which the verdict on a text can depend: the step's, and any that an explanation quotes."""
    names = _names_used(scope.bundle, SameStep(step))
    quoted = _NUMBER.findall(text) if step.ideas else []
    return {
        name: value
        for name, value in scope.givens.items()
        if name.removesuffix(OWN) in names or any(number in quoted for number in _NUMBER.findall(value))
    }


@lru_cache(maxsize=2048)
def _names_used(bundle: Bundle, same: SameStep) -> frozenset[str]:
    return _names(bundle, (each for each in strings(same.step) if _is_question(each[0]) or _is_rule(each[0])))


def _is_question(path: KeyPath) -> bool:
    return path[0] in _QUESTION or (path[0] in ("choices", "ideas") and path[2] in ("label", "value"))


def _is_rule(path: KeyPath) -> bool:
    return path[0] in ("also", "partial", "mistakes") and path[2] in ("answer", "when")


def _names(bundle: Bundle, texts: Iterable[Text]) -> frozenset[str]:
    return names_in(scope_for(bundle), expressions_in(texts))
