"""Asks SymPy whether two closed forms are equal."""

from functools import lru_cache, partial

from tutor.notation import Domain, Match, Node
from tutor.runtime.errors import Overrun
from tutor.runtime.pool import compute

SECONDS = 2.0


@lru_cache(4096)
def prove(expected: Node, answer: Node, domains: tuple[tuple[str, Domain], ...]) -> Match:
    """UNDECIDED when SymPy can't tell, fails or runs out of time."""
    try:
        return compute(partial(_decide, expected, answer, domains), SECONDS)
    except Overrun:
        return Match.UNDECIDED


def _decide(expected: Node, answer: Node, domains: tuple[tuple[str, Domain], ...]) -> Match:
    import sympy

    from tutor.notation.evaluation.symbolic import to_sympy

    symbols = {name: sympy.Symbol(name, real=True, **_assumptions(domain)) for name, domain in domains}
    try:
        difference = sympy.simplify(to_sympy(expected, symbols) - to_sympy(answer, symbols))
        return Match.SAME if difference == 0 else Match.DIFFERENT if difference.is_zero is False else Match.UNDECIDED
    except Exception:  # SymPy gives up with errors of every kind.
        return Match.UNDECIDED


def _assumptions(domain: Domain) -> dict[str, bool]:
    facts = {"positive": domain.low >= 0, "negative": domain.high <= 0, "nonzero": domain.nonzero}
    if domain.integer:  # a range of whole numbers includes its ends
        facts |= {"integer": True, "positive": domain.low > 0, "negative": domain.high < 0}
    return {fact: True for fact, holds in facts.items() if holds}
