"""Takes a tree as the kind of thing that was asked for: (0, 1) may be a pair or an interval."""

from tutor.notation.evaluation.evaluator import as_interval, evaluate
from tutor.notation.evaluation.solving import is_condition, solution_set
from tutor.notation.tree import CONDITIONS, Node, Op, Sym, equated, free_names, head_of, operands
from tutor.notation.values import FiniteSet, Region, Value, is_number


def shaped(answer: Node, expected: Value) -> Node:
    if isinstance(expected, Region) and (stated := _set_of(answer)):
        return stated
    if isinstance(expected, Region) or is_condition(expected):
        return _as_condition(answer)
    parts = [unlabelled(part) for part in _listed(answer)]
    if isinstance(expected, FiniteSet):
        is_whole = len(parts) == 1 and head_of(parts[0]) in ("set", "union", "intersection", "without", *CONDITIONS)
        return parts[0] if is_whole else Op("set", tuple(parts))
    if len(parts) == 1:
        return parts[0]
    return Op("set" if head_of(answer) == "or" else "tuple", tuple(parts))


def _set_of(node: Node) -> Node | None:
    """The set of `x ∈ [0, 1]`, which need not be solved for."""
    match node:
        case Op("in", (Sym(), members)) if not free_names(members) and head_of(as_interval(members)) in _SETS:
            return as_interval(members)
    return None


def _listed(node: Node) -> list[Node]:
    """The members of "1, 2 and 3" or "x = 1 or x = 2"."""
    if isinstance(node, Op) and node.head in ("items", "or", "and") and len(equated(node)) == 1:
        parts = [part for arg in node.args for part in _listed(arg)]
        if all(head_of(unlabelled(part)) not in CONDITIONS for part in parts):
            return parts
    return [node]


def unlabelled(node: Node) -> Node:
    """What `k = 1/3`, `f(x) = 2x` or `x ∈ {1, 2}` gives as the value. An equation to solve stays as it is."""
    if not isinstance(node, Op) or node.head not in ("in", "=", "and"):
        return node
    if node.head == "in" and _is_label(node.args[0]) and head_of(node.args[1]) == "set":
        return node.args[1]
    first, *rest = equated(node)
    if not rest:
        return node
    if _is_label(first) and not (isinstance(first, Sym) and first.name in free_names(rest[-1])):
        return rest[-1]
    if len(rest) == 1 and isinstance(rest[0], Sym) and not free_names(first):
        return first
    is_working = not free_names(rest[-1]) and not free_names([first, *rest][-2])
    return rest[-1] if is_working and evaluate(Op("=", tuple([first, *rest][-2:]))) is True else node


def _is_label(node: Node) -> bool:
    if isinstance(node, Op) and node.head == "tuple":
        return all(isinstance(arg, Sym) for arg in node.args)
    return isinstance(node, Sym) or head_of(node) == "call"


def _as_condition(node: Node) -> Node:
    if isinstance(node, Op) and node.head == "=" and head_of(as_interval(node.args[1])) in _SETS:
        return as_interval(node.args[1]) if isinstance(node.args[0], Sym) else node
    parts = operands(node, "items", "or")
    if len(parts) == 1:
        return as_interval(node)
    if all(head_of(as_interval(part)) in _SETS for part in parts):
        return Op("union", tuple(parts))
    if head_of(node) != "items":
        return node
    if isinstance(first := parts[0], Op) and first.head == "=" and all(is_number(evaluate(p)) for p in parts[1:]):
        return Op("or", (first, *(Op("=", (first.args[0], part)) for part in parts[1:])))
    together = Op("and", tuple(parts))
    # "x > 1, x < 3" lists what holds at once; "x < 1, x > 3" can only list alternatives.
    return together if len(together.names) > 1 or solution_set(together).intervals else Op("or", tuple(parts))


_SETS = frozenset({"()", "(]", "[)", "[]", "set", "union", "intersection", "without"})
