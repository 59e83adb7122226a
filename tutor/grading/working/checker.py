"""Checks working from its first line to its last."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from tutor.grading.working.alternatives import by_coordinate, groups, merged
from tutor.grading.working.chain import Chain, Later
from tutor.grading.working.definitions import Definitions
from tutor.grading.working.equations import Equation
from tutor.grading.working.facts import misnamed
from tutor.grading.working.findings import Line, Why, Working
from tutor.grading.working.formulas import has_head, is_equation, is_solved
from tutor.grading.working.inequalities import Inequalities
from tutor.grading.working.lines import conventions, split_lines
from tutor.grading.working.links import Link, Links
from tutor.grading.working.numbers import Numbers
from tutor.grading.working.premises import Premises, names_in
from tutor.grading.working.reading import read_chains
from tutor.notation import Node, NotationError, Sym, solution_set
from tutor.notation.tree import SEQUENCES, head_of, uses
from tutor.runtime.effort import expect_slow

MAX_LENGTH = 4000
_QUICK_LENGTH = 240
_STANDINGS = ("false", "sound", "undecided")


@dataclass(frozen=True, slots=True)
class Givens:
    """What the problem has already said: its functions, and the equation or inequality that is to be solved."""

    definitions: Definitions = field(default_factory=Definitions)
    statements: tuple[Chain, ...] = ()


def first_slip(working: str) -> int | None:
    """The 1-based number of the first line that is false or does not follow; None when no line is shown to be."""
    slip = check_working(working).slip
    return slip.number if slip else None


def check_working(text: str, givens: Givens | None = None) -> Working:
    """Each line's standing. Where notation is ambiguous, the meaning under which the working holds longest is taken."""
    if len(text) > MAX_LENGTH:
        raise NotationError(f"풀이가 너무 길어요. {MAX_LENGTH:,}자 안으로 줄여 주세요.", MAX_LENGTH, "limit")
    if len(text) > _QUICK_LENGTH:
        expect_slow()
    lines = split_lines(text)
    texts = [" / ".join(line).strip() for line in lines]
    best = _Checker(givens or Givens()).run(lines, texts)
    for respelt in conventions(lines) if best.slip else ():
        if best.slip is None:
            break
        other = _Checker(givens or Givens()).run(respelt, texts)
        is_sound = other.lines[best.slip.number - 1].standing == "sound"
        if is_sound and (other.slip is None or other.slip.number > best.slip.number):
            best = other
    return best


def definitions_in(chains: Sequence[Chain]) -> Definitions:
    """The functions that a problem's text defines."""
    checker = _Checker(Givens())
    for chain in chains:
        if chain.is_equation and head_of(chain.sides[0].tree) == "applied":
            checker.links(chain, Later())
    return checker.definitions


class _Checker:
    def __init__(self, givens: Givens) -> None:
        self.definitions = Definitions(dict(givens.definitions.known))
        self.numbers = Numbers()
        self.premises = Premises(self.numbers)
        self.inequalities = Inequalities(self.numbers, self.premises.conditions)
        self.found: dict[int, list[Link]] = defaultdict(list)
        self.latest: Node | None = None
        for statement in givens.statements:
            self._check([statement], Later())
        self.found.clear()

    def run(self, lines: list[list[str]], texts: list[str]) -> Working:
        chains: list[Chain] = []
        parts: list[Chain] = []
        with suppress(NotationError):
            chains = read_chains(lines, self.definitions.names)
            parts = [part for chain in chains for part in by_coordinate(chain)]
        for group, later in groups(parts):
            with suppress(NotationError):
                self._check(group, later)
        for line in misnamed(chains, texts):
            self.found[line].append(Link(line, Why.NOT_THE_RESULT))
        return Working(tuple(_line(number, text, self.found[number]) for number, text in enumerate(texts, 1)))

    def links(self, chain: Chain, later: Later) -> list[Link]:
        self.numbers.cues = frozenset(chain.cues)
        self.definitions.independent = chain.says("independent")
        return Links(chain, later, self.definitions, self.numbers, self.premises).check()

    def _check(self, group: Sequence[Chain], later: Later) -> None:
        """Check a chain, or several that are alternatives."""
        last = group[-1]
        chain = Chain(last.sides, group[0].cues | last.cues - {"or", "listed"}, last.conclusion_line)
        lists_roots = len(group) > 1 or any(head_of(side.tree) in ("set", "±") for side in chain.sides)
        if chain.says("denied") or (chain.says("rejected") and chain.names and not lists_roots):
            return
        links = [self.links(member, later) for member in group if member.is_statement]
        for link in (link for row in links for link in row):
            self.found[link.line].append(link)
        for link, claim in merged(links):
            if not uses(claim, (*SEQUENCES, "set")):
                self.latest = link.claim = claim
                if is_equation(claim):
                    link.why = Equation(self.premises, claim, chain, later).check()
                else:
                    link.why = self.inequalities.check(claim, chain, later)
        if not later.goes_on and (is_right := self._is_rightly_concluded(chain)) is not None:
            line = chain.conclusion_line or last.sides[-1].line
            self.found[line].append(Link(line, Why.FOLLOWS if is_right else Why.DOES_NOT_FOLLOW))

    def _is_rightly_concluded(self, chain: Chain) -> bool | None:
        """Whether "해가 없다" or "모든 실수" after the chain is right; None if neither is said of the last claim."""
        none, premises = chain.says("no-solution"), self.premises
        if none == chain.says("every-number") or self.latest is None or premises.supposed or self.inequalities.case:
            return None
        if is_equation(self.latest):
            if premises.is_contradictory() if none else premises.leaves_free():
                return True
            # It may be said of another equation, whose discriminant or coefficient this is.
            is_other = any(map(is_solved, premises.latest())) or not names_in(premises.latest()) <= set("xyz")
            return None if is_other or premises.conditions or chain.says("restricted", "rejected") else False
        if (region := self.inequalities.solved()) is None or premises.written:
            return None
        if not region.intervals if none else region == solution_set(True, region.variable):
            return True
        is_other = is_solved(self.inequalities.written[0]) or has_head(self.inequalities.written[0], "log", "sqrt")
        return None if is_other or chain.says("restricted") or region.variable != "x" else False


def _line(number: int, text: str, links: list[Link]) -> Line:
    """A line is false if a link of it is, and otherwise sound if one is."""
    why = min((link.why for link in links), key=lambda why: _STANDINGS.index(why.standing), default=Why.NO_CLAIM)
    formulas = [side for link in links if link.why.standing != "false" for side in link.sides if side]
    due = next((link.sides[0] for link in links if link.why.standing == "false" and not link.claim), None)
    claims = [link.claim for link in links if link.claim]
    is_step = any(_is_step(link) for link in links)
    distinct = tuple(formula for place, formula in enumerate(formulas) if formula not in formulas[:place])
    return Line(number, text, why, distinct, due, claims[-1] if claims else None, is_step)


def _is_step(link: Link) -> bool:
    left, right = link.sides
    if left is None or right is None or (link.claim is None and (link.only_names or isinstance(left, Sym))):
        return False
    return not is_solved(link.claim) if link.claim else link.why is not Why.GIVEN and left != right
