"""The unit that a question names, for a teacher who asks "몇 cm일까요?" and writes a bare number as the key."""

import re
from functools import lru_cache

from tutor.korean.sentences import last_question
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step
from tutor.notation import Unit, is_number, to_float, unit_of
from tutor.notation.units import UNITS

_MEASURES = ("length", "area", "volume", "mass", "time", "speed", "won")
_DRESSING = re.compile(r"\\(?:mathrm|text|rm|,)|[\\${}~]")
_SPELLING = "|".join(map(re.escape, sorted(UNITS, key=len, reverse=True)))
_ASKED = rf"몇 *(?:((?:[십백천만억]+ ?)?(?:{_SPELLING}))(?=[인일이입예을를가로나씩만까쯤에였면]|(?<!분)의|[\s?,.]|$))?"
"""It is long, so it is compiled only for a question that has a 몇."""
_RATE = re.compile(r"[시분초]속|속[력도][은는이가]? 몇|씩|당 몇|마다 몇|\d ?\S{1,2}에 몇")
"""The answer may then be in another unit than the one after 몇: "시속 몇 km"."""
_PERCENTAGE = re.compile(r"(\d+(?:\.\d+)?) *(?:%|퍼센트)")


@lru_cache(1024)
def units_after_how_many(question: str) -> tuple[Unit | None, ...]:
    """One entry for each 몇."""
    return tuple(map(unit_of, re.findall(_ASKED, _DRESSING.sub("", question)))) if "몇" in question else ()


def unit_asked(scope: Scope, step: Step) -> Unit | None:
    """The measure that the question asks for, if it asks for one thing and the key is a number of that."""
    sentence = last_question(step.ask_words)
    units = units_after_how_many(sentence)
    unit = units[0] if len(units) == 1 else None
    if not unit or not step.answer or not is_number(key := scope.value(step.answer)):
        return None
    if unit.name.startswith("%"):
        return unit if _counts_percent(scope, step, to_float(key)) else None
    return unit if unit.dimension in _MEASURES and not _RATE.search(sentence) else None


def _counts_percent(scope: Scope, step: Step, key: float) -> bool:
    """Whether the key 1.5 is 1.5% and not 150%. The solution tells, and otherwise a key below 1 is a share."""
    solution = " ".join(scope.fill(line) for line in step.explain if isinstance(line, str))
    told = {float(number) for number in _PERCENTAGE.findall(_DRESSING.sub("", solution))}
    is_share = round(abs(key) * 100, 6) in told or bool(_PERCENTAGE.search(step.answer or ""))
    return not is_share and (abs(key) >= 1 or abs(key) in told)
