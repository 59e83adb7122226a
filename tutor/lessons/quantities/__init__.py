"""The values that a lesson computes from its givens."""
