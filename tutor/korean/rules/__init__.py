"""The reader's rules, as tables of named rows in this folder's YAML files.

A table matches either `text`, with regular expressions, or `tokens`, with the patterns of `token_patterns`. Its `parts`
are pieces of pattern that rows share, written `@name`. The tests run every row's examples.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from tutor.korean.rules.token_patterns import as_regex

_PART = re.compile(r"@([a-z]+(?:-[a-z]+)*)")


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    pattern: re.Pattern[str]
    effect: str
    examples: list[str] | Mapping[str, str]
    """Texts on which the rule fires or, for a rewriting, each text with what it becomes."""
    before: re.Pattern[str] | None = None
    """What must stand just before the word that a token rule is tried on."""
    when: str = ""
    """The kind of question that the rule is confined to."""


@cache
def table(name: str) -> tuple[Rule, ...]:
    """The rows of `name`.yaml, in the order in which they are tried."""
    data = yaml.load(files(__package__).joinpath(f"{name}.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)
    parts, on_tokens = data.get("parts", {}), data["matches"] == "tokens"

    def expanded(pattern: str) -> str:
        group = "( {} )" if on_tokens else "(?:{})"
        return _PART.sub(lambda part: group.format(expanded(parts[part[1]])), pattern)

    def compiled(pattern: str, tail: str = "") -> re.Pattern[str]:
        return re.compile(f"(?:{as_regex(expanded(pattern))}){tail}" if on_tokens else expanded(pattern))

    return tuple(
        Rule(
            row["id"],
            compiled(row["match"]),
            row["effect"],
            row["examples"],
            compiled(row["before"], "$") if "before" in row else None,
            row.get("when", ""),
        )
        for row in data["rules"]
    )
