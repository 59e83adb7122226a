"""Antiderivatives, which are right up to a constant."""

from fractions import Fraction

from tutor.grading.maths.question import INTEGRATION_CONSTANT, Question
from tutor.notation import Match, Node, Num, Value, compare, evaluate, free_names, substitute, to_node
from tutor.notation.tree import op

_ANCHOR = Num(Fraction(137, 100))


def differs_by_a_constant(value: Value, question: Question) -> bool:
    def anchored(formula: Node) -> Value:
        variables = dict.fromkeys(free_names(formula) - {INTEGRATION_CONSTANT}, _ANCHOR)
        return evaluate(op("-", formula, substitute(formula, variables)))

    return compare(anchored(to_node(question.expected)), anchored(to_node(value)), question.domains) is Match.SAME
