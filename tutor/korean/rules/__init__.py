"""The reader's rules, as tables of named rows in this folder's YAML files.

A table matches either `text`, with regular expressions, or `tokens`, with the patterns of `token_patterns`. Its `parts`
are pieces of pattern that rows share, written `@name`, and `parts-of` borrows another table's. A row that rewrites text
has the replacement as its `effect`, or `computed` if a function makes it, or lists `words` with their replacements.
The tests run every row's examples.
"""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

import yaml

from tutor.korean.rules.needed_letters import needed_pieces, pieces_of
from tutor.korean.rules.token_patterns import as_regex

Computed = Mapping[str, Callable[[re.Match[str]], str]]
"""The functions that make the replacements of a table's `computed` rows, by the rows' ids."""

_WORTH_AN_INDEX = 8
_PART = re.compile(r"@([a-z]+(?:-[a-z]+)*)")


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    place: int
    """In its table."""
    regex: str
    effect: str
    examples: list[str] | Mapping[str, str]
    """Texts on which the rule fires or, for a rewriting, each text with what it becomes."""
    before: re.Pattern[str] | None = None
    """What must stand just before the word that a token rule is tried on."""
    when: str = ""
    """The kind of question that the rule is confined to."""
    needs: re.Pattern[str] | None = None
    """What the text must hold somewhere for a rewriting to be tried."""
    words: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.regex)

    def rewrite(self, text: str, computed: Computed | None = None, variable: str = "{variable}") -> str:
        """The text with every match replaced. `{variable}` in a replacement is the question's variable."""
        if (self.needs and not self.needs.search(text)) or not self.pattern.search(text):
            return text
        if self.words:
            return self.pattern.sub(lambda word: self.words[word[0]], text)
        if self.effect == "computed":
            return self.pattern.sub((computed or {})[self.id], text)
        return self.pattern.sub(self.effect.replace("{variable}", variable), text)


@cache
def table(name: str) -> tuple[Rule, ...]:
    """The rows of `name`.yaml, in the order in which they are tried."""
    data = _load(name)
    borrowed = _load(data["parts-of"])["parts"] if "parts-of" in data else {}
    parts, on_tokens = borrowed | data.get("parts", {}), data["matches"] == "tokens"

    def expanded(pattern: str) -> str:
        group = "( {} )" if on_tokens else "(?:{})"
        return _PART.sub(lambda part: group.format(expanded(parts[part[1]])), pattern)

    def regex(pattern: str, tail: str = "") -> str:
        return f"(?:{as_regex(expanded(pattern))}){tail}" if on_tokens else expanded(pattern)

    return tuple(
        Rule(
            row["id"],
            place,
            _one_of(row["words"]) if "words" in row else regex(row["match"]),
            "" if "words" in row else row["effect"],
            row["examples"],
            re.compile(regex(row["before"], "$")) if "before" in row else None,
            row.get("when", ""),
            re.compile(regex(row["needs"])) if "needs" in row else None,
            row.get("words", {}),
        )
        for place, row in enumerate(data["rules"])
    )


def worth_trying(name: str, text: str) -> list[Rule]:
    """The rows of a table, in order, less those that need letters which the text lacks."""
    if len(rules := table(name)) < _WORTH_AN_INDEX:
        return list(rules)
    always, by_piece = _index(name)
    return [rules[place] for place in sorted(always.union(*filter(None, map(by_piece.get, pieces_of(text)))))]


@cache
def _index(name: str) -> tuple[frozenset[int], dict[str, list[int]]]:
    """The places of the rows that any text may match, and of the others by the pieces that they need."""
    needs = [needed_pieces(rule.regex) for rule in table(name)]
    by_piece: dict[str, list[int]] = {}
    for place, pieces in enumerate(needs):
        for piece in pieces or ():
            by_piece.setdefault(piece, []).append(place)
    return frozenset(place for place, pieces in enumerate(needs) if pieces is None), by_piece


@cache
def compile_tables() -> None:
    """Do now what the first message to need each row would wait for."""
    for name in (path.name.removesuffix(".yaml") for path in files(__package__).iterdir() if ".yaml" in path.name):
        _index(name)
        for rule in table(name):
            rule.pattern.search("")


@cache
def any_with(name: str, effect: str) -> re.Pattern[str]:
    """One pattern for all the rows of a text table that have this effect."""
    return re.compile("|".join(rule.regex for rule in table(name) if rule.effect == effect) or "(?!)")


def rewritten(
    name: str, text: str, when: Collection[str] = (), computed: Computed | None = None, variable: str = ""
) -> str:
    """The text after each row of a table in turn. A row that is confined applies only if `when` holds its kind."""
    waiting = worth_trying(name, text)
    while waiting:
        rule = waiting.pop(0)
        if (not rule.when or rule.when in when) and (changed := rule.rewrite(text, computed, variable)) != text:
            text, waiting = changed, [later for later in worth_trying(name, changed) if later.place > rule.place]
    return text


def _load(name: str) -> Any:
    return yaml.load(files(__package__).joinpath(f"{name}.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)


def _one_of(words: Collection[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
