"""Classes, their rosters and their assignments."""
