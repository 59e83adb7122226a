"""Checks a student's working line by line."""

from tutor.grading.working.checker import check_working, first_slip
from tutor.grading.working.findings import Line, Why, Working

__all__ = ["Line", "Why", "Working", "check_working", "first_slip"]
