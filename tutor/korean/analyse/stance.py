"""Marks what a message says without the student standing behind it: hearsay, suppositions, what was taken back."""

from collections.abc import Callable, Sequence

from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.tokens import Tokens


def mark_disclaimed(clauses: Sequence[Clause], tokens: Tokens, in_story: Callable[[int], bool]) -> None:
    """Name in each such clause the rule of `stance.yaml` that disclaims it. Its reasons fall with it.

    `in_story` tells whether the lesson itself speaks of the word at an index, as a word problem does of 형.
    """
    for rule, index in tokens.find("stance"):
        if rule.effect == "stranger's" and in_story(index):
            continue
        place = max((place for place, clause in enumerate(clauses) if clause.start <= index), default=0)
        first = last = place + (rule.effect == "next")
        if rule.effect == "value":
            claims = (at for at in reversed(range(place + 1)) if any(word.formula for word in clauses[at].words))
            first = next(claims, last + 1)
        elif rule.effect == "so far":
            first, last = 0, len(clauses)
        while 0 < first <= len(clauses) and clauses[first - 1].mood == "reason" and rule.effect == "quoted":
            first -= 1
        for clause in clauses[first : last + 1]:
            clause.disclaimed = clause.disclaimed or rule.id
