"""A message's words as one line of tokens, on which the token rules are tried."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from tutor.korean.analyse.words import Word
from tutor.korean.rules import Rule, table, worth_trying

_REACH = 400
"""How many characters of tokens a rule may look at on either side. It keeps the cost linear in the message."""
_MARKS = {",": "COMMA", ";": "COMMA", ":": "COLON", "아": "OH", "아니다": "NO"}


class Tokens:
    def __init__(self, words: Sequence[Word]) -> None:
        self.text = ""
        self._starts: list[int] = []
        self._suffixes: list[int] = []
        self._found: dict[str, list[tuple[Rule, int]]] = {}
        for word in words:
            self._starts.append(len(self.text))
            self.text += f"{_name(word)}/{'formula' if word.formula else word.kind} "
            self._suffixes.append(len(self.text))
            self.text += "".join(f"{suffix} " for suffix in _suffixes(word))

    def after(self, rules: str, index: int) -> Rule | None:
        """The first rule of a table that matches from the particles of word `index` on."""
        start, position = self._starts[index], self._suffixes[index]
        rest = self.text[position : position + _REACH]
        for rule in table(rules):
            if rule.pattern.match(rest) and (
                rule.before is None or rule.before.search(self.text[max(0, start - _REACH) : start])
            ):
                return rule
        return None

    def find(self, rules: str) -> list[tuple[Rule, int]]:
        """Every match of a table's rules, with the word in which it begins."""
        if rules not in self._found:
            tried = worth_trying(rules, self.text)
            matches = ((rule, match) for rule in tried for match in rule.pattern.finditer(self.text))
            self._found[rules] = [(rule, bisect_right(self._starts, match.start()) - 1) for rule, match in matches]
        return self._found[rules]


def _name(word: Word) -> str:
    if word.formula:
        return "#"
    if word.kind != "break":
        return word.lemma.replace(" ", "")
    if "?" in word.lemma:
        return "QUESTION"
    if word.lemma[0] in "ㅋㅎㅠㅜ":
        return "LAUGH"
    return "DOTS" if word.lemma.startswith("..") else _MARKS.get(word.lemma, "STOP")


def _suffixes(word: Word) -> Iterator[str]:
    yield from (f"+{particle}" for particle in word.particles if particle not in ("요", "여"))
    yield from ["-었"] * word.past + ["-겠"] * word.conjectured
    if word.ending:
        yield f"-{word.ending[:-1] if len(word.ending) > 1 and word.ending[-1] in '요여' else word.ending}"
