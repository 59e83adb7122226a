"""Seeded experiments: checking a critic on samples, and a one-dimensional GAN."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

import numpy as np

from tutor.solver import inputs
from tutor.solver.densities import Distribution, sample
from tutor.solver.inputs import Real, SolverError
from tutor.solver.numerics import Array, Curve
from tutor.solver.samples import w1_samples

Loss = Literal["wasserstein", "minimax", "non-saturating"]
Optimiser = Literal["sgd", "rmsprop"]

MAX_SAMPLES = 1_000_000
MAX_STEPS = 2000
CRITIC_STEPS = 5
_BATCH = 32
_CELLS = 6
_CRITIC_RATE = 0.5
_GENERATOR_RATE = 0.05


@dataclass(frozen=True)
class SampleCheck:
    """A critic's gap on samples with its standard error, and W₁ between the same samples."""

    gap: float
    standard_error: float
    w1: float


def sample_check(critic: Curve, p: Distribution, q: Distribution, size: int = 200_000, seed: int = 0) -> SampleCheck:
    """Draws `size` from p and then `size` from q with `numpy.random.default_rng(seed)`."""
    real, fake, distance = _draws(p, q, int(inputs.within(size, 2, MAX_SAMPLES, "size")), seed)
    with np.errstate(all="ignore"):
        on_real, on_fake = critic(real), critic(fake)
        gap = float(inputs.real(np.mean(on_real) - np.mean(on_fake), "the critic's gap"))
        return SampleCheck(gap, math.sqrt((np.var(on_real) + np.var(on_fake)) / size), distance)


@lru_cache(maxsize=2)
def _draws(p: Distribution, q: Distribution, size: int, seed: int) -> tuple[Array, Array, float]:
    rng = np.random.default_rng(seed)
    real, fake = sample(p, rng, size), sample(q, rng, size)
    real.flags.writeable = fake.flags.writeable = False
    return real, fake, w1_samples(real, fake)


@dataclass(frozen=True)
class Run:
    """Before each generator step, shape (steps,): its position θ, and the critic's estimate of W₁ or of JS."""

    theta: Array
    estimate: Array


def train_gan(
    loss: Loss, start: Real = 4, optimiser: Optimiser = "sgd", steps: int = 120, width: Real = 0.1, seed: int = 0
) -> Run:
    """Train the generator θ + width · z, from θ = `start`, towards the real N(0, width²).

    Every loss gets the same critic, a broken line whose slopes are its weights, and the same five steps of gradient
    ascent before each generator step. `wasserstein` clips the slopes to [−1, 1], which is exactly 1-Lipschitz; the
    others read the critic as a logit. `optimiser` is the generator's.
    """
    if loss not in get_args(Loss) or optimiser not in get_args(Optimiser):
        raise SolverError("range", f"loss must be one of {get_args(Loss)} and optimiser one of {get_args(Optimiser)}")
    theta, spread = float(inputs.real(start, "start")), float(inputs.positive(width, "width"))
    steps = int(inputs.within(steps, 1, MAX_STEPS, "steps"))
    noise = spread * np.random.default_rng(seed).standard_normal((steps, CRITIC_STEPS + 1, 2 * _BATCH))
    critic = _Critic(reach=abs(theta) + 4 * spread, clipped=loss == "wasserstein")
    is_fake = np.repeat([0.0, 1.0], _BATCH)
    history, mean_square = [], 0.0
    for step, (*batches, last) in enumerate(noise, 1):
        shift = theta * is_fake
        for batch in batches:
            critic.learn(batch + shift)
        scores, slopes = critic.scores(last + shift), critic.slopes(last[_BATCH:] + theta)
        real, fake = scores[:_BATCH], scores[_BATCH:]
        if critic.clipped:
            estimate, pull = (real - fake).sum() / _BATCH, slopes.sum() / _BATCH
        else:
            estimate = math.log(2) - (np.logaddexp(0, -real) + np.logaddexp(0, fake)).sum() / (2 * _BATCH)
            pull = _sigmoid(fake if loss == "minimax" else -fake) @ slopes / _BATCH
        history.append((theta, estimate))
        if optimiser == "rmsprop":
            mean_square = 0.9 * mean_square + 0.1 * pull**2
            pull /= math.sqrt(mean_square / (1 - 0.9**step)) + 1e-12
        theta += _GENERATOR_RATE * pull
    return Run(*np.array(history).T)


class _Critic:
    """bias + Σ weightⱼ · (how far x has crossed cell j), on equal cells over [−reach, reach]."""

    def __init__(self, reach: float, clipped: bool) -> None:
        self.cell = 2 * reach / _CELLS
        self.centres = (np.arange(_CELLS) + 0.5) * self.cell - reach
        self.weights, self.bias, self.clipped = np.zeros(_CELLS), 0.0, clipped
        self.signs = np.repeat([1.0, -1.0], _BATCH)

    def _ramps(self, x: Array) -> Array:
        return np.minimum(np.maximum(x[:, None] - self.centres, -self.cell / 2), self.cell / 2)

    def scores(self, x: Array) -> Array:
        return self._ramps(x) @ self.weights + self.bias

    def slopes(self, x: Array) -> Array:
        return np.asarray((np.abs(x[:, None] - self.centres) < self.cell / 2) @ self.weights)

    def learn(self, real_then_fake: Array) -> None:
        ramps, push = self._ramps(real_then_fake), self.signs * (_CRITIC_RATE / _BATCH)
        if not self.clipped:
            push = push * _sigmoid(-self.signs * (ramps @ self.weights + self.bias))
            self.bias += push.sum()
        self.weights += push @ ramps
        if self.clipped:
            self.weights = np.minimum(np.maximum(self.weights, -1), 1)


def _sigmoid(x: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(x / 2)
