"""What a whole message affirms and denies among a step's cues."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from tutor.grading.prose.cues import Target
from tutor.grading.prose.findings import Finding, Weight, weigh
from tutor.grading.prose.rubric import Rubric
from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.words import Word
from tutor.korean.match.matching import matches
from tutor.korean.match.statements import Statement
from tutor.korean.reader import Message

_PREMISE_REACH = 2
"""How many clauses away the other clauses of a phrase may be."""
_MOST_REPEATS = 3
"""Of one cue in one clause."""


@dataclass(frozen=True, slots=True)
class Reading:
    clauses: list[Clause]
    findings: list[Finding]
    message: Message

    def frame_of(self, word: Word) -> str:
        """What the words after it do with it, by `frames.yaml`."""
        words = self.message.words
        rule = self.message.tokens.after("frames", words.index(word)) if word in words else None
        return rule.effect if rule else ""

    def asserted(self, target: Target, affirmed: bool = True) -> list[Finding]:
        """The findings of one kind that the student stands behind."""
        return [
            finding
            for finding in self.findings
            if finding.cue.target == target and finding.affirmed == affirmed and finding.weight > Weight.MENTIONED
        ]

    def contradicted(self, target: Target) -> list[Finding]:
        """The denials of one kind that leave no doubt: in the clause's own words, and not also affirmed."""
        affirmed = {
            finding.cue
            for finding in self.findings
            if finding.affirmed and not finding.match.aside and finding.word.role != "topic"
        }
        denials = self.asserted(target, affirmed=False)
        return [finding for finding in denials if finding.cue not in affirmed and finding.is_outright]

    def falsehoods(self) -> list[Finding]:
        return self.asserted("untrue") + self.contradicted("reason")

    def unmatched(self) -> list[tuple[int, Clause]]:
        """The clauses in which no cue was met, with their places."""
        taken = {finding.place for finding in self.findings if not finding.match.borrowed}
        return [(place, clause) for place, clause in enumerate(self.clauses) if place not in taken]


def evidence_of(findings: Iterable[Finding]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(finding.evidence for finding in findings))


def read(rubric: Rubric, message: Message) -> Reading:
    clauses = [clause for clause in message.clauses if not clause.disclaimed]
    clauses = _respectively(rubric, clauses) or clauses

    def holds(premise: Statement, place: int) -> bool:
        """A premise must be near. In a row of cases, "양수이면 …, 음수이면 …", it must be in the same case."""
        first = max(0, place - _PREMISE_REACH)
        conditions = [at for at in range(first, place) if clauses[at].mood == "condition"]
        has_cases = conditions and sum(clause.mood == "condition" for clause in clauses) > 1
        near = (
            clauses[conditions[-1] - _chained(clauses, conditions[-1]) : place + 1]
            if has_cases
            else clauses[first : place + _PREMISE_REACH + 1]
        )
        return any(match.affirmed for clause in near for match in matches(premise, clause))

    findings: list[Finding] = []
    for place, clause in enumerate(clauses):
        found = [
            weigh(rubric, cue, match, clauses, place)
            for cue in rubric.cues_for(clause)
            for match in islice(matches(cue.statement, clause), _MOST_REPEATS)
            if all(holds(premise, place) for premise in cue.statement.premises)
        ]
        findings += [finding for finding in found if not any(other.outranks(finding) for other in found)]
    return Reading(clauses, _without_first_thoughts(clauses, findings), message)


def _chained(clauses: list[Clause], condition: int) -> bool:
    """Whether a condition follows straight on from another."""
    return condition > 0 and clauses[condition - 1].mood == "condition"


def _respectively(rubric: Rubric, clauses: list[Clause]) -> list[Clause]:
    """To "A와 B는 각각 무엇일까요?", the bare list "밑변이랑 높이요" gives each its own in order."""
    words = [word for clause in clauses for word in clause.words if word.kind != "adverb" and word.lemma != "각각"]
    is_list = all(word.kind == "noun" and word.role in ("", "with") and not word.negated for word in words)
    if len(words) != len(rubric.topics) or not is_list or any(clause.guess for clause in clauses):
        return []
    if any(topic.fits(word) for topic in rubric.topics for word in words):
        return []
    return [
        Clause([Word("", "noun", role="topic", senses=topic.senses), replace(word, role="")])
        for topic, word in zip(rubric.topics, words, strict=True)
    ]


def _without_first_thoughts(clauses: list[Clause], findings: list[Finding]) -> list[Finding]:
    """A guess that trails off counts for little once the student has gone on to say something firmly."""
    firm = [found.place for found in findings if found.weight == Weight.STATED and found.cue.target != "reason"]
    firm += [place for place, clause in enumerate(clauses) if clause.answer is not None]
    last = max((place for place in firm if not clauses[place].tentative), default=0)
    return [
        replace(found, weight=Weight.MENTIONED)
        if found.place < last and found.clause.tentative and found.cue.target not in ("idea", "reason")
        else found
        for found in findings
    ]
