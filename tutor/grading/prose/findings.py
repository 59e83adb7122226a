"""What a message affirms and denies among a step's cues, and how firmly."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from tutor.grading.prose.rubric import Cue, Rubric
from tutor.korean.clauses import Clause, split_clauses
from tutor.korean.statements import Match, Statement, matches
from tutor.lessons.schema import YES


class Weight(IntEnum):
    MENTIONED = 1
    """Supposed, conceded or named in passing."""
    SUPPORTING = 2
    """Asserted on the way to something else."""
    STATED = 3


@dataclass(frozen=True, slots=True)
class Finding:
    cue: Cue
    match: Match
    place: int
    """The index of its clause."""
    weight: Weight

    @property
    def affirmed(self) -> bool:
        return self.match.affirmed

    @property
    def evidence(self) -> str:
        return f"‘{self.cue.statement.text}’: {'그렇다고 말함' if self.affirmed else '아니라고 말함'}"


@dataclass(frozen=True, slots=True)
class Reading:
    clauses: list[Clause]
    findings: list[Finding]

    def asserted(self, target: str, affirmed: bool = True) -> list[Finding]:
        """The findings of one kind that the student stands behind."""
        return [
            finding
            for finding in self.findings
            if finding.cue.target == target and finding.affirmed == affirmed and finding.weight > Weight.MENTIONED
        ]

    def contradicted(self, target: str) -> list[Finding]:
        """The denials of one kind that leave no doubt: in the clause's own words, and not also affirmed."""
        affirmed = {id(finding.cue) for finding in self.asserted(target)}
        return [
            finding
            for finding in self.asserted(target, affirmed=False)
            if not (finding.match.borrowed or finding.cue.statement.is_name or id(finding.cue) in affirmed)
        ]

    def falsehoods(self) -> list[Finding]:
        return self.asserted("untrue") + self.contradicted("reason")


def read(rubric: Rubric, text: str) -> Reading:
    """`text` is normalised."""
    clauses = split_clauses(text, rubric.thesaurus)
    findings: list[Finding] = []
    for place, clause in enumerate(clauses):
        found = [
            _finding(rubric, cue, match, clauses, place)
            for cue in _candidates(rubric, clause)
            for match in matches(cue.statement, clause)
            if all(_is_affirmed(premise, clauses) for premise in cue.statement.premises)
        ]
        findings += [finding for finding in found if not any(_outranks(other, finding) for other in found)]
    return Reading(clauses, findings)


def _candidates(rubric: Rubric, clause: Clause) -> Iterator[Cue]:
    senses = [sense for word in clause.words for sense in (*word.senses, *([""] if word.kind == "number" else []))]
    yield from {id(cue): cue for sense in senses for cue in rubric.by_sense.get(sense, ())}.values()


def _is_affirmed(statement: Statement, clauses: list[Clause]) -> bool:
    return any(match.affirmed for clause in clauses for match in matches(statement, clause))


def _finding(rubric: Rubric, cue: Cue, match: Match, clauses: list[Clause], place: int) -> Finding:
    clause = clauses[place]
    head = clause.words[match.head]
    if match.mentioned and head.in_negation and not head.dismissed and not (cue.target == "choice" and rubric.picks):
        # "격자가 촘촘하지 않아서" blames the grid all the same.
        match = match._replace(affirmed=not match.affirmed)
    return Finding(cue, match, place, _weight(rubric, cue, match, clause, place == len(clauses) - 1))


def _weight(rubric: Rubric, cue: Cue, match: Match, clause: Clause, last: bool) -> Weight:
    head = clause.words[match.head]
    supposed = clause.mood == "concession" or (clause.mood == "condition" and not rubric.asks_when)
    step_of_argument = cue.target == "idea" and cue.statement.head.verb and match.affirmed
    if supposed and not (last or cue.statement.mood or step_of_argument):
        return Weight.MENTIONED
    beside_the_point = any(
        word.in_negation != word.negated and place not in match.used and not word.senses.keys().isdisjoint(("상관", "중요"))
        for place, word in enumerate(clause.words)
    )
    merely_possible = clause.possible and cue.target == "choice" and cue.key == YES and match.affirmed and clause.guess
    if match.aside or merely_possible or (head.ending == "던" and not last) or (beside_the_point and match.affirmed):
        return Weight.MENTIONED
    if match.mentioned:
        counts = head.role != "than" and cue.target != "idea" and not (cue.target == "choice" and rubric.picks)
        return Weight.SUPPORTING if counts else Weight.MENTIONED
    if cue.loose or (clause.mood in ("reason", "contrast") and not last):
        return Weight.SUPPORTING
    return Weight.STATED


def _outranks(other: Finding, finding: Finding) -> bool:
    """The statement that accounts for more of the same words is the one that the student made."""
    explained = other.cue.target == "reason" and other.affirmed and not finding.match.used.isdisjoint(other.match.used)
    if explained and not finding.cue.statement.head.verb and finding.cue.target in ("mistake", "untrue"):
        return True
    if not finding.match.used < other.match.used or (other.match.aside and not finding.match.aside):
        return False
    both_hold = finding.affirmed and other.affirmed
    return not (both_hold and finding.cue.target == "idea" and other.cue.target in ("idea", "reason"))
