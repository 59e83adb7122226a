"""What a maths question is about, in words, so that a value said of something else is not taken for its answer."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from tutor.grading.maths.question import Question, Shape
from tutor.grading.vocabulary import lesson_senses, thesaurus_for
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.words import VAGUE, Word
from tutor.korean.reader import read_words


class About(Enum):
    """What a value is said of."""

    ASKED = auto()
    NOTHING = auto()
    OTHER = auto()  # another thing in the mathematics
    CONTRARY = auto()  # the opposite of what was asked: 최솟값 for 최댓값
    FOREIGN = auto()  # a word that has nothing to do with the lesson


@dataclass(frozen=True, slots=True)
class Topic:
    thesaurus: Thesaurus
    asked: frozenset[str]
    """The senses of the question's words."""
    lesson: frozenset[str]
    parts: tuple[frozenset[str], ...]
    """For a list, the senses of each entry's name, if the step names them."""

    def about(self, subject: Sequence[Word]) -> About:
        """`subject` is a noun with the nouns that lead up to it."""
        named = [word for word in subject if not word.is_vague and not word.means("전체", "더하다")]
        if not named or subject[-1].lemma in ("답", "정답"):
            return About.NOTHING
        senses = senses_of(named)
        if not self.asked.isdisjoint(senses_of(named[-1:])):
            return About.ASKED
        if any(not self.asked.isdisjoint(self.thesaurus.opposites.get(sense, ())) for sense in senses):
            return About.CONTRARY
        return About.OTHER if any(map(self.knows, named)) else About.FOREIGN

    def knows(self, word: Word) -> bool:
        return (
            bool(word.formula) or word.lemma.isascii() or word.lemma in self.lesson or self.thesaurus.knows(word.lemma)
        )

    def part_named(self, subject: Sequence[Word]) -> int | None:
        for word in reversed(subject):
            places = [place for place, name in enumerate(self.parts) if not name.isdisjoint(senses_of([word]))]
            if len(places) == 1:
                return places[0]
        return None


def senses_of(words: Iterable[Word]) -> frozenset[str]:
    return frozenset(sense for word in words for sense in word.senses) - {VAGUE}


@lru_cache(2048)
def topic_of(question: Question) -> Topic:
    scope, step = question.scope, question.step
    thesaurus = thesaurus_for(scope.bundle)
    sentence = re.split(r"(?<=[.?])\s+", scope.fill(step.ask).strip())[-1]
    words = read_words(sentence, thesaurus, question.expecting)
    title = read_words(scope.fill(step.title or ""), thesaurus, question.expecting)
    count = len(question.expected) if question.shape is Shape.LIST else 0
    names = [read_words(name, thesaurus, question.expecting) for name in step.parts] or _listed(words, count)
    return Topic(thesaurus, senses_of([*words, *title]), lesson_senses(scope.bundle), tuple(map(senses_of, names)))


def _listed(words: Sequence[Word], count: int) -> list[list[Word]]:
    """The last row of `count` names in a question: "극댓값과 극솟값을", "(A, B, C)"."""
    rows: list[list[list[Word]]] = [[[]]]
    for word in words:
        letters = re.fullmatch(r"\(?([^\W\d]\w?(?:,[^\W\d]\w?)+)\)?", word.lemma) if word.formula else None
        if letters:
            rows += [[[Word(name, "noun", senses={name: False})] for name in letters[1].split(",")], [[]]]
        elif word.kind == "noun" or (word.formula and not word.lemma[0].isdigit()):
            rows[-1][-1].append(word)
            if word.role == "with":
                rows[-1].append([])
            elif word.particles or word.ending:
                rows.append([[]])
        elif word.lemma == ",":
            rows[-1].append([])
        else:
            rows.append([[]])
    return next((row for row in reversed(rows) if len(row) == count > 1 and all(row)), [])
