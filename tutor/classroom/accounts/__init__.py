"""Learners, teachers and their credentials."""
