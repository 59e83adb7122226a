"""Drafting, trying and publishing lessons, and the inbox of answers."""
