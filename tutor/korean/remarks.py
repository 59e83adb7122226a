"""Finds what a student says about how they feel or how the conversation is going, by `rules/remarks.yaml`."""

from functools import lru_cache

from tutor.korean.rules import Rule
from tutor.korean.rules.text_rules import first_rule


@lru_cache(maxsize=16)
def find_remark(text: str) -> Rule | None:
    """It goes by the letters alone, since a remark often comes with a request, which never waits for the analyser."""
    fired = first_rule("remarks", "".join(text.lower().split()).rstrip("ㅠㅜㅋㅎㅡ"))
    return fired[0] if fired else None
