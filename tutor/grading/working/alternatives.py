"""Statements that only make sense together: "x = 2 또는 x = 3", "1 < x < 4", "(x, y) = (1, 2)"."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.grading.working.chain import Chain, Later, Side
from tutor.grading.working.formulas import is_equation, is_solved
from tutor.grading.working.links import Link
from tutor.notation import Node, NotationError, Op, solution_set
from tutor.notation.tree import op, operands


def groups(chains: list[Chain]) -> Iterator[tuple[list[Chain], Later]]:
    """Each run of chains that are alternatives, with all that comes after it."""
    start = 0
    for end in range(1, len(chains) + 1):
        if end == len(chains) or not _are_alternatives(chains[end - 1], chains[end]):
            yield chains[start:end], Later(chains[end:])
            start = end


def _are_alternatives(first: Chain, second: Chain) -> bool:
    """A comma means "or" between two values of one variable, and between two stretches that share nothing."""
    if not second.says("or", "listed"):
        return False
    if not (first.is_statement and second.is_statement and first.is_equation == second.is_equation):
        return False
    if not (first.names and second.names) or second.says("denied", "supposed"):
        return False
    if second.says("or"):
        return first.names == second.names or first.names < second.names or second.names < first.names
    pairs = [(chain.sides[0].tree, chain.sides[1].tree) for chain in (first, second)]
    are_solved = all(left and right and is_solved(op("=", left, right)) for left, right in pairs)
    if not (are_solved and first.names == second.names and len(first.names) == 1):
        return False
    if first.is_equation or not (first.inequality and second.inequality):
        return first.is_equation
    try:
        return not solution_set(op("and", first.inequality, second.inequality)).intervals
    except NotationError:
        return False


def merged(group: list[list[Link]]) -> list[tuple[Link, Node]]:
    """The claims of a group's links: one for a chain of inequalities, and one for all the alternatives."""
    rows = []
    for links in group:
        row = [(link, link.claim) for link in links if link.claim]
        if len(row) > 1 and not any(is_equation(claim) for _, claim in row):
            row = [(row[-1][0], op("and", *(claim for _, claim in row)))]
        rows.append(row)
    if len(rows) == 1:
        return rows[0]
    if not rows or any(len(row) != 1 for row in rows):
        return []
    return [(rows[-1][0][0], op("or", *(part for ((_, claim),) in rows for part in operands(claim, "or"))))]


def by_coordinate(chain: Chain) -> list[Chain]:
    """(x, y) = (1, 2) as x = 1, y = 2."""
    head, end = chain.sides[0].tree, chain.sides[-1]
    if len(chain.sides) != 2 or not (chain.names and isinstance(head, Op) and head.head == "tuple" and end.tree):
        return [chain]
    rows = [
        point.args if isinstance(point, Op) and point.head == "tuple" else () for point in operands(end.tree, "set")
    ]
    if any(len(row) != len(head.args) for row in rows):
        return [chain]
    return [
        Chain([Side(name, chain.line), replace(end, tree=op("set", *values) if values[1:] else values[0])], chain.cues)
        for name, *values in zip(head.args, *rows, strict=True)
    ]
