"""Lessons as data: their schema, loading with positions, and the quantities that they compute."""
