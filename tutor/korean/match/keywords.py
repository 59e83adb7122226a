"""What a text is about, as its content words, and how much of one text's subject another shares."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import mul

from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.words import LIGHT_VERB, VAGUE, Word
from tutor.korean.normalise.hangul import is_syllable
from tutor.korean.reader import words_to_look_at
from tutor.korean.rules.text_rules import first_rule
from tutor.runtime.sharing import shared

_STRENGTHS = {"noun": 1.0, "number": 0.9, "verb": 0.7, "adverb": 0.4}
_WEAK = 0.25
_SYNONYM, _PART = 0.85, 0.6
"""How far a synonym, and a part of a compound or formula, count as the word itself."""
_TOO_GENERAL = {VAGUE, LIGHT_VERB, "있다", "없다", "되다", "그렇다", "알다"}
_PIECE = re.compile(r"[a-z]+\d?|[α-ω√∑]|\d+(?:\.\d+)?")


@dataclass(frozen=True, slots=True)
class Keyword:
    lemma: str
    strength: float
    """How much a word of its kind says of the subject, up to 1."""
    senses: frozenset[str]
    parts: frozenset[str]

    @property
    def is_symbol(self) -> bool:
        """Whether it is a letter, a formula or a number."""
        return not any(map(is_syllable, self.lemma))

    @property
    def is_weak(self) -> bool:
        return self.strength <= _STRENGTHS["adverb"]


class Keywords:
    """The content words of one or more texts."""

    __slots__ = ("_parts", "_senses", "by_lemma", "letters", "telling")

    def __init__(self, words: Iterable[Keyword], letters: str = "") -> None:
        self.letters = letters
        """The texts without their spaces, in which a noun is found even where the analyser cut it otherwise."""
        self.by_lemma = {word.lemma: word for word in words}
        self.telling = tuple(word for word in self if not word.is_weak)
        # A server keeps thousands of these, and sets would take four times the room.
        self._senses = tuple({sense for word in self for sense in word.senses})
        self._parts = tuple({part for word in self for part in word.parts})

    def __iter__(self) -> Iterator[Keyword]:
        return iter(self.by_lemma.values())

    def holds(self, word: Keyword) -> float:
        """1 if the word is among these, less for a synonym or a part, 0 if there is nothing like it."""
        if word.lemma in self.by_lemma:
            return 1.0
        if not word.senses.isdisjoint(self._senses) or (
            len(word.lemma) > 2 and word.lemma in self.letters and not word.lemma.isascii()
        ):
            return _SYNONYM
        is_in_a_part = not word.senses.isdisjoint(self._parts)
        return _PART if is_in_a_part or (word.parts and not word.parts.isdisjoint(self._senses)) else 0.0

    def held_by(self, other: "Keywords", factor: float = 1) -> list[float]:
        """How far the other text holds each of these words, times the factor."""
        return [factor * held for held in map(other.holds, self.by_lemma.values())]


class Weights:
    """The weights of a text's words, in their order."""

    __slots__ = ("_each", "_total")

    def __init__(self, each: list[float]) -> None:
        self._each, self._total = each, sum(each)

    def share(self, *held: Iterable[float]) -> float:
        """The share of the whole weight that is held. Each word counts as far as the text that holds it best."""
        best = map(max, *held) if len(held) > 1 else held[0]
        return sum(map(mul, self._each, best)) / self._total if self._total else 0.0


class Rarity:
    """Weighs a word by how few of a collection's texts hold it."""

    def __init__(self, texts: Iterable[Keywords]) -> None:
        collection = list(texts)
        self._size = len(collection) + 10
        self._counts = Counter(lemma for text in collection for lemma in text.by_lemma)

    def knows(self, word: Keyword) -> bool:
        return word.lemma in self._counts

    def weights(self, words: Keywords) -> Weights:
        return Weights([self._weight(word) for word in words])

    def _weight(self, word: Keyword) -> float:
        count = self._counts.get(word.lemma, 0)
        # A verb that no text has is more often a paraphrase than a new subject.
        strength = _STRENGTHS["adverb"] if not count and word.strength == _STRENGTHS["verb"] else word.strength
        return strength * math.log(1 + self._size / (2 + count))

    def share(self, words: Keywords, *others: tuple[Keywords, float]) -> float:
        """The share of `words`, by weight, that the other texts hold. Each of those counts as far as its factor."""
        return self.weights(words).share(*(words.held_by(other, factor) for other, factor in others))


@lru_cache(maxsize=30_000)
def keywords_of(text: str, thesaurus: Thesaurus) -> Keywords:
    """For an author's text, which is needed again and again."""
    return _read(text, thesaurus)


@lru_cache(maxsize=64)
def keywords_asked(message: str, thesaurus: Thesaurus) -> Keywords:
    """For a student's message. Few are kept, since few come twice."""
    return _read(message, thesaurus)


def _read(text: str, thesaurus: Thesaurus) -> Keywords:
    words = (_keyword(word) for word in _rejoined(words_to_look_at(text.replace("**", ""), thesaurus), thesaurus))
    return Keywords((word for word in words if word), "".join(text.lower().split()))


def joined(texts: Iterable[Keywords]) -> Keywords:
    parts = list(texts)
    return Keywords((word for text in parts for word in text), " ".join(text.letters for text in parts))


def _rejoined(words: Sequence[Word], thesaurus: Thesaurus) -> list[Word]:
    """The words, with each noun that the analyser cut into syllables (사/차/함수) whole again."""
    whole: list[Word] = []
    is_piece = False
    for word in words:
        last = whole[-1] if whole else word
        goes_on = word.attached and not (last.particles or last.ending or word.is_light)
        if is_piece and goes_on and word.kind == "noun" and not word.lemma.isascii():
            lemma = last.lemma + word.lemma
            whole[-1] = replace(word, lemma=lemma, senses=thesaurus.senses(lemma), parts=frozenset(word.senses))
        else:
            whole.append(word)
        is_piece = (word.kind == "noun" and len(word.lemma) == 1 and is_syllable(word.lemma) and not word.is_vague) or (
            is_piece and goes_on and len(word.lemma) == 1
        )
    return whole


def _keyword(word: Word) -> Keyword | None:
    if word.kind not in _STRENGTHS or not word.has_content:
        return None
    effect, row = _row(word.lemma)
    if effect == "frame":
        return None
    senses = {sense if not negated else f"not {sense}" for sense, negated in word.senses.items()} - _TOO_GENERAL
    senses |= {row} if effect.endswith("alike") else set()
    pieces = set(_PIECE.findall(word.lemma)) if word.kind == "noun" else set()
    strength = _WEAK if effect.startswith("weak") else _STRENGTHS[word.kind]
    parts = shared(frozenset(word.parts | pieces) - _TOO_GENERAL)
    return shared(Keyword(word.lemma, strength, frozenset({word.lemma, *senses}), parts))


@lru_cache(maxsize=30_000)
def _row(lemma: str) -> tuple[str, str]:
    """The effect and id of the word's row in `question_words.yaml`."""
    fired = first_rule("question_words", lemma)
    return (fired[0].effect, fired[0].id) if fired else ("", "")
