"""Named distributions with a density. Parameters keep the type that they were given in, for closed forms."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from tutor.solver import inputs
from tutor.solver.inputs import Real, SolverError
from tutor.solver.numerics import Array, Curve, integrate
from tutor.solver.points import Points

LOG_ROOT_TAU = 0.5 * math.log(math.tau)
_BELL_KNOTS = np.array([-38, -26, -18, -12, -8.5, -6, -4, -2, 0, 2, 4, 6, 8.5, 12, 18, 26, 38])
_DECAY_KNOTS = np.array([0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 700])
_erfc = np.vectorize(math.erfc, otypes=[float])


class Density(ABC):
    """A continuous distribution on the line."""

    mean: Real

    @property
    @abstractmethod
    def variance(self) -> Real: ...

    @abstractmethod
    def log_pdf(self, x: Array) -> Array: ...

    @abstractmethod
    def cdf(self, x: Array) -> Array: ...

    @abstractmethod
    def knots(self) -> Array:
        """Points that span all the mass a float can hold, with the density tame between neighbours."""

    @abstractmethod
    def sample(self, rng: np.random.Generator, size: int) -> Array: ...

    @property
    def support(self) -> tuple[float, float]:
        return -math.inf, math.inf

    def pdf(self, x: Array) -> Array:
        return np.exp(self.log_pdf(x))

    def expect(self, function: Curve) -> float:
        """E[function(X)] for a function of arrays. Raises if the tails or a pole make it diverge."""
        knots = self.knots()

        def weighted(x: Array) -> Array:
            density = self.pdf(x)
            return np.where(density > 0, function(x) * density, 0)

        with np.errstate(all="ignore"):
            value = integrate(weighted, knots)
            ends = np.array([knots.min(), knots.max()])[np.isinf(self.support)]
            spill = np.abs(weighted(ends)).sum() * math.sqrt(self.variance)
        if not math.isfinite(value) or not spill <= 1e-9 * (1 + abs(value)):
            raise SolverError("not-finite", "the expectation is not a finite number")
        return value


@dataclass(frozen=True)
class Normal(Density):
    mean: Real = 0
    std: Real = 1

    def __post_init__(self) -> None:
        inputs.real(self.mean, "mean")
        inputs.positive(self.std, "std")

    @property
    def variance(self) -> Real:
        return self.std**2

    def log_pdf(self, x: Array) -> Array:
        z = (x - float(self.mean)) / float(self.std)
        return np.asarray(-0.5 * z * z - (math.log(self.std) + LOG_ROOT_TAU))

    def cdf(self, x: Array) -> Array:
        return np.asarray(_erfc((float(self.mean) - x) / (self.std * math.sqrt(2))) / 2)

    def knots(self) -> Array:
        return np.asarray(float(self.mean) + float(self.std) * _BELL_KNOTS)

    def sample(self, rng: np.random.Generator, size: int) -> Array:
        return rng.normal(float(self.mean), float(self.std), size)


@dataclass(frozen=True, init=False)
class Mixture(Density):
    """Σ weights[i] · components[i], a mixture of Gaussians. Components without weight are dropped."""

    weights: tuple[Real, ...]
    components: tuple[Normal, ...]

    def __init__(self, weights: Iterable[Real], components: Iterable[Normal]) -> None:
        shares, bells = inputs.masses(weights, "weights"), tuple(components)
        inputs.same_length(weights=shares, components=bells)
        object.__setattr__(self, "weights", tuple(share for share in shares if share))
        object.__setattr__(self, "components", tuple(b for share, b in zip(shares, bells, strict=True) if share))
        object.__setattr__(self, "mean", sum(weight * bell.mean for weight, bell in self.parts()))

    def parts(self) -> list[tuple[Real, Normal]]:
        return list(zip(self.weights, self.components, strict=True))

    @property
    def variance(self) -> Real:
        return sum(weight * (bell.variance + (bell.mean - self.mean) ** 2) for weight, bell in self.parts())

    def log_pdf(self, x: Array) -> Array:
        return np.asarray(np.logaddexp.reduce([math.log(weight) + bell.log_pdf(x) for weight, bell in self.parts()]))

    def cdf(self, x: Array) -> Array:
        return np.asarray(sum(float(weight) * bell.cdf(x) for weight, bell in self.parts()))

    def knots(self) -> Array:
        bends = [
            place + width * step
            for first, second in combinations(self.parts(), 2)
            for place, width in _handovers(first, second)
            for step in (-12, -4, 0, 4, 12)
        ]
        bells = np.concatenate([bell.knots() for bell in self.components])
        return np.concatenate([bells, np.clip(bends, bells.min(), bells.max())])

    def sample(self, rng: np.random.Generator, size: int) -> Array:
        means, stds = np.array([(bell.mean, bell.std) for bell in self.components], dtype=float).T
        chosen = rng.choice(len(means), size, p=np.array(self.weights, dtype=float))
        return np.asarray(rng.normal(means[chosen], stds[chosen]))


def _handovers(first: tuple[Real, Normal], second: tuple[Real, Normal]) -> list[tuple[float, float]]:
    """Where two weighted bells are equally high, so that the log density bends, and how wide each bend is."""
    (weight, bell), (other_weight, other) = first, second
    shift, precision = float(other.mean - bell.mean), 1 / float(other.variance)
    a = (precision - 1 / float(bell.variance)) / 2
    b = -shift * precision
    c = shift**2 * precision / 2 + math.log(weight * other.std / (other_weight * bell.std))
    if (discriminant := b * b - 4 * a * c) <= 0:
        return []
    steepness = math.sqrt(discriminant)
    half = -(b + math.copysign(steepness, b)) / 2
    return [(bell.mean + root, 1 / steepness) for root in ([c / half, half / a] if a else [c / half])]


@dataclass(frozen=True)
class Uniform(Density):
    low: Real = 0
    high: Real = 1

    def __post_init__(self) -> None:
        low, high = inputs.real(self.low, "low"), inputs.real(self.high, "high")
        inputs.positive(high - low, "high − low")
        object.__setattr__(self, "mean", (low + high) / 2)

    @property
    def variance(self) -> Real:
        return (self.mean - self.low) ** 2 / 3

    @property
    def support(self) -> tuple[float, float]:
        return float(self.low), float(self.high)

    def log_pdf(self, x: Array) -> Array:
        low, high = self.support
        return np.where((low <= x) & (x <= high), -math.log(high - low), -np.inf)

    def cdf(self, x: Array) -> Array:
        low, high = self.support
        return np.clip((x - low) / (high - low), 0, 1)

    def knots(self) -> Array:
        return np.array(self.support)

    def sample(self, rng: np.random.Generator, size: int) -> Array:
        return rng.uniform(*self.support, size)


@dataclass(frozen=True)
class Exponential(Density):
    rate: Real = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "mean", 1 / inputs.positive(self.rate, "rate"))

    @property
    def variance(self) -> Real:
        return self.mean**2

    @property
    def support(self) -> tuple[float, float]:
        return 0, math.inf

    def log_pdf(self, x: Array) -> Array:
        return np.where(x >= 0, math.log(self.rate) - float(self.rate) * x, -np.inf)

    def cdf(self, x: Array) -> Array:
        return np.asarray(-np.expm1(-float(self.rate) * np.maximum(x, 0)))

    def knots(self) -> Array:
        return np.asarray(_DECAY_KNOTS * float(self.mean))

    def sample(self, rng: np.random.Generator, size: int) -> Array:
        return rng.exponential(float(self.mean), size)


Distribution = Points | Density


def cdf(distribution: Distribution, x: Array) -> Array:
    """P(X ≤ x)."""
    if isinstance(distribution, Density):
        return distribution.cdf(x)
    steps = np.concatenate([[0], np.cumsum(np.array(distribution.masses, dtype=float))])
    return np.asarray(steps[np.searchsorted(knots(distribution), x, side="right")])


def knots(*distributions: Distribution) -> Array:
    """Sorted points between which all the distributions are tame."""
    each = [one.knots() if isinstance(one, Density) else np.array(one.positions, dtype=float) for one in distributions]
    return np.unique(np.concatenate(each))


def sample(distribution: Distribution, rng: np.random.Generator, size: int) -> Array:
    if isinstance(distribution, Density):
        return distribution.sample(rng, size)
    chances = np.array(distribution.masses, dtype=float) / float(distribution.total)
    return rng.choice(knots(distribution), size, p=chances)
