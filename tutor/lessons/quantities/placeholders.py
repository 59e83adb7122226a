"""Values inside a lesson's sentences: `<<expr>>`, with `:3` for decimal places and `|을` for a particle.

A common particle that is simply typed after the value, or after a formula that ends in it, follows its sound too.
A number before "천 원" is written as the amount is said: 3만 2천 원.
"""

import math
import re
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from tutor.korean.particles import particle
from tutor.lessons.quantities.coefficients import as_coefficient, as_constant, sign_before
from tutor.notation import (
    FiniteSet,
    Node,
    Num,
    Op,
    Region,
    Value,
    Word,
    is_number,
    latex,
    plain,
    rounded,
    spoken_ending,
    to_float,
    to_node,
)
from tutor.notation.tree import head_of
from tutor.notation.values import each_entry

_TOKEN = re.compile(r"\\.|(?P<dollar>\$\$?)|<<(?!<)(?P<inside>(?:(?!<<).)+?)>>", re.DOTALL)
_PARTS = re.compile(r"(?P<expression>.*?)(?::\s*(?P<places>\d{1,2}))?\s*(?:\|\s*(?P<particle>[가-힣]+)\s*)?", re.DOTALL)
_SIMPLE = re.compile(r"[-\d.,() ]+|참|거짓")
_LONG_WHOLE = re.compile(r"-?\d{5,30}")
_BINDS_AFTER = re.compile(r"(?:\\times|\\cdot|\\div|[-/*×·])$")
_FACTOR_BEFORE = re.compile(r"(?:(?<![\\A-Za-z])[A-Za-z]+|[\d)])$")
_FACTOR_AFTER = re.compile(r"\\times|\\cdot(?!s)|\\div|\\left\(|<<|[A-Za-z(/*×·]")
_STANDS_ALONE = re.compile(r"(?:[$=<>+-]|\\[lg]eq?)\s*$")
_THOUSANDS = re.compile(r"천 ?원")
_TYPED_PARTICLE = re.compile(
    r"(?P<closing>\}*\$)?(?P<bold>\*\*)?"
    r"(?P<particle>[을를이가은는]|(?:[과와]|으?로)[는도의]?|이에요|예요|이?(?:라고|라서|라면|니까|랑|죠|네요))(?![가-힣])"
)


@dataclass(frozen=True)
class Placeholder:
    """`start` and `end` span the brackets in the text."""

    expression: str
    places: int | None
    particle: str
    in_maths: bool
    start: int
    end: int


def find(text: str) -> Iterator[Placeholder]:
    in_maths = False
    for token in _TOKEN.finditer(text) if "<<" in text else ():
        if token["dollar"]:
            in_maths = not in_maths
        elif token["inside"] and (parts := _PARTS.fullmatch(token["inside"])):
            places = int(parts["places"]) if parts["places"] else None
            yield Placeholder(parts["expression"], places, parts["particle"] or "", in_maths, *token.span())


def fill(text: str, value_of: Callable[[str], Value], variables: Container[str] = ()) -> str:
    """`variables` are letters that are no units, as the m of `<<a>>m` would otherwise be."""
    filled, position = "", 0
    for spot in find(text):
        if spot.start < position:  # in a term that was left out
            continue
        value = value_of(spot.expression)
        value = value if spot.places is None else _to_places(value, spot.places)
        ending = particle(spoken_ending(value), spot.particle) if spot.particle else ""
        filled += text[position : spot.start]
        position = spot.end
        if not (spot.in_maths or ending) and (unit := _THOUSANDS.match(text, position)):
            filled, position = filled + show_with_unit(value, unit[0]), unit.end()
            continue
        context = filled, value, text[position:], spot.in_maths
        term = None if ending else as_coefficient(*context, variables) or as_constant(*context)
        if term:
            filled, position = term.text, position + term.skipped
        elif spot.in_maths:
            filled = _continued(filled, value, text[position : position + 20].lstrip()) + (
                ending and rf"\text{{{ending}}}"
            )
        else:
            filled = _continued_in_words(filled, value) + ending
        if not ending and (typed := _TYPED_PARTICLE.match(text, position)) and bool(typed["closing"]) == spot.in_maths:
            filled += text[position : typed.start("particle")]
            before = text[max(0, spot.start - 8) : spot.start]
            is_alone = not term and (not spot.in_maths or (typed["closing"] == "$" and _STANDS_ALONE.search(before)))
            filled += particle(spoken_ending(value) if is_alone else filled, typed["particle"])
            position = typed.end()
    return filled + text[position:]


def show(value: Value) -> str:
    """Digits for plain numbers and lists of them, and `$LaTeX$` for the rest."""
    text = plain(value)
    if isinstance(value, Word):
        return text
    if not _SIMPLE.fullmatch(text) or " - " in text:
        return f"${latex(value)}$"
    return (f"{int(text):,}" if _LONG_WHOLE.fullmatch(text) else text).replace("-", "−")


def show_with_unit(value: Value, unit: str) -> str:
    """The value and its unit as Markdown. Thousands of won are written as they are said: 32 is 3만 2천 원."""
    if isinstance(value, Word):
        return show(value)
    amounts = value if isinstance(value, tuple) else (value,)
    if _THOUSANDS.fullmatch(unit) and all(isinstance(n, Fraction) and (1000 * n).denominator == 1 for n in amounts):
        return ", ".join(_won(round(1000 * to_float(amount))) for amount in amounts)
    return f"{show(value)} {unit}" if unit[:1].isascii() and unit[:1].isalpha() else show(value) + unit


def _won(number: int) -> str:
    """32,000 as 3만 2천 원, and 12,500 as 1만 2,500원."""
    myriads, rest = divmod(abs(number), 10_000)
    hundred_millions, myriads = divmod(myriads, 10_000)
    parts = [f"{count:,}{name}" for count, name in ((hundred_millions, "억"), (myriads, "만")) if count]
    if rest:
        parts.append(f"{rest:,}" if rest % 1000 else f"{rest // 1000}천")
    digits = " ".join(parts) or "0"
    return ("−" if number < 0 else "") + digits + ("원" if digits[-1].isdigit() else " 원")


def _to_places(value: Value, places: int) -> Value:
    if isinstance(value, tuple):
        return each_entry(lambda item: _to_places(item, places), value)
    if isinstance(value, FiniteSet):
        return FiniteSet(_to_places(value.items, places))
    if isinstance(value, Region):
        parts = (replace(p, low=_to_places(p.low, places), high=_to_places(p.high, places)) for p in value.intervals)
        return replace(value, intervals=tuple(parts))
    if not is_number(value) or math.isinf(to_float(value)):
        return value
    return Num(rounded(value if isinstance(value, Fraction) else Fraction(to_float(value)), places), places or None)


def _continued_in_words(before: str, value: Value) -> str:
    """Text so far with the value added: x + −3 is x − 3, and x − −3 is x − (−3)."""
    sign = sign_before(before, in_maths=False)
    if not (sign and is_number(value) and latex(value).startswith("-")):
        return before + show(value)
    if sign["sign"] == "+" and head_of(value) not in ("+", "-"):
        return f"{before[: sign.start('sign')]}−{sign['gap']}{show(value).replace('−', '-').replace('-', '', 1)}"
    return f"{before}({show(value)})"


def _continued(before: str, value: Value, after: str) -> str:
    """LaTeX so far with the value added, so that it still means the value: x + −3 is x − 3, and −3² is (−3)²."""
    text, left = latex(value), before.rstrip()
    node: Node = to_node(value)
    is_sum = isinstance(node, Op) and node.head in ("+", "-", "±")
    is_negative = text.startswith("-")
    is_compound = not re.fullmatch(r"[\d.]+|\\?[A-Za-z]+", text) and not isinstance(value, tuple | FiniteSet | Region)
    if left.endswith(("^", "_")):
        return f"{before}{{{text}}}"
    if after.startswith(("^", "!")) and is_compound:
        return rf"{before}\left({text}\right)"
    if is_negative and left.endswith("+") and not (is_sum and _FACTOR_AFTER.match(after)):
        return f"{left[:-1]}- {text[1:]}"
    follows_factor = _BINDS_AFTER.search(left[-8:]) or _FACTOR_BEFORE.search(left[-20:])
    if ((is_negative or is_sum) and follows_factor) or (is_sum and _FACTOR_AFTER.match(after)):
        return rf"{before}\left({text}\right)"
    gap_before = " " if before[-1:].isalpha() and text[0].isalpha() else ""
    return before + gap_before + text + (" " if re.search(r"\\[A-Za-z]+$", text) else "")
