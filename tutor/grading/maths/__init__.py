"""Finds the answer that a message asserts, and applies a maths step's rules to it."""

from tutor.grading.maths.judging import judge_maths, read_maths

__all__ = ["judge_maths", "read_maths"]
