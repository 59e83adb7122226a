"""Verdicts that a single statement decides, whatever else the message says."""

from collections.abc import Iterable

from tutor.grading.judgement import Judgement, Verdict
from tutor.grading.prose.findings import Finding, Reading
from tutor.grading.prose.rubric import Target

_VERDICTS: dict[Target, Verdict] = {"mistake": "wrong", "partial": "partial", "also": "correct"}


def evidence_of(findings: Iterable[Finding]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(finding.evidence for finding in findings))


def fired_rule(reading: Reading, targets: Iterable[Target], covered: frozenset[str]) -> Judgement | None:
    """The verdict of the most firmly asserted rule in the first of `targets` that has one."""
    for target in targets:
        if found := reading.asserted(target):
            best = max(found, key=lambda finding: (finding.weight, len(finding.match.used)))
            return Judgement(_VERDICTS[target], best.cue.key, evidence=evidence_of(found), covered=covered)
    return None


def several_guesses(reading: Reading, covered: frozenset[str]) -> Judgement:
    note = "답이 여러 개로 읽혀요. 가장 맞다고 생각하는 것 하나만 말해 줄래요?"
    return Judgement("unclear", evidence=("여러 답을 늘어놓음", *evidence_of(reading.findings)), note=note, covered=covered)
