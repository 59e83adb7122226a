"""Reasons not to credit an idea although its words are there. Each makes the tutor ask instead."""

from collections.abc import Iterator
from itertools import groupby

from tutor.grading.prose.findings import Finding
from tutor.grading.prose.reading import Reading
from tutor.grading.prose.rubric import Rubric
from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.words import SUBJECTS, Word
from tutor.korean.normalise.hangul import is_syllable

_LONGEST_COMPOUND = 3
"""In nouns. A longer row with no particle or ending is a heap of keywords."""


def doubts(rubric: Rubric, reading: Reading, given: list[Finding]) -> Iterator[str]:
    """What is amiss with a message that seems to give these ideas, in words for the teacher."""
    if any(word.miscalculated for clause in reading.clauses for word in clause.words):
        yield "틀린 계산이 섞임"
    for finding in reading.contradicted("model") + reading.contradicted("idea"):
        if not finding.cue.shipped:
            yield f"‘{finding.cue.statement.text}’: 어긋나는 말이 섞임"
    if any(finding.clause.guess and not finding.affirmed and finding.cue.true for finding in reading.findings):
        yield "맞는 말과 그 반대를 함께 늘어놓음"
    for finding in reading.findings:
        if finding.cue.target == "idea" and finding.match.foreign and finding.affirmed and not finding.cue.shipped:
            subjects = [word for word in finding.clause.words if word.role in SUBJECTS]
            if (
                subjects
                and rubric.is_other_thing(subjects[-1])
                and subjects[-1].lemma in rubric.lesson
                and finding.clause.mood == "reason"
            ):
                yield f"다른 것({subjects[-1].lemma})을 두고 한 말"
    for key, group in groupby(sorted(given, key=lambda finding: finding.cue.key), lambda finding: finding.cue.key):
        flaws = [_flaw(rubric, finding, reading) for finding in group]
        if all(flaws):
            yield f"{key}: {flaws[0]}"


def _flaw(rubric: Rubric, finding: Finding, reading: Reading) -> str:
    words = finding.clause.words
    used = {place for other in reading.findings if other.place == finding.place for place in other.match.used}
    if _is_heap(finding.clause, len(finding.match.used)):
        return "낱말만 늘어놓음"
    subjects = (word for place, word in enumerate(words) if word.role in SUBJECTS and place not in used)
    if other := next((word for word in subjects if rubric.is_other_thing(word)), None):
        return f"다른 것({other.lemma})을 두고 한 말"
    if (
        finding.clause.mood == "contrast"
        and finding.place + 1 in dict(reading.unmatched())
        and finding.cue.statement.terms
        and any(word.means("필요") or word.ending == "지만" for word in words)
    ):
        return "인정만 하고 뒤에서 다른 말을 함"
    says_always = (
        any(term.adverb for term in finding.cue.statement.all_terms)
        or "항상" in rubric.asked
        or finding.cue.statement.head.negated
    )
    if not says_always and any(
        word.means("항상", "아무") and not word.denied and word.lemma not in ("계속", "어차피") for word in words
    ):
        return "수업에 없는 ‘언제나’가 붙음"
    if finding.cue.shipped and (loose := _unaccounted(rubric, finding)):
        return f"‘{loose.lemma}’: 과목 파일의 표현에 없는 말이 붙음"
    for place in finding.match.used - {0}:
        if (place - 1 not in used or place - 1 == finding.match.head) and _changes_meaning(
            rubric, words[place - 1], words[place]
        ):
            return f"‘{words[place - 1].lemma}’: 뜻을 바꿀 수 있는 말이 붙음"
    return ""


def _unaccounted(rubric: Rubric, finding: Finding) -> Word | None:
    """A shipped form was not written for this step, so its clause may have no subject but the form's or the question's."""
    rest = (word for place, word in enumerate(finding.clause.words) if place not in finding.match.used)
    subjects = (word for word in rest if word.role in SUBJECTS and not word.is_vague)
    return next((word for word in subjects if finding.match.aside or not word.means(*rubric.asked)), None)


def _is_heap(clause: Clause, matched: int) -> bool:
    def is_bare(word: Word) -> bool:
        return (
            word.kind == "noun"
            and is_syllable(word.lemma[:1])
            and not word.is_vague
            and not (word.particles or word.role or word.bound or word.negated)
        )

    rows = [len(list(row)) for bare, row in groupby(clause.words, is_bare) if bare]
    has_grammar = any(word.particles or word.ending or word.kind == "sign" for word in clause.words)
    return max(rows, default=0) > max(matched, _LONGEST_COMPOUND - (not has_grammar))


def _changes_meaning(rubric: Rubric, before: Word, word: Word) -> bool:
    """Whether a matched noun is narrowed by a number or a negation that the step never puts there."""
    narrows = before.modifies and word.kind == "noun" and not word.is_light
    return (
        narrows
        and (before.negated or before.kind == "number")
        and (before.lemma == "있다" or not before.means(*rubric.vocabulary))
    )
