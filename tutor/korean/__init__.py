"""Reading and writing Korean: what a message states or asks for, and which particle follows a word."""

from tutor.korean.analyse.morphemes import warm

__all__ = ["warm"]
