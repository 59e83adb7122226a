"""Figures as data that any client can draw."""
