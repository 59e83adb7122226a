"""Whether a clause that repeats a yes/no question's predicate says what the question asks, or has changed a word."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from tutor.grading.prose.findings import Finding
from tutor.grading.prose.rubric import Rubric
from tutor.korean.analyse.words import SUBJECTS, Word
from tutor.korean.match.statements import Term
from tutor.lessons.schema.lesson import NO, Step

T = TypeVar("T", Word, Term)

_COUNTS = {"하나": "1", "둘": "2"}
"""The lexicon keeps these apart from the numbers, since they also mean "one of them" and "both"."""


def side_of(step: Step, rubric: Rubric, finding: Finding) -> bool | None:
    """Whether a finding is for its choice. None if it has changed the question, and that settles nothing.

    To "같은 방향일까요?", "다른 방향이에요" is no. So is "반대 방향이에요", but only if the author's solution says so.
    """
    if not (step.kind == "yes-no" and finding.cue.echo):
        return finding.affirmed
    words, statement = finding.clause.words, finding.cue.statement
    before = words[: finding.match.head]
    if finding.affirmed and (ends := [at for at, word in enumerate(before) if word.is_only_when]):
        is_no = rubric.asks_always and (step.answer != NO or _is_the_authors(before[: ends[0]], rubric))
        return False if is_no else None  # "연속일 때만 같아요"
    subjects = (word for word in before if word.role in SUBJECTS and not word.is_vague)
    if finding.cue.loose and not statement.terms and any(not word.means(*rubric.asked) for word in subjects):
        return None  # "허근이 있어요" to "실근이 있을까요?"
    said = [*_after_subject(before), *words[finding.match.head :]]
    for term, following in pairwise([*_after_subject(statement.terms), statement.head]):
        if any(_is_alike(term, word) for word in said):
            continue
        if any(term.verb and term.flip(word) is not None for word in said):
            return False if finding.affirmed else None
        for word in _in_place_of(term, following, said):
            if _count_of(term.senses) or not _is_among(word, rubric.asked, rubric):
                is_the_outcome = step.answer == NO and _is_among(word, rubric.answered - rubric.asked, rubric)
                return False if is_the_outcome and finding.affirmed else None
    return finding.affirmed


def _is_the_authors(condition: Sequence[Word], rubric: Rubric) -> bool:
    """Whether a condition is in the solution's words. Any other may be false, though its no is right."""
    words = [word for word in condition if word.has_content and not word.is_vague]
    return bool(words) and all(_is_among(word, rubric.answered, rubric) and not word.denied for word in words)


def _is_among(word: Word, senses: frozenset[str], rubric: Rubric) -> bool:
    if count := _count_of(word.senses):
        return any(count == _count_of([sense]) for sense in senses)
    return not senses.isdisjoint(rubric.thesaurus.intended(word.lemma))


def _after_subject(row: Sequence[T]) -> Sequence[T]:
    """An answer may leave the subject out, and what leads up to it."""
    return row[max((place + 1 for place, each in enumerate(row) if each.role in SUBJECTS), default=0) :]


def _is_alike(term: Term, word: Word) -> bool:
    return term.fits(word) or _count_of(term.senses) == _count_of(word.senses) != ""


def _count_of(senses: Collection[str]) -> str:
    return next((count for sense in senses if (count := _COUNTS.get(sense, sense)).lstrip("-").isdigit()), "")


def _in_place_of(term: Term, following: Term, words: Sequence[Word]) -> Iterator[Word]:
    """Other counts, words with the term's own particle, and words that lead up to the same word as it does."""
    for word, after in pairwise([*words, Word("", "break")]):
        if _count_of(term.senses) and _count_of(word.senses):
            yield word
        elif word.has_content and word.kind not in ("adverb", "sign") and not (word.is_vague or word.bound):
            is_bare = not (word.particles or word.ending) or word.modifies
            has_its_role = word.role == term.role != ""
            if has_its_role or (following.fits(after) and is_bare):
                yield word
