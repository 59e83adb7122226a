"""What a message affirms and denies among a step's cues, and how firmly."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from tutor.grading.prose.rubric import Cue, Rubric
from tutor.korean.clauses import Clause, split_clauses
from tutor.korean.statements import Match, Statement, matches
from tutor.korean.words import Word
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
            and self._is_predicated(finding)
        ]

    def _is_predicated(self, finding: Finding) -> bool:
        """ "립시츠예요" contradicts `립시츠가 아니다`; "립시츠 조건이 깨져요" does not."""
        head, *rest = self.clauses[finding.place].words[finding.match.head :]
        points = all(not word.senses.keys().isdisjoint(("그것", "그렇다", "되다", "있다")) or word.bound for word in rest)
        return head.is_predicate or head.negated or head.kind != "noun" or points

    def falsehoods(self) -> list[Finding]:
        return self.asserted("untrue") + self.contradicted("reason")


def read(rubric: Rubric, text: str, withdrawn: Reading | None = None) -> Reading:
    """`text` is normalised. It goes on about the subject of what was `withdrawn` just before it."""
    earlier = withdrawn.clauses[-1].words if withdrawn and withdrawn.clauses else []
    topics = [replace(word, role="topic") for word in earlier if word.role in ("subject", "topic")]
    clauses = split_clauses(text, rubric.thesaurus, topics)
    clauses = _respectively(rubric, clauses) or clauses
    findings: list[Finding] = []
    for place, clause in enumerate(clauses):
        found = [
            _finding(rubric, cue, match, clauses, place)
            for cue in _candidates(rubric, clause)
            for match in matches(cue.statement, clause)
            if all(_is_affirmed(premise, clauses) for premise in cue.statement.premises)
        ]
        findings += [finding for finding in found if not any(_outranks(other, finding) for other in found)]
    return Reading(clauses, _without_second_thoughts(clauses, findings))


def _respectively(rubric: Rubric, clauses: list[Clause]) -> list[Clause] | None:
    """To "A와 B는 각각 무엇일까요?", the bare list "흙이랑 판별기요" gives each its own in order."""
    words = [word for clause in clauses for word in clause.words if word.kind != "adverb" and word.lemma != "각각"]
    plain = all(word.kind == "noun" and word.role in ("", "with") and not word.negated for word in words)
    if len(words) != len(rubric.topics) or not plain:
        return None
    if any(topic.flip(word) is not None for topic in rubric.topics for word in words):
        return None
    return [
        Clause([Word("", "noun", role="topic", senses=topic.senses), replace(word, role="")])
        for topic, word in zip(rubric.topics, words, strict=True)
    ]


def _without_second_thoughts(clauses: list[Clause], findings: list[Finding]) -> list[Finding]:
    """A guess that trails off counts for little once the student has gone on to say something firmly."""
    firm = [found.place for found in findings if found.weight == Weight.STATED and found.cue.target != "reason"]
    firm += [place for place, clause in enumerate(clauses) if clause.answer is not None]
    last = max((place for place in firm if not clauses[place].tentative), default=0)
    return [
        replace(found, weight=Weight.MENTIONED)
        if found.place < last and clauses[found.place].tentative and found.cue.target not in ("idea", "reason")
        else found
        for found in findings
    ]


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
    step_of_argument = cue.target == "idea" and not cue.statement.is_name and match.affirmed
    if supposed and not (last or cue.statement.mood or step_of_argument):
        return Weight.MENTIONED
    beside_the_point = any(
        word.in_negation != word.negated and place not in match.used and not word.senses.keys().isdisjoint(("상관", "중요"))
        for place, word in enumerate(clause.words)
    )
    merely_possible = clause.possible and cue.target == "choice" and cue.key == YES and match.affirmed and clause.guess
    asked = head.ending in ("ㄴ지", "는지", "은지", "ㄹ지", "을지", "냐", "느냐") and cue.target != "idea" and (head is not clause.words[-1] or bool(head.particles))
    if match.aside or asked or merely_possible or (head.ending == "던" and not last) or (beside_the_point and match.affirmed):
        return Weight.MENTIONED
    if head.role == "of" and cue.target == "choice" and not match.mentioned and not cue.statement.is_name:
        return Weight.MENTIONED
    if match.mentioned and not cue.statement.mood:
        counts = match.mentioned != "than" and (cue.target != "idea" or bool(cue.statement.terms))
        if rubric.picks and cue.target != "reason":
            counts = cue.target != "choice" and match.mentioned == "oblique"
        return Weight.SUPPORTING if counts else Weight.MENTIONED
    presupposed = head.modifies and any(word.role in ("subject", "topic") and not (word.negated or word.in_negation) for word in clause.words[match.head + 1 :][:1])
    if cue.loose or presupposed or (head.past and cue.target == "choice") or clause.mood in ("reason", "contrast"):
        return Weight.SUPPORTING
    return Weight.STATED


def _closeness(finding: Finding) -> tuple[bool, int]:
    """In "쌀 분포 가격표 판별기" a noun belongs to the word just before it."""
    match = finding.match
    before = [place for place in match.used if place < match.head and not finding.cue.statement.head.verb]
    return match.has_subject, max(before, default=-1)


def _outranks(other: Finding, finding: Finding) -> bool:
    """The statement that accounts for more of the same words is the one that the student made."""
    if other.cue.loose:
        return False
    explained = other.cue.target == "reason" and other.affirmed and not finding.match.used.isdisjoint(other.match.used)
    if explained and not finding.cue.statement.head.verb and finding.cue.target in ("mistake", "untrue"):
        return True
    has_subject = any(term.role in ("subject", "topic") for term in finding.cue.statement.terms)
    rivals = finding.match.head == other.match.head and has_subject and not other.match.aside
    closer = rivals and _closeness(other) > _closeness(finding) and not other.match.used < finding.match.used
    if not (closer or finding.match.used < other.match.used) or (other.match.aside and not finding.match.aside):
        return False
    both_hold = finding.affirmed and other.affirmed
    return not (both_hold and finding.cue.target == "idea" and other.cue.target in ("idea", "reason"))
