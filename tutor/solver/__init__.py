"""The mathematics behind the lessons: divergences, fitting, transport, Lipschitz checks and closed forms.

Each name loads its module on first use, so importing the package costs nothing and work on points needs no NumPy.
"""

# Every name that is imported here from the solver is exported.
# ruff: noqa: F401
# mypy: implicit-reexport

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.solver.closed_forms import exact_expectation, exact_gap, exact_w1, minimisers
    from tutor.solver.densities import Exponential, Mixture, Normal, Uniform
    from tutor.solver.divergences import alpha_divergence, hellinger_squared, js, kl
    from tutor.solver.experiments import sample_check, train_gan
    from tutor.solver.fitting import fit_binomial, fit_gaussian
    from tutor.solver.inputs import SolverError
    from tutor.solver.piles import best_scores, steep_pairs, table_gap, transport_on_line
    from tutor.solver.points import Points, binomial
    from tutor.solver.samples import w1_samples
    from tutor.solver.slopes import check_slope
    from tutor.solver.sweeps import best, sweep, transitions
    from tutor.solver.wasserstein import best_critic, critic_gap, steepest_pair, transport, w1

_MODULES = {
    "closed_forms": ("exact_expectation", "exact_gap", "exact_w1", "minimisers"),
    "densities": ("Exponential", "Mixture", "Normal", "Uniform"),
    "divergences": ("alpha_divergence", "hellinger_squared", "js", "kl"),
    "experiments": ("sample_check", "train_gan"),
    "fitting": ("fit_binomial", "fit_gaussian"),
    "inputs": ("SolverError",),
    "piles": ("best_scores", "steep_pairs", "table_gap", "transport_on_line"),
    "points": ("Points", "binomial"),
    "slopes": ("check_slope",),
    "sweeps": ("best", "sweep", "transitions"),
    "wasserstein": ("best_critic", "critic_gap", "steepest_pair", "transport", "w1"),
    "samples": ("w1_samples",),
}
__all__ = sorted(name for names in _MODULES.values() for name in names)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
