"""Notices a message that ends up denying what a why-question takes as true."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from tutor.korean.analyse.clauses import Clause, split_clauses
from tutor.korean.analyse.endings import WHETHER
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.words import LIGHT_VERB, SUBJECTS, Word
from tutor.korean.match.statements import Term
from tutor.korean.normalise.hangul import is_syllable
from tutor.korean.reader import read_words

_AFFIRMING = ("되다", "있다", "그렇다", "필요")
"""Predicates that only affirm the word before them: 극값이 있다 and 극값이 맞다 both say 극값이다."""
_ASKS_WHY = re.compile(r"(?:왜|까닭|이유).*?(?:[.?!](?=\s)|$)")
_WHY_SO = re.compile(r"왜 ?(?:그[럴런렇]|일까)|그 (?:까닭|이유)")
_KIND_NAME = 2
"""How many last syllables two names share when they are kinds of one thing, as 등차수열 and 등비수열 are."""


@dataclass(frozen=True, slots=True)
class Given:
    """What a question asks the reason for."""

    points: tuple[Term, ...]
    """The words that say it, each `negated` if the sentence denies it."""
    senses: frozenset[str]
    """Of all the words in its sentence."""
    subject: frozenset[str]
    """The senses of what it is said of, if that is named."""


def given_by(ask: str, thesaurus: Thesaurus) -> Given | None:
    """What follows 왜, or describes 까닭. After "왜 그럴까요?" it is the sentence before."""
    end = max((found.end() for found in _ASKS_WHY.finditer(ask)), default=0)
    *_, before, asking = ["", *re.split(r"(?<=[.?!])\s+", ask[:end].strip())]
    words = read_words(before if _WHY_SO.match(asking) else asking, thesaurus)
    ends = (at + (word.ending in WHETHER) for at, word in enumerate(words) if _ends_the_given(word))
    words = [word for word in words[: next(ends, None)] if word.kind != "break" or word.lemma == ","]
    start = next((at for at, word in enumerate(words) if word.lemma == "왜"), 0)
    for last in words[-1:]:
        last.ending, last.ending_tag = "다", "EF"
    clauses = split_clauses([word for word in words if word.lemma != "왜"], thesaurus)
    said = (
        {word: denied for word, denied in _points_of(clauses[-1]).items() if word in words[start:]} if clauses else {}
    )
    points = tuple(replace(Term.of(word, thesaurus), negated=denied) for word, denied in said.items())
    others = (word for word in words if word not in said)
    if not points or any(_is_opposed(point, word, word.denied) for word in others for point in points):
        return None  # one thing is so and another is not
    pairs = pairwise([Word("", "break"), *clauses[-1].words])
    subjects = [(before, word) for before, word in pairs if word.role in SUBJECTS and word not in said]
    names = (word for pair in subjects[-1:] for word in pair if not word.modifies)  # both words of "각 DCA"
    return Given(points, _senses(words), _senses(names))


def reversed_in(
    given: Given, clauses: Sequence[Clause], grounds: Collection[Word], known: Collection[str]
) -> Word | None:
    """The word by which a clause says the opposite of the given, outright and of nothing else.

    It may say so of another case, "부호가 바뀌면 극값이에요", but not of the one that its `grounds` give, which
    are the words that say an idea. `known` are the senses in the author's right answers.
    """
    for place, clause in enumerate(clauses):
        is_other_case = clause.after_condition and not any(word in grounds for word in clauses[place - 1].words)
        if clause.mood != "statement" or is_other_case:
            continue
        for word, denied in _points_of(clause).items():
            if word in grounds:
                continue
            may_be_rival = not (denied or word.means(*known))
            is_opposed = any(
                _is_opposed(point, word, denied) or (may_be_rival and _is_rival(point, word, clause))
                for point in given.points
            )
            if is_opposed and _is_said_of_the_given(given, word, clause):
                return word
    return None


def _senses(words: Iterable[Word]) -> frozenset[str]:
    return frozenset(sense for word in words for sense in word.senses)


def _ends_the_given(word: Word) -> bool:
    return word.lemma in ("까닭", "이유") or word.ending in WHETHER


def _points_of(clause: Clause) -> dict[Word, bool]:
    """The last telling word and the lesser ones after it, each with whether it is denied, as by a 불가능하다."""
    points, is_refused = {}, False
    for word in reversed(clause.words):
        if word.means(*_AFFIRMING):
            is_refused ^= any(word.senses.get(sense) for sense in _AFFIRMING)
        elif _has_meaning(word) and word.role != "than":
            points[word] = word.denied != is_refused
            if _is_telling(word):
                break
    return points


def _has_meaning(word: Word) -> bool:
    is_grammar = word.is_light or word.bound or word.kind == "sign" or word.lemma in ("하다", "만")
    return not is_grammar and (word.kind != "adverb" or bool(word.ending))


def _is_telling(word: Word) -> bool:
    return _has_meaning(word) and not (word.is_vague or word.means(LIGHT_VERB, *_AFFIRMING))


def _is_opposed(point: Term, word: Word, denied: bool) -> bool:
    if (flip := point.flip(word)) is not None:
        return (flip != denied) != point.negated
    is_contrary = (word.means(*point.contraries) and not denied) or (point.is_change and word.denies_change)
    return is_contrary and not point.negated


def _is_rival(point: Term, word: Word, clause: Clause) -> bool:
    """Whether it is another kind of the same thing, or another number that is said of a named subject."""
    if point.negated or point.flip(word) is not None:
        return False
    if point.number:
        return word.kind == "number" and any(other.role in SUBJECTS and _is_telling(other) for other in clause.words)
    kind = word.lemma[-_KIND_NAME:]
    is_a_kind = word.kind == "noun" and len(word.lemma) > _KIND_NAME and is_syllable(kind[0])
    return is_a_kind and any(sense.endswith(kind) and sense not in word.lemma for sense in point.senses)


def _is_said_of_the_given(given: Given, point: Word, clause: Clause) -> bool:
    topics = (word for word in clause.context if word.role == "topic")
    words = [word for word in (*topics, *clause.words) if word is not point]
    if any(word.role in SUBJECTS and word.means("하나") for word in words):
        return False  # "하나는 양수고 하나는 음수" is about the parts
    others = list(filter(_is_telling, words))
    subjects = [word for word in others if word.role in SUBJECTS]
    if point.kind == "verb" and given.subject and subjects and not subjects[-1].means(*given.subject):
        return False
    is_said = point is clause.words[-1] or any(word.is_predicate for word in clause.words)
    return is_said and all(word.means(*given.senses) for word in others)
