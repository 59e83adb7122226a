"""Whether an inequality has the same solutions as those before it."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations

from tutor.grading.working.chain import MIRRORED, Chain, Later
from tutor.grading.working.findings import Why
from tutor.grading.working.formulas import has_head, is_solved, is_unrelated, values_in
from tutor.grading.working.numbers import Numbers, is_finished
from tutor.notation import (
    Match,
    Node,
    NotationError,
    Op,
    Region,
    compare,
    evaluate,
    free_names,
    solution_set,
    to_float,
    to_node,
)
from tutor.notation.evaluation.intervals import combine, contains
from tutor.notation.tree import head_of, rewrite

_MOST_REGIONS = 5
_COUNTERS = ("n", "k")


@dataclass
class Inequalities:
    numbers: Numbers
    written: list[Node]
    regions: dict[str, list[Region]] = field(default_factory=dict)
    """For each variable, the solutions of each inequality that is being solved."""
    case: Region | None = None
    """The stretch that is being looked at: "x ≥ 1일 때"."""

    def check(self, claim: Node, chain: Chain, later: Later) -> Why:
        """Judge an inequality. Later lines go on from it as written, even if it is false."""
        try:
            return self._judge(claim, chain, later)
        except NotationError:
            return Why.UNKNOWN
        finally:
            self.written.append(claim)

    def solved(self) -> Region | None:
        """Where all the inequalities on the latest variable hold."""
        names = free_names(self.written[-1]) if self.written else frozenset()
        return _both(*self.regions[min(names)]) if len(names) == 1 and self.regions.get(min(names)) else None

    def _judge(self, claim: Node, chain: Chain, later: Later) -> Why:
        names = free_names(claim)
        previous = next((other for other in reversed(self.written) if free_names(other) == names), None)
        if len(names) > 1:
            if previous is None:
                return Why.GIVEN
            return Why.FOLLOWS if compare(evaluate(previous), evaluate(claim)) is Match.SAME else Why.UNKNOWN
        name = min(names)
        region = solution_set(claim, name)
        if chain.says("fresh"):
            self.regions.pop(name, None)
        earlier = self.regions.setdefault(name, [])
        if chain.says("supposed") and earlier and is_solved(claim):
            self.case = region
            return Why.GIVEN
        if any(self._same(other, region) for other in _combined(earlier)):
            is_final = _is_answer(claim) and chain.says("concluded") and not later
            forgets_domain = is_final and self._has_domain() and not self._same(_both(*earlier), region)
            return Why.EXTRA_ROOT if forgets_domain else Why.FOLLOWS
        if self.case and any(self._same(_both(other, self.case), _both(region, self.case)) for other in earlier):
            return Why.FOLLOWS
        if not earlier or previous is None or self._is_separate(claim, previous, region, chain, later):
            earlier[:] = [*earlier, region][-_MOST_REGIONS:]
            return Why.GIVEN
        is_count = chain.says("restricted") or name in _COUNTERS
        if is_count and any(_agree_on_counts(other, region) for other in _combined(earlier)):
            earlier.append(region)
            return Why.UNKNOWN
        flipped = solution_set(rewrite(claim, _mirrored), name)
        self.regions[name] = [region]
        return Why.DIRECTION if any(self._same(other, flipped) for other in earlier) else Why.DOES_NOT_FOLLOW

    def _has_domain(self) -> bool:
        return any(has_head(other, "log", "sqrt") for other in self.written)

    def _same(self, first: Region, second: Region) -> bool:
        """Whether they are the same stretches, to the decimals in which the second is written."""
        if len(first.intervals) != len(second.intervals):
            return False
        for one, other in zip(first.intervals, second.intervals, strict=True):
            if (one.low_closed, one.high_closed) != (other.low_closed, other.high_closed):
                return False
            for true, written in ((one.low, other.low), (one.high, other.high)):
                if true != written and self.numbers.agree(to_node(true), to_node(written)).standing != "sound":
                    return False
        return True

    def _is_separate(self, claim: Node, previous: Node, region: Region, chain: Chain, later: Later) -> bool:
        """Whether it is one more condition or a part of the problem, and no step from the inequality before it."""
        earlier = self.regions[min(free_names(claim))]
        if head_of(claim) == "!=" or chain.says("aside") or (chain.says("labelled") and not is_solved(claim)):
            return True
        if chain.says("condition") and not chain.says("rearranged") and later:
            return True
        if chain.says("listed") and len(self.written) == len(earlier):
            return True
        is_final = _is_answer(claim) and not later
        if _is_answer(previous) and not (is_final and len(earlier) > 1):
            return not is_final or previous is self.written[0] or not chain.says("concluded")
        if not chain.says("rearranged") and not later.goes_on and is_unrelated(previous, claim):
            return True
        return self._is_used_as_part(claim, previous, region, chain, later)

    def _is_used_as_part(self, claim: Node, previous: Node, region: Region, chain: Chain, later: Later) -> bool:
        """Whether the later lines go on from the earlier inequalities too, or put them together with this one."""
        name = min(free_names(claim))
        earlier, ahead = self.regions[name], list(_regions_in(later, name))
        together = _both(*earlier, region)

        def recurs(wanted: Region) -> bool:
            return any(self._same(wanted, other) for other in ahead)

        if not together.intervals and (chain.says("no-solution") or later.says("no-solution")):
            return True
        if not self._same(together, region) and recurs(together):
            return True
        if _is_answer(claim) and chain.says("reason") and later and not recurs(region):
            return True
        if any(map(recurs, earlier)):
            return recurs(region) or (self._same(together, region) and has_head(previous, "abs", "or", "*", "^", "/"))
        has_parts = self._has_domain() or head_of(previous) == "and" != head_of(claim)
        return has_parts and self._same(together, _both(*earlier)) and (bool(later) or not _is_answer(claim))


def _both(*regions: Region) -> Region:
    return combine("intersection", list(regions))


def _is_answer(claim: Node) -> bool:
    """Whether it bounds the variable itself, with no arithmetic left to do."""
    return is_solved(claim) and all(is_finished(end) or head_of(end) not in ("/", "+", "-") for end in values_in(claim))


def _mirrored(node: Node) -> Node:
    return Op(MIRRORED[node.head], node.args) if isinstance(node, Op) and node.head in MIRRORED else node


def _combined(regions: list[Region]) -> Iterator[Region]:
    """Each region, then what two or more of them share, and what those that share nothing cover."""
    yield from reversed(regions)
    for count in range(2, len(regions) + 1):
        for group in combinations(regions, count):
            yield (shared := _both(*group))
            if not shared.intervals:
                yield combine("union", list(group))


def _regions_in(chains: Later, name: str) -> Iterator[Region]:
    last = None
    for chain in chains:
        if chain.names == {name} and (claim := chain.inequality):
            with suppress(NotationError):
                region = solution_set(claim, name)
                yield region
                if last and chain.says("or", "listed"):
                    yield combine("union", [last, region])
                last = region


def _agree_on_counts(first: Region, second: Region) -> bool:
    """Whether the same positive whole numbers lie in both."""
    ends = [to_float(end) for region in (first, second) for part in region.intervals for end in (part.low, part.high)]
    near = {math.floor(end) + step for end in ends if math.isfinite(end) for step in (-1, 0, 1)}
    return all(contains(first, Fraction(n)) == contains(second, Fraction(n)) for n in near | {1} if n > 0)
