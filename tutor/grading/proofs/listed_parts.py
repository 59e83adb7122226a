"""Reads a student's messages as the parts that an author has listed: statements, and chains of algebra."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from tutor.grading.proofs.links import FalseLink, Findings, Link, adds_up, connected, links_of, verify
from tutor.grading.proofs.reading import LEFT, RIGHT, Formula, authors_formula, formulas_in, says, sentences_of
from tutor.grading.proofs.samples import Point, Samples, Values, draws, factor, gap, holds, same, terms_of
from tutor.grading.prose import judge_prose
from tutor.grading.working.chain import Side
from tutor.grading.working.formulas import literals
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Idea, Step
from tutor.notation import Node, NotationError, Num, Op, Sym, domain_of, free_names, substitute
from tutor.notation.tree import ZERO, op

_POINTS = 24
_MOST_CLAUSES = 20
_AFTER_A_REASON = re.compile(r"(?<=므로)\s|(?<=니까)\s")


def relation_of(scope: Scope, text: str) -> Link:
    sides = authors_formula(scope, text)
    if len(sides) != 2:
        raise NotationError(f"‘{text}’ 식에는 등호나 부등호가 하나만 있어야 해요.")
    return Link(sides[0][1], sides[1][0], sides[1][1], text)


class Setting:
    """A proof's premises, the points that meet them, and what each chain has to show."""

    def __init__(self, scope: Scope, step: Step) -> None:
        assert step.proof
        self.scope, self.step, self.parts = scope, step, step.proof.parts
        self.premises = [relation_of(scope, text) for text in step.proof.given]
        self.goals = {name: relation_of(scope, part.show) for name, part in self.parts.items() if part.show}
        relations = [*self.premises, *self.goals.values()]
        letters = {name for link in relations for name in free_names(op("+", link.left, link.right))}
        domains = {name: domain_of(step.variables.get(name, "실수")) for name in letters}
        points = list(islice(filter(None, map(self._meeting_premises, draws(domains))), _POINTS))
        if len(points) < _POINTS:
            raise NotationError(
                "given을 모두 채우는 수를 찾지 못했어요. 등식은 a = 2m + 1처럼 한 문자에 대해 적어 주세요."
            )
        self.samples = Samples(points)

    def _meeting_premises(self, point: Point) -> Point | None:
        """The point with the letters that premises define, if it then meets them all."""
        at = Samples([]).at
        try:
            for link in self.premises:
                if link.is_equation and isinstance(link.left, Sym):
                    point[link.left.name] = at(link.right, point)
            is_met = all(holds(link.sign, gap(at(link.left, point), at(link.right, point))) for link in self.premises)
        except (NotationError, ArithmeticError):
            return None
        return (point or {"": ZERO.value}) if is_met else None


@lru_cache(maxsize=512)
def setting_for(scope: Scope, step_id: str) -> Setting:
    return Setting(scope, scope.bundle.lesson.by_id[step_id])


@lru_cache(maxsize=1024)
def as_explanation(scope: Scope, step_id: str, part_id: str) -> Step:
    """A step that asks for one statement of the proof."""
    step = scope.bundle.lesson.by_id[step_id]
    assert step.proof
    part = step.proof.parts[part_id]
    idea = Idea(label=part.says or part.ask, means=part.means)
    return Step(id=step.id, ask=part.ask, ideas={part_id: idea}, untrue=step.untrue)


def read_statements(setting: Setting, done: frozenset[str], text: str, found: Findings) -> None:
    """Add the statements that the message makes. Each counts only once all the parts before it are done."""
    scope, step = setting.scope, setting.step
    clauses = [clause for sentence in sentences_of(text) for clause in _AFTER_A_REASON.split(sentence)]
    for name, part in setting.parts.items():
        if name in done | found.gained:
            continue
        if part.show or found.has_fault:
            return
        asked = as_explanation(scope, step.id, name)
        pieces = dict.fromkeys(filter(str.strip, [text, *clauses[-_MOST_CLAUSES:]]))
        verdicts = {judge_prose(scope, asked, piece).verdict for piece in pieces}
        is_denied = says("fails", text) and not says("fails", part.says or "")
        if is_denied or "wrong" in verdicts or "correct" not in verdicts:
            return
        found.gained.add(name)


class PartsReader:
    """Reads the messages of one student in order. True links carry over from one to the next."""

    def __init__(self, setting: Setting, done: frozenset[str]) -> None:
        self.setting, self.done = setting, done
        self.samples = setting.samples.copy()
        self.links: list[Link] = []
        self.last: Side | None = None

    def read(self, text: str) -> Findings:
        found, formulas, known = Findings(), formulas_in(text), len(self.links)
        try:
            for formula in formulas:
                if formula.chain.is_statement and not formula.chain.says("denied") and not self._read(formula, found):
                    return found
        except FalseLink as fault:
            found.slip, found.note = fault.line, fault.question
            return found
        if len(self.links) > known:
            found.gained = {name for name, goal in self.setting.goals.items() if self._is_shown(goal)}
            found.reached = None if found.gained - self.done else found.reached
        elif says("examples", text) or (any(f.chain.is_statement and not f.chain.names for f in formulas)):
            found.rule = "examples" if self.setting.goals.keys() - self.done else None
        return found

    def _read(self, formula: Formula, found: Findings) -> bool:
        """Take in a chain's true links. False if it rests on what is to be shown."""
        waiting = [
            goal for name, goal in self.setting.goals.items() if name not in self.done and not self._is_shown(goal)
        ]
        names = {LEFT.name: waiting[0].left, RIGHT.name: waiting[0].right} if waiting else {}
        written = links_of(formula, self.last)
        self.last = self.last if formula.chain.says("aside") else formula.sides[-1]
        links = [
            Link(substitute(each.left, names), each.sign, substitute(each.right, names), each.text) for each in written
        ]
        links = [link for link in links if self._is_true(link, formula)]
        if len(links) == 1 and any(self._restates(links[0], goal) for goal in waiting):
            if says("goal", formula.before + formula.after) or self.links:
                return True
            if any(says(cue, formula.after) for cue in ("assumed", "supposed", "reason")):
                found.rule = "circular"
                return False
            found.note = "그게 바로 보여야 할 식이에요. 한쪽에서 출발해서 그 사이의 줄을 적어 줄래요?"
            return True
        general = [link for link in links if free_names(op("+", link.left, link.right))]
        self.links += general
        found.reached = general[-1].text if general else found.reached
        return True

    def _is_true(self, link: Link, formula: Formula) -> bool:
        if letters := self.samples.unknown_in(link.left, link.right):
            return (
                len(letters) == 1 and link.is_equation and self.samples.solve_for(min(letters), link.left, link.right)
            )
        try:
            return verify(link, self.samples)
        except FalseLink:
            is_case = isinstance(link.left, Sym) and not free_names(link.right)
            if is_case or formula.chain.says("supposed") or "등호" in formula.before:
                return False
            raise

    def _restates(self, link: Link, goal: Link) -> bool:
        shapes = [{self.samples.shape(side) for side in (each.left, each.right)} for each in (link, goal)]
        numbers = [literals(op("+", each.left, each.right)) for each in (link, goal)]  # (2m)² has the shape of 4m²
        return shapes[0] == shapes[1] and numbers[0] == numbers[1] and link.is_equation == goal.is_equation

    def _is_shown(self, goal: Link) -> bool:
        shape, wanted = self.samples.shape, goal.excess(self.samples) or ()
        steps = [link for link in self.links if not self._restates(link, goal)]
        if goal.is_equation:
            alike = (
                link
                for link in steps
                if link.is_equation and same(self.samples.of(link.left), self.samples.of(goal.left))
            )
            pairs = [(shape(link.left), shape(link.right)) for link in alike]
            return shape(goal.right) in connected(pairs, [shape(goal.left)]) and bool(pairs)
        grounds = [link.excess(self.samples) or () for link in steps if not link.is_equation and self._is_evident(link)]
        return any((factor(wanted, each) or 0) > 0 for each in grounds) or (bool(grounds) and adds_up(grounds, wanted))

    def _known(self) -> Iterator[Values]:
        """The excesses of the inequalities that are premises, or earlier parts."""
        earlier = (goal for name, goal in self.setting.goals.items() if name in self.done)
        return (link.excess(self.samples) or () for link in (*self.setting.premises, *earlier) if not link.is_equation)

    def _is_evident(self, link: Link) -> bool:
        """Whether an inequality is a known one rescaled, or its sides differ by terms that are plainly not negative."""
        excess = link.excess(self.samples)
        if any((factor(excess, known) or 0) > 0 for known in self._known()):
            return True
        greater, lesser = (link.right, link.left) if "<" in link.sign else (link.left, link.right)
        shared = [self.samples.of(term) for term in terms_of(lesser) if term != ZERO]
        own = [term for term in terms_of(greater) if self.samples.of(term) not in shared]
        return len(own) + len(shared) == len(terms_of(greater)) and all(map(self._is_plainly_positive, own))

    def _is_plainly_positive(self, node: Node) -> bool:
        values = self.samples.of(node)
        if values is None or min(values) < 0:
            return False
        match node:
            case Op("^", (_, Num(power))) if power % 2 == 0:
                return True
            case Op("+" | "*" | "/" | "^", parts) if all(map(self._is_plainly_positive, parts)):
                return True
            case Op(head) if free_names(node) and head not in ("abs", "sqrt"):
                return any((factor(values, known) or 0) > 0 for known in self._known())
        return True
