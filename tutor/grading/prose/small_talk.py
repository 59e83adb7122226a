"""Tells an everyday sentence from an answer to a yes/no question, though both may end in "있어요" or "돼요"."""

from tutor.grading.prose.reading import Reading
from tutor.grading.prose.rubric import Rubric
from tutor.korean.analyse.endings import QUOTING
from tutor.korean.analyse.words import Word

_ANSWERING = ("있다", "존재", "하다", "같다", "이다", "생각", "필요")


def is_off_topic(rubric: Rubric, reading: Reading) -> bool:
    """Whether its main clauses have more words foreign to the lesson than the whole has words on the topic."""
    if rubric.picks or any(not found.cue.echo for found in reading.findings):
        return False
    if any(clause.answer is not None and not clause.words for clause in reading.clauses):
        return False
    foreign = sum(
        _is_foreign(rubric, word) and not (place and clause.words[place - 1].ending in QUOTING)
        for clause in reading.clauses
        for place, word in enumerate(clause.words)
        if clause.mood not in ("reason", "contrast") or clause is reading.clauses[-1] or word.ending == "어서"
    )
    words = (word for clause in reading.clauses for word in clause.words if word.kind != "adverb")
    return foreign > 2 * sum(rubric.is_on_topic(word) for word in words if word.has_content)


def _is_foreign(rubric: Rubric, word: Word) -> bool:
    if word.kind in ("adverb", "number") or word.bound or word.is_vague or not word.has_content:
        return False
    is_asked = word.means(*rubric.vocabulary - {"있다"}) or word.means("그렇다", "되다", "크다", "작다")
    return not (is_asked or word.lemma in _ANSWERING or rubric.is_on_topic(word))
