"""Scores, reports and corrected verdicts."""
