"""The values that one of the tutor's texts mentions."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from tutor.notation import Match, NotationError, Num, Value, compare, evaluate, is_number, parse, plain, to_float
from tutor.render.text import inline_text

_RUN = re.compile(r"(?:[^가-힣\n?!:]|(?<=\d)분의|또는)+")
DECLARES = r"(?<![가-힣])정?답(?:은|이|[:：])\s*(?:바로|약|대략)?[\s'\"‘“]*"
_SPELT_OUT = re.compile(r"(?<=답은 )[가-힣 ]{1,20}?(?=이에요|예요|입니다|이다|이야)")
_STATES = re.compile(r"\s*[가-힣]{0,2}?(?:이[에다야지니므랍]|예요|입니다|이?죠|[이가] (?:돼|되|됩|나와|나옵|답|정답))")
_UNWORKED = re.compile(r"[\d)]\s*[-−+×·*÷^(²³!]|[A-Za-z]{2}")
"""A sum that is left for the student to work out does not show its value."""
COMMONPLACE = (Fraction(-1), Fraction(0), Fraction(1), Fraction(2))


@dataclass(frozen=True)
class Mention:
    value: Value
    places: int | None
    declared: bool
    """It follows "답은"."""
    stated: bool
    """It ends an equation or comes before a copula."""


@lru_cache(maxsize=8192)
def mentions_in(markdown: str) -> tuple[Mention, ...]:
    text = inline_text(markdown)
    runs = [*_RUN.finditer(text), *_SPELT_OUT.finditer(text)]
    return tuple(mention for run in runs for mention in _read_run(text, run))


def _read_run(text: str, run: re.Match[str]) -> Iterator[Mention]:
    whole = run[0].strip(" .,'\"‘’“”")
    before, _, last = whole.replace("≈", "=").rpartition("=")
    declared = re.search(DECLARES + "$", text[max(run.start() - 12, 0) : run.start()] + " ") is not None
    stated = bool(before) or _STATES.match(text, run.end()) is not None
    for piece in dict.fromkeys([last, whole, last.strip().partition(" ")[0]] if declared else [last]):
        with suppress(NotationError):
            tree = parse(piece)
            value = evaluate(tree)
            if not (is_number(value) and _UNWORKED.search(piece)) or piece.strip() == plain(value, digits=12):
                yield Mention(value, tree.places if isinstance(tree, Num) else None, declared, stated)


def is_same(answer: Value, mention: Mention) -> bool:
    with suppress(NotationError):
        if mention.places and mention.places >= 2 and is_number(answer) and to_float(mention.value):
            return abs(to_float(answer) - to_float(mention.value)) <= 0.5 * 0.1**mention.places
        return compare(answer, mention.value) is Match.SAME
    return False
