"""Trees to values."""
