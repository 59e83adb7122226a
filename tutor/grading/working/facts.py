"""Results that follow from what the working gives in words or by name: a sequence's terms, the statistics of its data,
a circle's centre, the vector between two points. A line may be true in itself and still not be that result."""

import math
import re
import statistics
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from tutor.grading.working.chain import Chain, Side
from tutor.grading.working.formulas import degree
from tutor.grading.working.numbers import Numbers
from tutor.korean.rules import table
from tutor.notation import (
    Environment,
    Node,
    NotationError,
    Num,
    Op,
    Sym,
    evaluate,
    free_names,
    parse,
    substitute,
    to_float,
    to_node,
    walk,
)
from tutor.notation.tree import SEQUENCES, TWO, ZERO, head_of, op

_NUMBER = r"-?\d+(?:\.\d+)?(?:/\d+)?"
_POINT = re.compile(rf"(?<![A-Za-z])([A-Z]) ?=? ?\(({_NUMBER}(?:, ?{_NUMBER}){{1,2}})\)")
_PAIR = re.compile(rf"\(({_NUMBER}, ?{_NUMBER})\)")
_VECTOR = re.compile(rf"(?<![A-Za-z\d+-])(?<![-+] )([a-z]) ?= ?\(({_NUMBER}(?:, ?{_NUMBER}){{1,2}})\)(?! ?[-+])")
_TERM = re.compile(r"([a-zS])(\d{1,3})")
_NEXT_TERM = re.compile(r"([a-z])_[{(]n\+1[})]")
_ROUNDING = 0.02
"""How far a formula in rounded numbers may be from the result."""
_Row = list[Fraction]


def misnamed(chains: Sequence[Chain], texts: Sequence[str]) -> Iterator[int]:
    """The lines that give a named result a value which it does not have, and which no later line puts right."""
    facts = _Facts()
    for place, chain in enumerate(chains):
        values = [side for side in chain.sides if side.tree and not side.names and not side.is_computed]
        with suppress(NotationError, ArithmeticError, ValueError):
            if values and not chain.says("denied", "supposed") and (chain.is_statement or chain.says("closed")):
                facts.text = "\n".join(texts[: chain.line])
                if expected := facts.results(chain, values[0]):
                    later = (side for other in chains[place + 1 :] for side in other.sides[-1:] if other.is_statement)
                    if _are_apart(expected, values, chain) and not any(
                        _agrees(expected, side, chain) for side in later
                    ):
                        yield values[0].line
        facts.note(chain, values)


def _standing(expected: Node, side: Side, chain: Chain) -> str:
    numbers, given = Numbers(), side.tree or ZERO
    numbers.cues = frozenset(chain.cues)
    if head_of(expected) != "tuple" and head_of(given) not in (*SEQUENCES, "set"):
        is_rounded = isinstance(given, Op) and any(isinstance(part, Num) and part.places for part in walk(given))
        if is_rounded and math.isclose(to_float(evaluate(expected)), to_float(evaluate(given)), rel_tol=_ROUNDING):
            return "sound"
        return numbers.agree(expected, given, side.sign or "=").standing
    if not (isinstance(expected, Op) and isinstance(given, Op) and head_of(given) == head_of(expected)):
        return "undecided"
    standings = {numbers.agree(*pair).standing for pair in zip(expected.args, given.args, strict=True)}
    return min(standings, key=("false", "undecided", "sound").index)


def _agrees(expected: list[Node], side: Side, chain: Chain) -> bool:
    with suppress(NotationError, ValueError):
        return bool(side.tree) and not side.names and any(_standing(each, side, chain) == "sound" for each in expected)
    return False


def _are_apart(expected: list[Node], values: list[Side], chain: Chain) -> bool:
    return all(_standing(each, side, chain) == "false" for each in expected for side in values)


def _row(text: str) -> _Row:
    return [Fraction(each) for each in re.findall(_NUMBER, text)]


def _dot(one: _Row, other: _Row) -> Fraction:
    return sum((a * b for a, b in zip(one, other, strict=True)), Fraction(0))


def _root(square: Fraction) -> Node:
    return op("sqrt", to_node(square))


class _Facts:
    def __init__(self) -> None:
        self.text = ""
        """The working up to and with the line in hand."""
        self.stated: dict[str, Node] = {}
        """The value last written for each name."""
        self.recurrences: dict[str, Node] = {}
        self.curves: list[Node] = []
        """The equations in x and y, each as a formula that is 0 on it."""

    def note(self, chain: Chain, values: list[Side]) -> None:
        head, last = chain.sides[0].tree, chain.sides[-1].tree
        if not (chain.is_equation and head and last):
            return
        if isinstance(head, Sym) and values and values[-1].tree:
            self.stated[head.name] = values[-1].tree
        elif isinstance(head, Sym) and (term := _NEXT_TERM.fullmatch(head.name)):
            self.recurrences[term[1]] = last
        elif chain.names == {"x", "y"}:
            self.curves.append(op("-", head, last))

    def results(self, chain: Chain, value: Side) -> list[Node]:
        """What the chain may rightly come to. Empty if it names no result that is known."""
        found = self._results(chain, value) if chain.is_equation or not chain.is_statement else []
        return found if found and self._given("changed") is None else []

    def _results(self, chain: Chain, value: Side) -> list[Node]:
        head = chain.sides[0].tree
        if head and free_names(head):
            names = {name: self._named(name, value) for name in free_names(head) if name not in self.stated}
            known = {name: found for name, found in names.items() if found}
            return [substitute(head, known)] if known.keys() == free_names(head) else []
        of_curves = [found for curve in self.curves for found in self._of_curve(chain, curve)]
        return [*self._of_data(chain), *of_curves, *self._of_points(chain)]

    def _given(self, effect: str) -> _Row | None:
        rule = next(rule for rule in table("working_facts") if rule.effect == effect)
        found = {"".join(filter(None, match.groups())) for match in rule.pattern.finditer(self.text)}
        return _row(found.pop()) if len(found) == 1 else None

    def _named(self, name: str, value: Side) -> Node | None:
        if term := _TERM.fullmatch(name):
            return self._term(term[1], int(term[2]))
        if name.startswith("|") or "·" in name:
            return self._of_vectors(name)
        points = {letter: _row(row) for letter, row in _POINT.findall(self.text)} if len(name) == 2 else {}
        if points.keys() >= set(name):
            between = [b - a for a, b in zip(points[name[0]], points[name[1]], strict=True)]
            return to_node(tuple(between)) if head_of(value.tree) == "tuple" else _root(_dot(between, between))
        return None

    def _term(self, letter: str, index: int) -> Node | None:
        if (rule := self.recurrences.get(letter)) and (before := self.stated.get(f"{letter}{index - 1}")):
            return substitute(rule, {f"{letter}_n": before, "n": to_node(index - 1)})
        first, difference, ratio = map(self._given, ("first", "difference", "ratio"))
        if letter not in "aS" or not first or bool(difference) == bool(ratio) or not index:
            return None
        terms = [
            first[0] + place * difference[0] if difference else first[0] * (ratio or first)[0] ** place
            for place in range(index)
        ]
        return to_node(sum(terms) if letter == "S" else terms[-1])

    def _of_vectors(self, name: str) -> Node | None:
        """|a - 2b| or a·b, from the vectors' entries or from the lengths and the product that were stated."""
        vectors = {letter: _row(row) for letter, row in _VECTOR.findall(self.text)}

        def product(one: str, other: str) -> Node:
            if one in vectors and other in vectors:
                return to_node(_dot(vectors[one], vectors[other]))
            keys = [f"|{one}|"] if one == other else [f"{one}·{other}", f"{other}·{one}"]
            if not (found := next(filter(None, map(self.stated.get, keys)), None)):
                raise ValueError(name)
            return op("^", found, TWO) if one == other else found

        if "·" in name:
            return product(name[0], name[-1])
        inside = parse(name.strip("|"))
        letters = sorted(free_names(inside))
        if any(degree(inside, letter) != 1 for letter in letters):
            return None
        weights = {
            letter: to_node(evaluate(inside, Environment({each: Fraction(each == letter) for each in letters})))
            for letter in letters
        }
        square: Node = ZERO
        for one in letters:
            for other in letters:
                square = op("+", square, op("*", op("*", weights[one], weights[other]), product(one, other)))
        return op("sqrt", square)

    def _of_data(self, chain: Chain) -> list[Node]:
        if chain.says("standard-error") and (spread := self._given("spread")) and (size := self._given("size")):
            return [op("/", to_node(spread[0]), _root(size[0]))]
        if data := self._given("data"):
            means, variances = [statistics.mean(data)], [statistics.pvariance(data), statistics.variance(data)]
            if chain.says("median"):
                return [to_node(statistics.median(data))]
            variances = variances if "표본" in self.text else variances[:1]
        elif binomial := self._given("binomial"):
            means, variances = [binomial[0] * binomial[1]], [binomial[0] * binomial[1] * (1 - binomial[1])]
        else:
            return []
        if chain.says("deviation"):
            return list(map(_root, variances))
        return list(map(to_node, means if chain.says("mean") else variances if chain.says("variance") else []))

    def _of_curve(self, chain: Chain, curve: Node) -> list[Node]:
        """The centre and the radius of ax² + ay² + dx + ey + c = 0, or the vertex of ax² + dx + ey + c = 0."""
        if not chain.says("centre", "radius", "vertex") or degree(curve, "x") != 2:
            return []

        def at(x: int, y: int) -> Fraction:
            return Fraction(evaluate(curve, Environment({"x": Fraction(x), "y": Fraction(y)})))

        try:
            c = at(0, 0)
        except TypeError:  # a surd
            return []
        a, b = (at(1, 0) + at(-1, 0)) / 2 - c, (at(0, 1) + at(0, -1)) / 2 - c
        d, e = (at(1, 0) - at(-1, 0)) / 2, (at(0, 1) - at(0, -1)) / 2
        if at(2, 3) != 4 * a + 9 * b + 2 * d + 3 * e + c:
            return []
        x = -d / (2 * a)
        if chain.says("vertex"):
            return [] if b else [to_node((x, -(a * x * x + d * x + c) / e))]
        y = -e / (2 * a)
        return [] if a != b else [to_node((x, y)) if chain.says("centre") else _root(x * x + y * y - c / a)]

    def _of_points(self, chain: Chain) -> list[Node]:
        """The midpoint, slope or distance, where the first line gives two points and nothing else is drawn."""
        pairs = _PAIR.findall(self.text.partition("\n")[0])
        if len(pairs) != 2 or chain.line == 1 or re.search("수직|접선|[a-z]|원점|축", self.text):
            return []
        (x1, y1), (x2, y2) = map(_row, pairs)
        if chain.says("midpoint"):
            return [to_node(((x1 + x2) / 2, (y1 + y2) / 2))]
        if chain.says("slope"):
            return [to_node((y2 - y1) / (x2 - x1))]
        return [_root((x2 - x1) ** 2 + (y2 - y1) ** 2)] if chain.says("distance") else []
