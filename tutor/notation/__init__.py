"""Typed or spoken mathematics: read it into a tree, evaluate, compare and print it."""

from tutor.notation.arithmetic import apply, rounded
from tutor.notation.arrays import vectorised
from tutor.notation.comparison import Match, compare
from tutor.notation.errors import NotationError
from tutor.notation.evaluation import Environment, Function, evaluate
from tutor.notation.precise import to_float
from tutor.notation.printing import latex, plain
from tutor.notation.reading import parse, readings
from tutor.notation.sampling import Domain, domain_of
from tutor.notation.solving import solution_set
from tutor.notation.speech import spoken_ending
from tutor.notation.tree import Const, Node, Num, Op, Sym, called_names, free_names, substitute, walk
from tutor.notation.units import Unit, unit_of
from tutor.notation.values import Decimal, FiniteSet, Interval, Region, Value, exact, is_number, to_node

__all__ = [
    "Const",
    "Decimal",
    "Domain",
    "Environment",
    "FiniteSet",
    "Function",
    "Interval",
    "Match",
    "Node",
    "NotationError",
    "Num",
    "Op",
    "Region",
    "Sym",
    "Unit",
    "Value",
    "apply",
    "called_names",
    "compare",
    "domain_of",
    "evaluate",
    "exact",
    "free_names",
    "is_number",
    "latex",
    "parse",
    "plain",
    "readings",
    "rounded",
    "solution_set",
    "spoken_ending",
    "substitute",
    "to_float",
    "to_node",
    "unit_of",
    "vectorised",
    "walk",
]
