"""Verdicts that choices and explanations share."""

from collections.abc import Iterable

from tutor.grading.judgement import Judgement, Verdict
from tutor.grading.prose.cues import Target
from tutor.grading.prose.reading import Reading, evidence_of

_VERDICTS: dict[Target, Verdict] = {"mistake": "wrong", "partial": "partial", "also": "correct"}


def fired_rule(reading: Reading, targets: Iterable[Target], covered: frozenset[str]) -> Judgement | None:
    """The verdict of the most firmly asserted rule in the first of `targets` that has one."""
    for target in targets:
        if found := reading.asserted(target):
            best = max(found, key=lambda finding: (finding.weight, len(finding.match.used)))
            return Judgement(_VERDICTS[target], best.cue.key, evidence=evidence_of(found), covered=covered)
    return None


def conflicting(reading: Reading, covered: frozenset[str]) -> Judgement:
    note = "서로 어긋나는 말이 섞여 있는 것 같아요. 가장 하고 싶은 말만 한두 문장으로 다시 말해 줄래요?"
    evidence = ("맞는 말과 틀린 말이 섞임", *evidence_of(reading.findings))
    return Judgement("unclear", evidence=evidence, note=note, covered=covered)


def several_guesses(reading: Reading, covered: frozenset[str]) -> Judgement:
    note = "답이 여러 개로 읽혀요. 가장 맞다고 생각하는 것 하나만 말해 줄래요?"
    evidence = ("여러 답을 늘어놓음", *evidence_of(reading.findings))
    return Judgement("unclear", evidence=evidence, note=note, covered=covered)
