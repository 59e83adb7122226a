"""Works out from a regular expression which letters a text must hold for it to match.

Most rules of a table have nothing to do with the message at hand, and this lets them be passed over untried.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import add
from re import _parser
from typing import Any

Pieces = frozenset[str]
"""Single letters and pairs of neighbouring letters."""
_Item = tuple[Any, Any]

_LARGEST_CLASS = 24


def pieces_of(text: str) -> Iterator[str]:
    return chain(text, map(add, text, text[1:]))


def needed_pieces(pattern: str) -> Pieces | None:
    """Pieces of which every text that holds a match has at least one. None if the pattern shows no such thing."""
    parsed = _parser.parse(pattern)
    return None if parsed.state.flags & re.IGNORECASE else _of_sequence(parsed)


def _of_sequence(items: Iterable[_Item]) -> Pieces | None:
    """Every item must match, so the needs of any one will do. The rarest are taken."""
    options: list[Pieces | None] = []
    before = None
    for kind, argument in items:
        letters = _letters(kind, argument)
        options.append(letters or _of_item(kind, argument))
        if before and letters and len(before) * len(letters) <= _LARGEST_CLASS:
            options.append(frozenset(first + second for first in before for second in letters))
        before = letters
    return min(filter(None, options), key=_commonness, default=None)


def _of_item(kind: Any, argument: Any) -> Pieces | None:
    match kind.name:
        case "SUBPATTERN" if not argument[1] & re.IGNORECASE:
            return _of_sequence(argument[3])
        case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT" if argument[0]:
            return _of_sequence(argument[2])
        case "ASSERT":
            return _of_sequence(argument[1])
        case "BRANCH":
            return _any_of([_of_sequence(branch) for branch in argument[1]])
    return None


def _letters(kind: Any, argument: Any) -> Pieces | None:
    """The letters that an item of one letter may be, if they are few."""
    match kind.name:
        case "LITERAL":
            return frozenset(chr(argument))
        case "RANGE" if argument[1] - argument[0] < _LARGEST_CLASS:
            return frozenset(map(chr, range(argument[0], argument[1] + 1)))
        case "IN":
            return _any_of([_letters(*member) for member in argument])
    return None


def _any_of(choices: Sequence[Pieces | None]) -> Pieces | None:
    return frozenset().union(*filter(None, choices)) if all(choices) else None


def _commonness(pieces: Pieces) -> float:
    """A rough chance that a message holds one of them."""
    return sum(_chance(piece[0]) * (_chance(piece[1]) if piece[1:] else 1) for piece in pieces)


def _chance(letter: str) -> float:
    if letter in " /" or letter.islower():  # Tokens spell out their kinds in small letters.
        return 0.9
    return 0.4 if letter.isascii() or letter in "이가은는요다하" else 0.1
