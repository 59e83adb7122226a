"""A statement of working: formulas joined by relations, with what the words around them say."""

from dataclasses import dataclass, field
from itertools import pairwise

from tutor.grading.working.symbols import COMPUTED
from tutor.notation import Node, free_names
from tutor.notation.tree import op, uses

EQUALITIES = ("=", "≈", "≃")
"""Exactly, roughly, and with digits that go on."""
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "!=": "!="}


@dataclass(slots=True)
class Side:
    tree: Node | None
    """None if it is words, or can't be read."""
    line: int
    text: str = ""
    sign: str = ""
    """The relation that leads to it."""

    @property
    def names(self) -> frozenset[str]:
        return free_names(self.tree) if self.tree else frozenset()

    @property
    def is_computed(self) -> bool:
        """Whether it holds a function's value, a derivative, an integral, a limit, a sum or a moment."""
        return self.tree is not None and uses(self.tree, COMPUTED)


@dataclass(slots=True)
class Chain:
    """It may run over several lines, and may be a single formula that is only mentioned."""

    sides: list[Side]
    cues: set[str] = field(default_factory=set)
    """The effects of the rows of `working_cues.yaml` that apply to it."""
    conclusion_line: int = 0
    """The line on which the words after it say that there is no solution, or that every number is one."""

    def says(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    @property
    def line(self) -> int:
        return self.sides[0].line

    @property
    def names(self) -> frozenset[str]:
        return frozenset().union(*[free_names(side.tree) for side in self.sides if side.tree])

    @property
    def is_statement(self) -> bool:
        return len(self.sides) > 1

    @property
    def is_equation(self) -> bool:
        return self.is_statement and self.sides[1].sign in EQUALITIES

    @property
    def inequality(self) -> Node | None:
        """The chain as a condition, if it is made of inequalities only."""
        links = [
            op(b.sign, a.tree, b.tree) for a, b in pairwise(self.sides) if a.tree and b.tree and b.sign in MIRRORED
        ]
        if not links or len(links) < len(self.sides) - 1:
            return None
        return links[0] if len(links) == 1 else op("and", *links)


class Later(tuple[Chain, ...]):
    """The chains after the one that is being checked. What the student does next shows what a line was meant as."""

    @property
    def goes_on(self) -> bool:
        return any(chain.is_statement for chain in self)

    def says(self, *cues: str) -> bool:
        return any(chain.says(*cues) for chain in self)
