"""The verdict on a set of picked choices, however they were picked."""

from collections.abc import Collection

from tutor.grading.judgement import Judgement, Verdict
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Rule, Step

CHOICE_SEPARATOR = " / "


def pressed(scope: Scope, step: Step, text: str) -> list[str]:
    """The choices whose buttons send exactly this text, if any."""
    keys = {scope.fill(choice.label): key for key, choice in step.choices.items()}
    labels = [text] if text in keys else text.split(CHOICE_SEPARATOR)
    return [keys[label] for label in labels] if all(label in keys for label in labels) else []


def too_many_picks(step: Step) -> str:
    if len(step.right_choices) > 1:
        return "보기를 하나씩 따져 보고, 맞다고 생각하는 것만 골라 주세요."
    return "답이 여러 개로 읽혀요. 맞다고 생각하는 보기 하나만 골라 줄래요?"


def judge_picks(
    scope: Scope, step: Step, picks: Collection[str], covered: frozenset[str], evidence: tuple[str, ...]
) -> Judgement:
    """`covered` holds the right choices of earlier messages. A prediction has no wrong pick."""
    picked, right = frozenset(picks), frozenset(step.right_choices)
    reading = ", ".join(scope.fill(choice.label) for key, choice in step.choices.items() if key in picked)

    if len(picked) > 1 and (len(right) < 2 or len(picked) == len(step.choices) > len(right)):
        return Judgement("unclear", None, reading, evidence, note=too_many_picks(step), covered=covered)
    if step.predict:
        return Judgement("correct", None, reading, evidence, covered=picked)
    if stray := picked - right:
        groups: dict[Verdict, dict[str, Rule]] = {"wrong": step.mistakes, "partial": step.partial, "correct": step.also}
        for verdict, rules in groups.items():
            for name, rule in rules.items():
                named = stray.intersection(rule.answer)
                if named and (verdict == "wrong" or named == stray):
                    return Judgement(verdict, name, reading, evidence, covered=covered)
        return Judgement("wrong", None, reading, evidence, covered=covered)
    covered |= picked
    return Judgement("correct" if covered >= right else "partial", None, reading, evidence, covered=covered)
