"""Decides identities between rational formulas by evaluating them modulo a large prime, exactly and in microseconds.

Two different rational functions agree at a random point with a chance of about degree / PRIME. π and e count as
variables. Any other function is an unknown one: it can take part in a proof of equality, but never in a refutation.
The sine and the cosine of a rational formula are an unknown point on the unit circle.
"""

from functools import lru_cache
from hashlib import blake2b

from tutor.notation.operators import OPERATORS, TRIGONOMETRIC
from tutor.notation.tree import Node, Num, Op, Sym, free_names

PRIME = 3556759339762260936901465549
_IMAGINARY = 1218825662588177872792121366  # its square is -1
_MAX_EXPONENT = 1000
_MAX_REWRITTEN_DEPTH = 6  # tan(tan(...)) doubles the work at each level
_REWRITTEN = {head: row.modular for head, row in OPERATORS.items() if row.modular}
_OPAQUE = frozenset({"^", "log", "abs", "factorial", *TRIGONOMETRIC})


class _Inapplicable(Exception):
    """The tree holds a float, infinity, a division by zero, or something that is no formula."""


@lru_cache(1024)
def _arbitrary(*key: object) -> int:
    return int.from_bytes(blake2b(repr(key).encode(), digest_size=16).digest()) % PRIME


class _Point:
    """Residues are kept as numerator and denominator, since an inverse costs more than all the rest."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.rational = True
        self.has_poles = False

    def of(self, node: Node) -> tuple[int, int]:
        if isinstance(node, Num):
            if type(node.value) is float:
                raise _Inapplicable
            return node.value.as_integer_ratio()
        if not isinstance(node, Op):
            if isinstance(node, Sym):
                return _arbitrary(node.name, self.number), 1
            if node.name not in ("pi", "e", "i"):
                raise _Inapplicable
            return _IMAGINARY if node.name == "i" else _arbitrary(node.name), 1
        head = node.head
        if head in _REWRITTEN and node.depth < _MAX_REWRITTEN_DEPTH:
            return self.of(_REWRITTEN[head](*node.args))
        if len(node.args) != 2 or head not in ("+", "-", "*", "/", "^"):
            if head != "neg":
                return self._opaque(node)
            a, b = self.of(node.args[0])
            return -a, b
        (a, b), (c, d) = self.of(node.args[0]), self.of(node.args[1])
        if head == "^":
            if d != 1 or abs(c) > _MAX_EXPONENT or not a % PRIME:
                return self._opaque(node, (a, b), (c, d))
            self.has_poles |= c < 0
            return (pow(a, c, PRIME), pow(b, c, PRIME)) if c >= 0 else (pow(b, -c, PRIME), pow(a, -c, PRIME))
        if head == "*":
            return a * c % PRIME, b * d % PRIME
        if head != "/":
            return (a * d + c * b if head == "+" else a * d - c * b) % PRIME, b * d % PRIME
        if not c % PRIME:
            raise _Inapplicable
        self.has_poles |= bool(free_names(node.args[1]))
        return a * d % PRIME, b * c % PRIME

    def _opaque(self, node: Op, *known: tuple[int, int]) -> tuple[int, int]:
        if node.head not in _OPAQUE:
            raise _Inapplicable
        self.rational = True
        args = [top * pow(bottom, -1, PRIME) % PRIME for top, bottom in known or map(self.of, node.args)]
        is_on_circle = self.rational and node.head in ("sin", "cos") and node.names
        self.rational = False
        if is_on_circle:
            t = _arbitrary("tangent of half", *args)
            return 2 * t if node.head == "sin" else 1 - t * t, 1 + t * t
        return _arbitrary(node.head, *args), 1

    def gap(self, first: Node, second: Node) -> tuple[int, int]:
        (a, b), (c, d) = self.of(first), self.of(second)
        return (a * d - c * b) % PRIME, b * d


def identical(first: Node, second: Node, only_rational: bool = False) -> bool | None:
    """Whether two formulas are equal for all values of their names; None if residues can't tell.

    Other than rational ones may be equal and yet have no value, as log(0) has none. `only_rational` leaves them out.
    """
    point = _Point(0)
    try:
        is_same = not point.gap(first, second)[0]
    except (_Inapplicable, ValueError):
        return None
    return is_same if point.rational or (is_same and not only_rational) else None


def proportional(first: Node, second: Node) -> bool:
    """Whether residues show that both are equations, and one is the other rearranged and multiplied by a constant."""
    if not (isinstance(first, Op) and isinstance(second, Op) and first.head == second.head == "="):
        return False
    try:
        gaps = [point.gap(*relation.args) for point in (_Point(0), _Point(1)) for relation in (first, second)]
    except (_Inapplicable, ValueError):
        return False
    (a, b), (c, d), (e, f), (g, h) = gaps
    varies = (a * f - e * b) % PRIME
    return bool(varies and a and c) and not (a * g * d * f - c * e * b * h) % PRIME


def same_polynomial(first: Node, second: Node) -> bool:
    """Whether residues show that both are one polynomial, so that neither lacks a value anywhere."""
    point = _Point(0)
    try:
        return not point.gap(first, second)[0] and point.rational and not point.has_poles
    except (_Inapplicable, ValueError):
        return False
