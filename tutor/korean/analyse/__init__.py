"""Text to formulas, words and clauses."""
