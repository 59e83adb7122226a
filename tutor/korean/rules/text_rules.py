"""Trying the rows of a table that matches text. Nothing here needs the morphological analyser."""

import re
from collections.abc import Collection

from tutor.korean.rules import Rule, worth_trying


def first_rule(name: str, text: str, effect: str = "", when: Collection[str] = ()) -> tuple[Rule, re.Match[str]] | None:
    """The first row that is found in `text`, among those with this effect, if one is given, whose `when` holds."""
    for rule in worth_trying(name, text):
        if (
            effect in ("", rule.effect)
            and (not rule.when or rule.when in when)
            and (found := rule.pattern.search(text))
        ):
            return rule, found
    return None
