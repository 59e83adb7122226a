"""Functions for any lesson."""
