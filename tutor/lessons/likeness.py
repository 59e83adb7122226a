"""Ranks the shipped facts by how like an author's text they are worded. It only chooses what to compare.

Likeness is the cosine of two texts' tf-idf vectors over pairs of syllables, so it needs no analysis of the words.
"""

import math
import re
from collections import Counter
from functools import cache
from itertools import chain
from sys import intern

from tutor.lessons.schema.vocabulary import Fact
from tutor.lessons.subjects import all_subjects, packed

_PAIR = re.compile("(?=([가-힣]{2}|[a-z]{2}|(?<![가-힣])[가-힣]))")
"""Each two letters of a word that stand together, and a Korean word of one syllable."""


def ranked_facts(title: str, text: str) -> list[tuple[float, Fact]]:
    """The facts about a word of the title or the text, with their likeness to the text (0 to 1), the likest first."""
    wanted, topic = _vector(text), packed(f"{title} {text}")
    facts = (subject.facts[name] for subject in all_subjects() for name in subject.facts_about(topic))
    scored = ((_dot(wanted, _shipped_vector(wording_of(fact))), fact) for fact in facts)
    return sorted(scored, key=lambda entry: -entry[0])


def likeness(one: str, other: str) -> float:
    return _dot(_vector(one), _vector(other))


def wording_of(fact: Fact) -> str:
    return " ".join([fact.says, *fact.forms, *fact.about, fact.why])


def all_facts() -> list[Fact]:
    return [fact for subject in all_subjects() for fact in subject.facts.values()]


@cache
def _shipped_vector(wording: str) -> dict[str, float]:
    return _vector(wording)


@cache
def _rarities() -> dict[str, float]:
    facts = all_facts()
    spread = Counter(chain.from_iterable(set(_PAIR.findall(wording_of(fact))) for fact in facts))
    return {pair: math.log(len(facts) / count) for pair, count in spread.items()}


def _vector(text: str) -> dict[str, float]:
    rarities, pairs = _rarities(), Counter(_PAIR.findall(text))
    weights = {pair: (1 + math.log(count)) * rarities[pair] for pair, count in pairs.items() if pair in rarities}
    length = math.hypot(*weights.values()) or 1
    return {intern(pair): weight / length for pair, weight in weights.items()}


def _dot(one: dict[str, float], other: dict[str, float]) -> float:
    return sum(weight * other.get(pair, 0) for pair, weight in one.items())
