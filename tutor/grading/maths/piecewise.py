"""A formula given case by case: "x < 0이면 x, x ≥ 0이면 -x"."""

from tutor.grading.maths.mentions import Kind, Mention
from tutor.grading.maths.question import Question
from tutor.notation import Domain, Match, Node, compare, evaluate, free_names, solution_set, to_float
from tutor.notation.tree import RELATIONS, head_of, op


def by_cases(mentions: list[Mention], question: Question) -> list[Node] | None:
    """None unless the message has two cases. They are read if they meet, as the smaller or the larger of the two."""
    cases = [
        mention.trees[0]
        for mention in mentions
        if mention.trees and head_of(mention.trees[0]) in RELATIONS and (mention.frame == "condition" or mention.aside)
    ]
    formulas = [m.trees[0] for m in mentions if m.kind is Kind.VALUE and m.frame != "denied"]
    names = frozenset().union(*map(free_names, cases))
    if len(cases) == 1 and len(formulas) == 2 and mentions[-1].qualifier == "otherwise":
        cases.append(op("not", cases[0]))
    if len(cases) != 2 or len(formulas) != 2 or len(names) != 1 or not names <= question.variables:
        return None
    domains = [
        [{min(names): Domain(to_float(part.low), to_float(part.high))} for part in solution_set(case).intervals]
        for case in cases
    ]
    return [
        whole
        for whole in (op("min", *formulas), op("max", *formulas))
        if all(
            compare(evaluate(whole), evaluate(formula), domain) is Match.SAME
            for formula, stretches in zip(formulas, domains, strict=True)
            for domain in stretches
        )
    ]
