"""Means, variances and probabilities, written in terms of those of the single variables and events."""

from functools import reduce

from tutor.grading.working.calculus import derivative, unknown
from tutor.grading.working.formulas import degree
from tutor.notation import Node, Sym, evaluate, free_names, substitute, to_node
from tutor.notation.tree import TWO, ZERO, op


def chance(sign: str, first: str, second: str, independent: bool) -> Node:
    """P(A∩B), P(A∪B) or P(A|B), with P(A), P(B) and, unless they are independent, P(A∩B) as names."""
    one, other = Sym(f"P({first})"), Sym(f"P({second})")
    both = op("*", one, other) if independent else Sym(f"P({'∩'.join(sorted((first, second)))})")
    return {"∩": both, "∪": op("-", op("+", one, other), both), "|": op("/", both, other)}[sign]


def moment(kind: str, variable: Node, independent: bool) -> Node:
    """E, V or σ of a formula in random variables: E(aX² + bX + c) and V(aX + bY + c), with E(X) and V(X) as names."""
    if kind == "σ":
        return op("sqrt", moment("V", variable, independent))
    names = sorted(free_names(variable))
    powers = [degree(variable, name) for name in names]
    if not names or not all(map(str.isupper, names)) or any(power not in (1, 2) for power in powers):
        raise unknown()

    def at_zero(formula: Node) -> Node:
        return to_node(evaluate(substitute(formula, dict.fromkeys(names, ZERO))))

    slopes = [derivative(variable, name) for name in names]
    is_linear = not any(free_names(to_node(evaluate(slope))) for slope in slopes)
    terms: list[Node]
    if kind == "V" and is_linear and (independent or len(names) == 1):
        terms = [op("*", op("^", at_zero(s), TWO), Sym(f"V({n})")) for s, n in zip(slopes, names, strict=True)]
    elif kind == "E" and (is_linear or len(names) == 1):
        terms = [at_zero(variable), *(op("*", at_zero(s), Sym(f"E({n})")) for s, n in zip(slopes, names, strict=True))]
        square = op("+", Sym(f"V({names[0]})"), op("^", Sym(f"E({names[0]})"), TWO))
        terms.append(op("*", op("/", at_zero(derivative(slopes[0], names[0])), TWO), square))
    else:
        raise unknown()
    return to_node(evaluate(reduce(lambda left, right: op("+", left, right), terms)))
