"""Typed formulas inside an explanation, as the words of a sentence that says the same: `h≠0` is "h가 0이 아니다"."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.words import VAGUE, Formula, Word
from tutor.korean.rules import table
from tutor.notation import NotationError, evaluate, free_names, is_number, parse, to_float

_LETTER = r"A-Za-zα-ωΑ-Ω"
_TERM = rf"[0-9{_LETTER}∞√∑∫∂∇∅π(){{}}\[\]|'′°%̄⁰-⁻¹³]|(?<=\d)\.(?=\d)|(?<=[\d)a-z])!(?=[-+*/×÷=)\d가-힣])"
_JOINT = r" ?[-+*/×÷·^_∩∪±=≠≈<>≤≥] ?|(?<=\b[a-z])→(?=[-\da∞])"
_STRETCH = re.compile(
    rf"(?:(?<![\w)])-)?(?:{_TERM})(?:(?:{_JOINT})*(?:{_TERM})"
    rf"|(?<=[∂∇]_.) |(?<=sin|cos|tan|log) (?=[(\dxθabAB])|, ?(?=[^()가-힣]*\)))*"
)
_RELATION = re.compile(r" ?([=≠≈<>≤≥]|(?<=^[a-z])→) ?")
_PLAIN = re.compile(rf"-?[\d.]+(?:/\d+)?%?|[{_LETTER}]+\d?|[-\d., ()\[\]{{}}]+|[{_LETTER}\d]+(?:-[A-Za-z]{{3,}})+|\W")
"""A number, a row of numbers or a name, which the segmenter reads by itself."""
_ARGUMENTS_IN_ORDER = re.compile(r"(?<![Pp])\(\w+\|\|?\w+\)")
"""The p and q of KL(p|q) stay words, since they may as well be named in Korean."""
_NOT_ALGEBRA = re.compile(r"\), ?\(|(?<![A-Za-z])(?!sin|cos|tan|log|lim|det|gcd|lcm)[a-z]{4,}")
"""A list of tuples, or English words."""
_NUMERIC = re.compile(r"[-+*/×÷·^√()|\d. !]+")
_SAME = str.maketrans("{}[]′÷", "()()'/", " *×·_")


def typed_formulas(text: str) -> Iterator[Formula]:
    """The stretches of `text` that hold an operation or a relation."""
    for found in _STRETCH.finditer(text):
        start, end = _balanced(text, *found.span())
        parts = _RELATION.split(text[start:end])
        is_whole = all(parts) and not _depth(text[start:end]) and not _ARGUMENTS_IN_ORDER.search(text, start, end)
        if (
            is_whole
            and not _NOT_ALGEBRA.search(text, start, end)
            and (len(parts) > 1 or not _PLAIN.fullmatch(parts[0]))
        ):
            yield Formula(start, end, parts[::2], relations=parts[1::2])


def as_claim(formula: Formula, carrier: Word, thesaurus: Thesaurus) -> list[Word]:
    """A formula's sides and signs as words. The last takes the particles and ending of the formula as a whole."""
    sides = [_side(side, thesaurus) for side in formula.sides]
    words = sides[:1]
    for sign, side in zip(formula.relations or (), sides[1:], strict=True):
        words += [Word(sign, "sign", senses=thesaurus.senses(sign)), side]
    if formula.relations == ["→"]:
        sides[0].role, sides[1].role = "subject", "oblique"
        sides.append(Word("다가가다", "verb", senses=thesaurus.senses("다가가다")))
        words = list(sides)
    words[0].attached = carrier.attached
    words[-1] = replace(
        carrier, lemma=sides[-1].lemma, kind=sides[-1].kind, senses=sides[-1].senses, parts=sides[-1].parts
    )
    words[-1].miscalculated = _is_miscalculated(formula)
    return words


def _balanced(text: str, start: int, end: int) -> tuple[int, int]:
    """Without a bracket or quotation mark at either end that belongs to the sentence."""
    while start < end and text[start] in "(')]}" and (text[start] != "(" or _depth(text[start:end]) > 0):
        start += 1
    while start < end and text[end - 1] in "()" and (text[end - 1] == "(" or _depth(text[start:end]) < 0):
        end -= 1
    return start, end


def _depth(text: str) -> int:
    return text.count("(") - text.count(")")


def _side(text: str, thesaurus: Thesaurus) -> Word:
    """One side as a word, which also means what `formula_names.yaml` calls a formula of its shape."""
    lemma = re.sub(r"(?<=sin|cos|tan|log)\((\w+)\)", r"\1", text.lower().translate(_SAME))
    with suppress(ValueError, ZeroDivisionError):
        lemma = str(Fraction(lemma.removesuffix("%")[:30]))
        return Word(lemma, "number", senses=thesaurus.senses(lemma))
    if lemma.startswith("(") and re.fullmatch(r"[-\d.,()]+", lemma):
        return Word(lemma, "number", senses=thesaurus.senses(lemma))
    senses = dict(thesaurus.senses(lemma))
    for rule in table("formula_names"):
        if rule.pattern.fullmatch(text.replace(" ", "")):
            senses |= thesaurus.senses(rule.effect)
    names = [name for name in re.findall(r"[a-z]+|[α-ω]", lemma) if thesaurus.knows(name) and name != lemma]
    names = [] if lemma[:1] in "∂∇" else names  # a thing's derivative is not the thing
    parts = frozenset(sense for name in names if VAGUE not in (known := thesaurus.senses(name)) for sense in known)
    return Word(lemma, "number" if _NUMERIC.fullmatch(text) else "noun", senses=senses, parts=parts)


def _is_miscalculated(formula: Formula) -> bool:
    """Whether a chain says that two different numbers are equal. A decimal may be rounded."""
    for sign, sides in zip(formula.relations or (), pairwise(formula.sides), strict=True):
        if sign == "=" and all(map(_NUMERIC.fullmatch, sides)):
            with suppress(NotationError, OverflowError):
                trees = [parse(side) for side in sides]
                values = [evaluate(tree) for tree in trees if not free_names(tree)]
                if len(values) == 2 and all(map(is_number, values)):
                    left, right = map(to_float, values)
                    if abs(left - right) > (0.05 if "." in formula.text else 1e-9) * max(abs(left), abs(right)):
                        return True
    return False
