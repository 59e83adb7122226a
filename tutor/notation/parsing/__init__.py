"""Typed or spoken text to a tree."""
