"""Judges an explanation by the ideas that it asserts."""

from dataclasses import replace

from tutor.grading.judgement import Judgement
from tutor.grading.prose.findings import Finding, Reading
from tutor.grading.prose.rules import evidence_of, fired_rule, several_guesses
from tutor.lessons.schema import Step
from tutor.lessons.scope import Scope


def judge_ideas(scope: Scope, step: Step, reading: Reading, covered: frozenset[str]) -> Judgement:
    """A false statement outweighs any idea beside it, and a message with neither is unclear."""
    if len({(found.cue.target, found.cue.key) for found in reading.findings if reading.clauses[found.place].guess}) > 1:
        return several_guesses(reading, covered)
    given = reading.asserted("idea")
    ideas = {finding.cue.key for finding in given}
    earned = covered | ideas
    complete = bool(ideas) and (step.need == "any" or earned >= step.ideas.keys())
    if complete:
        reading = replace(reading, findings=[found for found in reading.findings if not _is_incidental(found, reading)])
    if mistake := fired_rule(reading, ["mistake"], covered):
        return mistake
    denied = [finding for finding in reading.contradicted("idea") if finding.cue.key not in ideas]
    if false := reading.falsehoods() + denied:
        return Judgement("wrong", evidence=evidence_of(false), covered=covered)
    if not complete and (near := fired_rule(reading, ["also", "partial"], earned)):
        return near
    if not ideas:
        return Judgement("unclear", evidence=("찾는 생각이 보이지 않음", *evidence_of(reading.findings)), covered=covered)
    understood = " ".join(scope.fill(idea.label) for key, idea in step.ideas.items() if key in ideas)
    return Judgement("correct" if complete else "partial", None, understood, evidence_of(given), covered=earned)


def _is_incidental(finding: Finding, reading: Reading) -> bool:
    """Whether a bare name is only part of the telling of a whole explanation: "0.5보다 크게 시작하면 0.75"."""
    clause = reading.clauses[finding.place]
    in_passing = finding.match.mentioned or clause.after_condition or clause.words[finding.match.head].kind == "number"
    return finding.cue.statement.is_name and in_passing
