"""The functions that a lesson's expressions can call. A student's text never gets them."""

from tutor.lessons.functions import calculus, critics, divergences, experiments, lists, probability, transport  # noqa: F401
from tutor.lessons.functions.registry import FUNCTIONS, LIBRARY, Entry

__all__ = ["FUNCTIONS", "LIBRARY", "Entry"]
