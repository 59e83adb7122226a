"""Turns a step and a student's message into a judgement with its evidence."""

from tutor.grading.judge import MAX_MESSAGE, judge
from tutor.grading.judgement import Judgement, Verdict

__all__ = ["MAX_MESSAGE", "Judgement", "Verdict", "judge"]
