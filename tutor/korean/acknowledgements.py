"""Recognises a message that only greets, thanks or nods, by `rules/acknowledgements.yaml`."""

import re

from tutor.korean.rules import Rule, table

_PAUSES = re.compile(r"[\s,.!~ㅎㅋ^]*")


def find_acknowledgement(text: str) -> Rule | None:
    """The earliest row among those that make up the whole message, or None if it says anything else."""
    rest, found = text.lower(), None
    for rule in table("acknowledgements"):
        rest, count = rule.pattern.subn(" ", rest)
        found = found or (rule if count else None)
    return found if _PAUSES.fullmatch(rest) else None
