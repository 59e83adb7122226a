"""문답 (mundap): a rule-driven Socratic maths tutor that speaks Korean."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.grading.working import first_slip
    from tutor.notation.comparison.equivalence import equivalent

__all__ = ["equivalent", "first_slip"]
_HOMES = {"equivalent": "tutor.notation.comparison.equivalence", "first_slip": "tutor.grading.working"}


def __getattr__(name: str) -> object:
    """Loads a function on first use, so that importing the package costs nothing."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(_HOMES[name]), name)
    return globals()[name]
