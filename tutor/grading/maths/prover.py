"""The program behind `proof.Prover`: reads claims and writes verdicts, and exits when one takes too long."""

import faulthandler
import pickle
import sys
from contextlib import suppress

import sympy

from tutor.notation import Domain, Match, Node
from tutor.notation.evaluation.symbolic import to_sympy


def _symbol(name: str, domain: Domain) -> sympy.Symbol:
    facts = {
        "positive": domain.low >= 0,
        "negative": domain.high <= 0,
        "integer": domain.integer,
        "nonzero": domain.nonzero,
    }
    if domain.integer:  # a range of whole numbers includes its ends
        facts |= {"positive": domain.low > 0, "negative": domain.high < 0}
    return sympy.Symbol(name, real=True, **{fact: True for fact, holds in facts.items() if holds})


def decide(expected: Node, answer: Node, domains: tuple[tuple[str, Domain], ...]) -> Match:
    symbols = {name: _symbol(name, domain) for name, domain in domains}
    difference = sympy.simplify(to_sympy(expected, symbols) - to_sympy(answer, symbols))
    if difference == 0:
        return Match.SAME
    return Match.DIFFERENT if difference.is_zero is False else Match.UNDECIDED


def main(seconds: float) -> None:
    sympy.simplify(sympy.sqrt(8) / sympy.pi)  # loads what simplify imports, outside the time limit
    while True:
        claim = pickle.load(sys.stdin.buffer)
        faulthandler.dump_traceback_later(seconds, exit=True)  # a watchdog outside the interpreter: nothing holds it up
        print(decide(*claim).value, flush=True)
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    with suppress(EOFError):
        main(float(sys.argv[1]))
