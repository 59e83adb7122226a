"""Answers the student's own questions, at no cost to them. `answering` is the way in."""
