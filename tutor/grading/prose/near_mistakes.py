"""Recognises a misconception in other words than its phrases', in a message that says nothing of any idea."""

from collections.abc import Sequence

from tutor.grading.prose.cues import Cue
from tutor.grading.prose.reading import Reading
from tutor.grading.prose.rubric import Rubric
from tutor.korean.analyse.words import Word


def near_mistake(rubric: Rubric, reading: Reading) -> Cue | None:
    """The author's false phrase of which all words but one are affirmed, unless half of a true phrase is there."""
    words = [word for clause in reading.clauses for word in clause.words]
    if touches_an_idea(rubric, reading):
        return None
    doubted = {finding.cue for finding in reading.findings if not finding.affirmed}
    near = [
        (said, cue)
        for cue in rubric.cues
        if cue.target in ("mistake", "untrue") and not cue.shipped and cue not in doubted
        for said, total in [_words_said(cue, words)]
        if said > 1
        and not any(term.number for term in cue.statement.all_terms)
        and total - said <= (total > 2)
        and _has_its_polarity(cue, words)
    ]
    return max(near, key=lambda row: row[0])[1] if near else None


def touches_an_idea(rubric: Rubric, reading: Reading) -> bool:
    words = [word for clause in reading.clauses for word in clause.words]
    counts = (_words_said(cue, words) for cue in rubric.cues if cue.target == "idea")
    return any(said == total or (said > 1 and 2 * said > total) for said, total in counts)


def _words_said(cue: Cue, words: Sequence[Word]) -> tuple[int, int]:
    """How many of the phrase's required words are anywhere in the message, and how many it has."""
    terms = [term for term in cue.statement.all_terms if not term.optional]
    return sum(any(term.flip(word) is not None for word in words) for term in terms), len(terms)


def _has_its_polarity(cue: Cue, words: Sequence[Word]) -> bool:
    head = cue.statement.head
    said = [flip != word.denied for word in words if (flip := head.flip(word)) is not None]
    return head.negated in said if said else not head.negated and not any(word.denied for word in words)
