"""Turns a step and a student's message into a judgement with its evidence."""

from tutor.grading.judge import MAX_MESSAGE, judge
from tutor.grading.judgement import VERDICT_NAMES, Judgement, Verdict

__all__ = ["MAX_MESSAGE", "VERDICT_NAMES", "Judgement", "Verdict", "judge"]
