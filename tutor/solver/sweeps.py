"""How the best fit moves as α does."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, Literal, TypeVar

from tutor.solver.fitting import BinomialFit, GaussianFit
from tutor.solver.inputs import Real

Fit = TypeVar("Fit", GaussianFit, BinomialFit)
Target = TypeVar("Target")

_STRETCHES = 16
_ALPHA_TOLERANCE = 2e-8
_TIE = 1e-10
_SMALLEST_JUMP = 0.02


@dataclass(frozen=True)
class Transition(Generic[Fit]):
    """An α at which the best fit changes character, with the best fits just before and after it.

    In a jump, separate minima swap rank. In a split, mirror minima grow out of one; a merge is the reverse.
    """

    alpha: float
    kind: Literal["jump", "split", "merge"]
    before: list[Fit]
    after: list[Fit]


def best(minima: Sequence[Fit]) -> list[Fit]:
    """The minima that tie for lowest."""
    lowest = min((fit.divergence for fit in minima), default=0)
    return [fit for fit in minima if fit.divergence - lowest <= _TIE]


def sweep(fit: Callable[[Target, Real], list[Fit]], target: Target, alphas: Iterable[Real]) -> list[list[Fit]]:
    """The best fits at each α; `fit` is `fit_gaussian` or `fit_binomial`."""
    return [best(fit(target, alpha)) for alpha in alphas]


def transitions(fit: Callable[[Target, Real], list[Fit]], target: Target) -> list[Transition[Fit]]:
    """Every jump, split and merge in −1 ≤ α ≤ 1, in order.

    A stretch of α is halved for as long as its ends disagree. A smooth slide soon stops disagreeing, so what is left
    at the end is a transition. Jumps under 0.02, in chance or in units of the std, pass for slides.
    """

    def search(low: float, before: list[Fit], high: float, after: list[Fit]) -> Iterator[Transition[Fit]]:
        if not before or not after:
            return
        apart = max(_reach(before, after), _reach(after, before)) > _SMALLEST_JUMP
        if not apart and len(before) == len(after):
            return
        middle = (low + high) / 2
        if high - low < _ALPHA_TOLERANCE:
            yield Transition(
                middle, "jump" if apart else "split" if len(after) > len(before) else "merge", before, after
            )
            return
        between = best(fit(target, middle))
        yield from search(low, before, middle, between)
        yield from search(middle, between, high, after)

    alphas = [2 * i / _STRETCHES - 1 for i in range(_STRETCHES + 1)]
    found: list[Transition[Fit]] = []
    for start, end in pairwise(zip(alphas, sweep(fit, target, alphas), strict=True)):
        for change in search(*start, *end):
            if found and change.alpha - found[-1].alpha < 1e-5:  # a probe landed on the tie itself
                first = found.pop()
                found.append(Transition(first.alpha, first.kind, first.before, change.after))
            else:
                found.append(change)
    return found


def _reach(these: list[Fit], those: list[Fit]) -> float:
    """How far the most isolated of `these` is from its nearest in `those`."""
    return max(
        min(math.dist(one[:-1], other[:-1]) for other in those) / (one.std if isinstance(one, GaussianFit) else 1)
        for one in these
    )
