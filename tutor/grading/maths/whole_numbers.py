"""Ranges of a variable that takes only whole numbers, where n > 3 and n ≥ 4 are one answer."""

import math
import re
from fractions import Fraction
from functools import lru_cache

from tutor.grading.maths.question import Question
from tutor.korean.rules.text_rules import first_rule
from tutor.korean.sentences import last_sentence
from tutor.notation import Region, Value, to_float
from tutor.notation.evaluation.precise import order

Runs = list[tuple[float, float]]
"""Rows of consecutive integers, each as its first and its last. An end may be infinite."""

_LEAST = {"from one": 1, "from zero": 0, "any integer": -math.inf}


def whole_numbers_in(region: Region, question: Question) -> Runs | None:
    """The values in the region that the step's variable can take. None unless it takes only whole numbers."""
    if (least := _least_value(question)) is None:
        return None
    runs: Runs = []
    for part in region.intervals:
        first, last = max(least, _nearest(part.low, part.low_closed, 1)), _nearest(part.high, part.high_closed, -1)
        if first <= last:
            runs.append((runs.pop()[0] if runs and runs[-1][1] + 1 == first else first, last))
    return runs


def is_start_of(some: Runs, every: Runs) -> bool:
    """Whether they are the first few of a row that has no end: 4, 5, 6 of n ≥ 4."""
    return len(some) == len(every) == 1 and some[0][0] == every[0][0] and some[0][1] < every[0][1] == math.inf


def _nearest(end: Value, is_closed: bool, inward: int) -> float:
    """The first integer that is met on going inward from an interval's end."""
    if math.isinf(size := to_float(end)):
        return size
    whole = round(end) if isinstance(end, Fraction) else round(size)
    side = order(Fraction(whole), end) * inward
    return whole if side > 0 or (side == 0 and is_closed) else whole + inward


@lru_cache(2048)
def _least_value(question: Question) -> float | None:
    """By `variables`, or else by the question's words. A key such as x < 3.5 shows that they are not meant yet."""
    key = question.expected
    if domain := question.domains.get(key.variable):
        return domain.low if domain.integer else None
    ends = (to_float(end) for part in key.intervals for end in (part.low, part.high))
    if not all(math.isinf(end) or end.is_integer() for end in ends):
        return None
    letter, ask = rf"(?<![A-Za-z]){re.escape(key.variable)}(?![A-Za-z])", question.ask.replace("$", "")
    named = re.findall(rf"(?:\S+ ){{0,2}}\S+(?= {letter}(?:의|[을를은는]))", last_sentence(ask))
    declared = re.findall(rf"{letter}[은는] ((?:\S+ ){{0,2}}?\S+수)(?:예요|이에요|입니다|이?다|\))", ask)
    rules = (first_rule("number_sets", words) for words in (*named, *declared))
    return next((_LEAST[fired[0].effect] for fired in rules if fired), None)
