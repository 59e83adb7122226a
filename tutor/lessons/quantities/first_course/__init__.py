"""Functions that serve only the course on divergences, transport and critics."""
