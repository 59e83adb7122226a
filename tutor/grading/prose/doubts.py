"""Reasons not to credit an idea although its words are there. Each makes the tutor ask instead."""

from collections.abc import Iterator
from itertools import groupby

from tutor.grading.prose.cases import crossed
from tutor.grading.prose.conclusions import reversed_in
from tutor.grading.prose.findings import Finding
from tutor.grading.prose.reading import Reading
from tutor.grading.prose.rubric import Rubric
from tutor.grading.prose.slots import exchanged_among, misfits, rival_among, slots_in
from tutor.grading.prose.substitutions import converse_in, other_number, substitute_in
from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.words import SUBJECTS, Word
from tutor.korean.normalise.hangul import is_syllable

_LONGEST_COMPOUND = 3
"""In nouns. A longer row with no particle or ending is a heap of keywords."""
_UNTYING = ("", "기", "다", "요")
"""The endings that a word in a list of keywords may have."""


def doubts(rubric: Rubric, reading: Reading, given: list[Finding]) -> Iterator[str]:
    """What is amiss with a message that seems to give these ideas, in words for the teacher."""
    if any(word.miscalculated for clause in reading.clauses for word in clause.words):
        yield "틀린 계산이 섞임"
    for finding in reading.contradicted("model") + reading.contradicted("idea"):
        is_reversed = finding.match.implied and not finding.cue.statement.possible
        if not finding.cue.shipped or (is_reversed and all(found.cue.shipped for found in given)):
            yield f"‘{finding.cue.statement.text}’: 어긋나는 말이 섞임"
    if any(finding.clause.guess and not finding.affirmed and finding.cue.true for finding in reading.findings):
        yield "맞는 말과 그 반대를 함께 늘어놓음"
    whole = [finding for finding in given if not finding.match.borrowed]
    ideas_at = [{found.cue.key for found in whole if found.place == place} for place in range(len(reading.clauses))]
    if case := crossed(rubric.cases, reading.clauses, ideas_at):
        yield f"‘{case.outcome.text}’: 경우를 서로 바꿔 말함"
    for finding in reading.findings:
        if finding.cue.target in ("mistake", "untrue") and finding.affirmed and _is_step_of_argument(finding, reading):
            yield f"‘{finding.cue.statement.text}’: 틀린 말을 딛고 설명함"
    for clause in reading.clauses:
        if other := _other_cause(rubric, clause):
            yield f"다른 것({other.lemma})을 두고 한 말"
    if number := other_number(rubric, reading):
        yield f"‘{number.lemma}’: 모범 답에는 다른 수가 놓인 자리"
    yield from contradictions(rubric, reading)
    sizes = {found.cue.key: len(found.match.used) for found in sorted(given, key=lambda each: len(each.match.used))}
    if is_all_keywords(reading, sum(sizes.values())):
        yield "낱말만 늘어놓음"
    for key, group in groupby(sorted(given, key=lambda finding: finding.cue.key), lambda finding: finding.cue.key):
        flaws = [_flaw(rubric, finding, reading) for finding in group]
        if all(flaws):
            yield f"{key}: {flaws[0]}"


def contradictions(rubric: Rubric, reading: Reading) -> Iterator[str]:
    """Where the message is at odds with the question or with the author's own sentences."""
    whole = (found for found in reading.asserted("idea") if not found.match.borrowed)
    grounds = {found.clause.words[place] for found in whole for place in found.match.used}
    if rubric.given and (point := reversed_in(rubric.given, reading.clauses, grounds, rubric.answered)):
        yield f"‘{point.lemma}’: 질문이 참이라고 한 것과 어긋나는 결론"
    if misfit := _misfit(rubric, reading):
        yield f"‘{misfit.lemma}’: 모범 답에는 다른 말이 놓인 자리"
    if subject := converse_in(rubric, reading):
        yield f"‘{subject.lemma}’: 모범 답의 역을 말함"


def _misfit(rubric: Rubric, reading: Reading) -> Word | None:
    pairs = misfits(slots_in(reading.clauses), rubric.slots)
    true = (found for found in reading.findings if found.cue.true and found.affirmed)
    known = {found.clause.words[place] for found in true for place in found.match.used}
    return rival_among(pairs, known, rubric.thesaurus) or exchanged_among(pairs)


def is_all_keywords(reading: Reading, needed: int) -> bool:
    """Whether no particle or ending ties the message's words together, and it has several more than are `needed`."""
    words = [word for clause in reading.clauses for word in clause.words]
    if any(word.particles not in ((), ("요",)) or word.kind == "sign" for word in words):
        return False
    if any(word.ending not in _UNTYING and not word.modifies for word in words[:-1]):
        return False
    count = sum(word.has_content and word.kind != "adverb" and is_syllable(word.lemma[:1]) for word in words)
    return count > max(_LONGEST_COMPOUND, needed + 1)


def _other_cause(rubric: Rubric, clause: Clause) -> Word | None:
    """Another thing from the lesson, of which a reason says what an idea says: the W1 of "W1이 상수라서"."""
    subjects = [word for word in clause.words if word.role in SUBJECTS] if clause.mood == "reason" else []
    if not (subjects and subjects[-1].lemma in rubric.lesson and rubric.is_other_thing(subjects[-1])):
        return None
    heads = (cue.statement.head for cue in rubric.cues_for(clause) if cue.target == "idea" and not cue.shipped)
    return subjects[-1] if any(head.flip(word) is not None for head in heads for word in clause.words) else None


def _is_step_of_argument(finding: Finding, reading: Reading) -> bool:
    """Whether it is what "-면" has the listener do, with no word after it that the outcome is absurd."""
    match, later = finding.match, reading.clauses[finding.place + 1 :]
    is_refuted = any(word.denied or word.means("모순") for clause in later for word in clause.words)
    is_whole = len(match.used) > 1 and not (match.borrowed or match.aside)
    return finding.clause.mood == "condition" and is_whole and not is_refuted


def _flaw(rubric: Rubric, finding: Finding, reading: Reading) -> str:
    words = finding.clause.words
    used = {place for other in reading.findings if other.place == finding.place for place in other.match.used}
    if is_heap(finding.clause, len(finding.match.used)):
        return "낱말만 늘어놓음"
    kinds = finding.word.parts  # "두 함수가 역함수예요"
    subjects = (
        word for at, word in enumerate(words) if word.role in SUBJECTS and not (at in used or word.means(*kinds))
    )
    if other := next((word for word in subjects if rubric.is_other_thing(word)), None):
        return f"다른 것({other.lemma})을 두고 한 말"
    is_ahead = finding.word.kind == "noun" and finding.match.head < max(finding.match.used)
    if finding.cue.shipped and finding.cue.statement.head.verb and is_ahead:
        return "낱말은 있지만 그렇게 말하지 않음"  # "나눗셈은 … 같은 계산" for `같은 것끼리 나눈다`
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
        or not finding.cue.statement.head.senses.keys().isdisjoint(("같다", "변하다"))
    )
    if not says_always and any(
        word.means("항상", "아무") and not word.denied and word.lemma not in ("계속", "어차피", "쭉", "어느")
        for word in words
    ):
        return "수업에 없는 ‘언제나’가 붙음"
    if finding.cue.shipped and (loose := _unaccounted(rubric, finding, reading)):
        return f"‘{loose.lemma}’: 과목 파일의 표현에 없는 말이 붙음"
    for place in finding.match.used - {0}:
        if (place - 1 not in used or place - 1 == finding.match.head) and _changes_meaning(
            rubric, words[place - 1], words[place]
        ):
            return f"‘{words[place - 1].lemma}’: 뜻을 바꿀 수 있는 말이 붙음"
    if substitute := substitute_in(rubric, finding):
        return f"‘{substitute.lemma}’: 모범 답에는 다른 말이 놓인 자리"
    return ""


def _unaccounted(rubric: Rubric, finding: Finding, reading: Reading) -> Word | None:
    """A shipped form was not written for this step, so it must be said of nothing that the author has not named."""
    clause, statement = finding.clause, finding.cue.statement
    rest = [word for place, word in enumerate(clause.words) if place not in finding.match.used]
    about = [word for word in rest if word.role in SUBJECTS or (word.role == "oblique" and word.kind == "number")]
    if (
        len(finding.match.used) < 2 and sum(not term.optional for term in statement.all_terms) < 2
    ):  # one word must be all that is said
        is_topic = finding.word.role in (*SUBJECTS, "of") or finding.word is not clause.words[-1]
        added = (
            word
            for word in rest
            if _is_telling(word) and not word.means(*rubric.answered if is_topic else rubric.authored)
        )
        return next(added, None)
    if finding.match.aside:
        return next((word for word in about if not word.is_vague), None)
    if statement.premises and clause.after_condition:
        about += [word for word in reading.clauses[finding.place - 1].words if word.role in (*SUBJECTS, "object")]
    own = [word for word in about if not (word.is_vague or any(term.fits(word) for term in statement.all_terms))]
    nouns = (word for word in own if word.kind == "number" or is_syllable(word.lemma[:1]))  # a symbol may name anything
    return next((word for word in nouns if not word.means(*rubric.authored)), None)


def _is_telling(word: Word) -> bool:
    return word.has_content and not (
        word.is_vague or word.bound or word.kind in ("adverb", "sign") or word.lemma.isascii()
    )


def is_heap(clause: Clause, matched: int) -> bool:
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
