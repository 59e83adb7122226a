"""Finds the stretches of a message that are mathematics, typed or spoken, and cuts them into single items."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.korean.analyse.masking import Expecting, mask
from tutor.korean.analyse.parsed_formulas import tokens_of
from tutor.korean.analyse.words import Formula
from tutor.notation import Num
from tutor.notation.parsing.tokens import Token
from tutor.notation.units import UNITS

_BRACKETS = re.compile(r"\(([^()]*)\)")
_AWAITS_OPERAND = re.compile(r"(?:[-+*/^√]|(?:분의|루트|로그|곱하기|나누기|더하기|빼기) ?)$")
_EQUALS = re.compile(r"^(?:[=≈≒≃:]+|\\approx|\\simeq|\\fallingdotseq)")
_GIVEN = re.compile(r"[(\[][^()\[\]|]+(\|)[^()\[\]|]+[)\]]")
"""The lone bar of P(A|B), which opens no absolute value."""
_OPERAND_ENDS = frozenset({"ATOM", "CLOSE", "UNIT", "MARK", "_BANG"})


def find_formulas(text: str, expecting: Expecting) -> Iterator[Formula]:
    masked, doubtful = mask(text, expecting)
    asides = []
    for bracket in _BRACKETS.finditer(masked) if "(" in masked else ():
        if _is_aside(masked, bracket):
            asides.append(range(*bracket.span()))
            masked = f"{masked[: bracket.start()]}\0{bracket[1]}\0{masked[bracket.end() :]}"
    for stretch in re.finditer(r"[^\0\s,;](?:[^\0]*[^\0\s,;])?", masked):
        topics = text[: stretch.start()].rstrip().endswith(("은", "는")) and text.startswith(
            ("은", "는"), stretch.end()
        )
        for span in _items(stretch[0], stretch.start(), expecting, topics):
            span.doubtful = span.end in doubtful
            span.bracketed = any(span.start in aside for aside in asides)
            span.exclaimed = text.startswith("!", span.end)
            yield span


def _is_aside(masked: str, bracket: re.Match[str]) -> bool:
    """Brackets around words, or after a finished value as in "4/3 (≈1.33)", hold a remark."""
    before = masked[: bracket.start()]
    if _AWAITS_OPERAND.search(before[-5:]):
        return False
    if "\0" in bracket[1] or bracket[1].lstrip()[:1] in ("=", "≈", "≒"):
        return True
    if masked[bracket.end() :].strip()[:1] not in ("", "\0") or not before.strip("\0 "):
        return False
    if before.endswith(" ") and re.search("[가-힣]", bracket[1]):
        return True
    if before.rstrip()[-1] == "\0":
        return "=" in bracket[1]
    return bool(re.search(r"[0-9)|원배] $", before)) and ("," not in bracket[1] or "=" in bracket[1])


def _items(text: str, offset: int, expecting: Expecting, new_subject: bool) -> Iterator[Formula]:
    """Cuts a stretch at the commas and spaces that part items, and each item at its equals signs.

    `new_subject` says that the stretch follows one topic particle and ends in another.
    """
    tokens = tokens_of(text, expecting.dialect)
    edges, depth, related, has_operand = [0], 0, False, False
    given_bars = {given.start(1) for given in _GIVEN.finditer(text)}
    for index, token in enumerate([*tokens, Token("_COMMA", "", len(text))]):
        comma = token.type == "_COMMA" or _is_slash_between(text, token, expecting)
        if index == len(tokens) or (
            depth <= 0 and (comma or (index and _parts(text, tokens, index, related, expecting, new_subject)))
        ):
            sides = [_EQUALS.sub("", text[a:b]).strip() for a, b in pairwise([*edges, token.start])]
            if has_operand and any(sides):
                piece = text[edges[0] : token.start]
                start, end = token.start - len(piece.lstrip()), edges[0] + len(piece.rstrip())
                yield Formula(offset + start, offset + end, list(filter(None, sides)))
            edges, related, has_operand = [token.start + comma], False, False
        if token.start not in given_bars:
            depth += (token.type == "OPEN") - (token.type == "CLOSE")
        has_operand = has_operand or token.type in ("ATOM", "CALL") or token.value == "abs"
        if token.type == "RELATION" and depth <= 0:
            related = True
            edges += [token.start] if token.value == "=" else []


def _is_slash_between(text: str, token: Token, expecting: Expecting) -> bool:
    return expecting.several and token.type == "TIMES" and text[token.start - 1 : token.start + 2] == " / "


def _parts(
    text: str, tokens: Sequence[Token], index: int, related: bool, expecting: Expecting, new_subject: bool
) -> bool:
    """Whether a space parts two items here, as in "0 1 -1" and "x<-2 x>2", though not in "2 sqrt 3"."""
    token, before = tokens[index], tokens[index - 1]
    if before.type == "BOUND":
        return all(later.type != "BOUND" for later in tokens[index:])  # "1보다 작은 0.5"
    if expecting.several and before.type == "UNIT" and isinstance(token.value, Num):
        return True
    if text[token.start - 1] != " " or before.type not in _OPERAND_ENDS or before.value == "of":
        return False
    after = tokens[index + 1] if index + 1 < len(tokens) else Token("", "", 0)
    if isinstance(token.value, Num):
        if before.type == after.type == "UNIT" and not expecting.several:
            larger, smaller = UNITS[str(before.value)], UNITS[str(after.value)]
            return larger.dimension != smaller.dimension or larger.scale <= smaller.scale  # 1km 500m is one length
        is_argument = index > 1 and tokens[index - 2].type == "_SUBSCRIPT"  # log_2 8
        continues = after.type in ("MARK", "BOUND") or (after.value == "배" and not isinstance(before.value, Num))
        return not (is_argument or continues)
    if token.type == "SIGN":
        return expecting.several and text[token.start + 1 : token.start + 2] != " "
    if token.type == "OPEN":
        return expecting.several and before.type == "CLOSE"
    if token.type == "ATOM" and isinstance(before.value, Num) and index + 1 == len(tokens) and new_subject:
        return True  # "p는 1 q는 0"
    starts_relation = after.type == "RELATION" or (token.type == "CALL" and "=" in text[token.start :])
    return related and token.type in ("ATOM", "CALL") and starts_relation
