"""문답 (mundap): a rule-driven Socratic maths tutor that speaks Korean."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.notation.comparison.equivalence import equivalent

__all__ = ["equivalent"]


def __getattr__(name: str) -> object:
    """Loads the grammar on first use, so that importing the package costs nothing."""
    if name != "equivalent":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from tutor.notation.comparison.equivalence import equivalent

    globals()[name] = equivalent
    return equivalent
