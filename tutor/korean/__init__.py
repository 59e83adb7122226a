"""Reading and writing Korean: morphemes, clauses and negation, requests for help, particles."""

from tutor.korean.morphemes import warm

__all__ = ["warm"]
