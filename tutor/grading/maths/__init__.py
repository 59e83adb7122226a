"""Finds the answer that a message asserts, and applies a maths step's rules to it."""

from tutor.grading.maths.judging import judge_maths, read_maths, speaks_of_something_else

__all__ = ["judge_maths", "read_maths", "speaks_of_something_else"]
