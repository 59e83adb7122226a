"""How far a spoken fraction may reach. It has no bar to show that "2분의 x+1" is x/2 + 1 and not (x + 1)/2."""

from collections.abc import Iterator
from itertools import product

from tutor.notation.parsing.tokens import Token
from tutor.notation.tree import Num

_BORDERS = frozenset({"RELATION", "BOUND", "COMBINE", "_COMMA", "_OR", "_AND"})


def with_wider_fraction(tokens: list[Token]) -> Iterator[list[Token]]:
    """The tokens with brackets round the sum after a lone 분의, round the one before it, and round both."""
    bars = [place for place, token in enumerate(tokens) if token.type == "_UNDER"]
    if len(bars) != 1:
        return
    bar = bars[0]
    start, end = bar - _reach(tokens[:bar][::-1], "CLOSE"), bar + 1 + _reach(tokens[bar + 1 :], "OPEN")
    for below, above in list(product(_groupings(tokens[start:bar]), _groupings(tokens[bar + 1 : end])))[1:]:
        yield [*tokens[:start], *below, tokens[bar], *above, *tokens[end:]]


def _reach(outwards: list[Token], opening: str) -> int:
    """How many tokens come before a relation, a comma or the bracket that holds the fraction."""
    depth = 0
    for count, token in enumerate(outwards):
        if token.type in ("OPEN", "CLOSE"):
            depth += 1 if token.type == opening else -1
        if depth < 0 or (depth == 0 and token.type in _BORDERS):
            return count
    return len(outwards)


def _groupings(side: list[Token]) -> list[list[Token]]:
    """A sum of plain numbers stays apart: nobody says "3분의 1+1" for two thirds."""
    is_sum = any(token.type == "SIGN" for token in side[1:])
    if not is_sum or all(token.type == "SIGN" or isinstance(token.value, Num) for token in side):
        return [side]
    return [side, [Token("OPEN", "(", side[0].start), *side, Token("CLOSE", ")", side[-1].start)]]
