"""The functions that a lesson's expressions can call. A student's text never gets them."""

from tutor.lessons.functions import (  # noqa: F401 (importing a module registers its functions)
    algebra,
    calculus,
    critics,
    divergences,
    experiments,
    lists,
    probability,
    transport,
    vectors,
)
from tutor.lessons.functions.registry import FUNCTIONS, LIBRARY

__all__ = ["FUNCTIONS", "LIBRARY"]
