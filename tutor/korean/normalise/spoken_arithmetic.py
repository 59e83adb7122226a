"""Arithmetic told with verbs, "c를 2로 나눠 루트 씌운 값", rewritten as a formula."""

from tutor.korean.rules import any_with, rewritten, table

MAX_OPERATIONS = 6
_TABLE = "spoken_arithmetic"


def as_formulas(text: str) -> str:
    """Only a message that ends such a phrase is rewritten: "4를 곱하면 0.42" is working that leads to a value."""
    for _ in range(MAX_OPERATIONS if any_with(_TABLE, "finished").search(text) else 0):
        found = [
            (match, rule.effect)
            for rule in table(_TABLE)
            if rule.when == "verbs" and (match := rule.pattern.search(text))
        ]
        if not found:
            break
        match, replacement = min(found, key=lambda pair: pair[0].end())
        text = text[: match.start()] + match.expand(replacement) + text[match.end() :]
    return rewritten(_TABLE, text, ["nouns"])
