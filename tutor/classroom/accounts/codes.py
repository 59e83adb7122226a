"""Codes that people read and type: a learner's personal code, and a class's join code."""

import secrets
import unicodedata

CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
"""No letters or digits that are read for one another."""


def draw_code(length: int) -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))


def tidy_code(typed: str) -> str:
    """Normalise a typed code, ignoring case, width, spaces and dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
