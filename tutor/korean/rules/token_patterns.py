"""Patterns over a message's tokens: each word's lemma, then its particles and endings.

| item | matches |
| --- | --- |
| `맞다`, `맞다|되다` | a word with one of these lemmas |
| `/noun`, `_` | a word of that kind; any word that is no punctuation |
| `#` | a formula |
| `+가`, `+_` | that particle; any particle |
| `-고`, `-_` | that ending, without its polite 요; any ending |
| `COMMA`, `STOP`, `QUESTION`, `DOTS` | punctuation |
| `...` | any words, as few as possible, up to the end of the sentence |
| `^`, `$` | the start and the end of the message |

Items are parted by spaces and may end in `?` or `*`. `( a b | c )` groups, `!( a )` forbids and `&( a )` looks ahead.
"""

import re

_SYNTAX = {
    "(": "(?:",
    "!(": "(?!",
    "&(": "(?=",
    "...": r"(?:(?!(?:STOP|QUESTION)/)\S+ )*?",
    **{same: same for same in (")", ")?", ")*", ")+", "|", "^", "$")},
}
_WILDCARDS = {"_": r"(?![-+])\S+/(?!break)\w+", "#": r"#/formula", "+_": r"\+\S+", "-_": r"-\S+"}


def as_regex(pattern: str) -> str:
    """The pattern as a regular expression over tokens that are each followed by a space."""
    return "".join(_SYNTAX.get(item) or _item(item) for item in pattern.split())


def _item(item: str) -> str:
    body, repeat = (item[:-1], item[-1]) if item[-1] in "?*" else (item, "")
    mark = body[0] if body[0] in "+-/" else ""
    choices = "|".join(map(re.escape, body.removeprefix(mark).split("|")))
    forms = {"": rf"(?:{choices})/\w+", "/": rf"\S+/(?:{choices})"}
    token = _WILDCARDS.get(body) or forms.get(mark) or f"{re.escape(mark)}(?:{choices})"
    return rf"(?:(?<!\S){token} ){repeat}"
