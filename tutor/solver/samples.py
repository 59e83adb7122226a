"""W₁ between large samples."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tutor.solver import inputs
from tutor.solver.inputs import SolverError
from tutor.solver.numerics import Array, vector

_FEW = 4000
_BUCKET_SIZE = 64


def w1_samples(
    x: ArrayLike, y: ArrayLike, x_masses: ArrayLike | None = None, y_masses: ArrayLike | None = None
) -> float:
    """W₁ = ∫ |F − G| between two samples, shapes (n,) and (m,). Masses are equal by default, or add up to 1."""
    samples = [_sample(x, x_masses, "x"), _sample(y, y_masses, "y")]
    first, second = _condensed(*samples) if sum(len(one.places) for one in samples) > _FEW else samples
    places = np.concatenate([first.places, second.places])
    order = np.argsort(places)
    surplus = np.concatenate([first.masses_at(slice(None)), -second.masses_at(slice(None))])
    return float((np.abs(np.cumsum(surplus[order[:-1]])) * np.diff(places[order])).sum())


class _Sample(NamedTuple):
    places: Array
    masses: Array | None

    def masses_at(self, which: slice | NDArray[np.intp]) -> Array:
        return np.full_like(self.places[which], 1 / len(self.places)) if self.masses is None else self.masses[which]

    def totals(self, buckets: NDArray[np.intp], count: int) -> tuple[Array, Array]:
        """Each bucket's mass and first moment."""
        if self.masses is None:
            n = len(self.places)
            return np.bincount(buckets, None, count) / n, np.bincount(buckets, self.places, count) / n
        mass, moment = (np.bincount(buckets, weights, count) for weights in (self.masses, self.masses * self.places))
        return mass.astype(float), moment.astype(float)


def _condensed(first: _Sample, second: _Sample) -> list[_Sample]:
    """Far fewer points with the same W₁, found without sorting.

    The line is cut into buckets. Where F − G cannot change sign inside a bucket, ∫ |F − G| is linear in the positions
    there, so each sample's points can be replaced by their centre of mass.
    """
    pair = first, second
    count = (len(first.places) + len(second.places)) // _BUCKET_SIZE
    glimpse = np.sort(np.concatenate([one.places[:: len(one.places) // 400 + 1] for one in pair]))
    low, high = glimpse[4], glimpse[-5]
    if not 1e-290 < high - low < 1e290:
        return list(pair)

    def bucket(places: Array) -> NDArray[np.intp]:
        scaled = places.clip(low, high)
        scaled -= low
        scaled *= (count - 1) / (high - low)
        return scaled.astype(np.intp)

    buckets = [bucket(one.places) for one in pair]
    totals = [one.totals(where, count) for one, where in zip(pair, buckets, strict=True)]
    gained, lost = (mass for mass, _ in totals)
    after = np.cumsum(gained - lost)
    unsure = (after - gained < 0) & (after + lost > 0)
    condensed = []
    for one, where, (mass, moment) in zip(pair, buckets, totals, strict=True):
        kept, merged = np.flatnonzero(unsure.take(where)), ~unsure & (mass > 0)
        places = np.concatenate([one.places[kept], moment[merged] / mass[merged]])
        condensed.append(_Sample(places, np.concatenate([one.masses_at(kept), mass[merged]])))
    return condensed


def _sample(places: ArrayLike, masses: ArrayLike | None, name: str) -> _Sample:
    sample = _Sample(vector(places, name), None if masses is None else vector(masses, f"{name}_masses"))
    if sample.masses is not None:
        inputs.same_length(**{name: sample.places, f"{name}_masses": sample.masses})
        if sample.masses.min() < 0:
            raise SolverError("negative", f"{name}_masses has a negative mass, {sample.masses.min()}")
        inputs.require_total(float(sample.masses.sum()), 1, f"{name}_masses")
    return sample
