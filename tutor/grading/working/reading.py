"""Cuts the formulas out of lines of working, and each formula into its sides."""

import re
from itertools import pairwise

from tutor.grading.working.chain import MIRRORED, Chain, Side
from tutor.grading.working.joining import joined
from tutor.grading.working.symbols import Symbols
from tutor.korean.analyse.formulas import find_formulas
from tutor.korean.analyse.masking import Expecting
from tutor.korean.analyse.parsed_formulas import tokens_of
from tutor.korean.normalise.spoken_maths import reworded
from tutor.korean.rules import rewritten
from tutor.notation import NotationError, Op, free_names
from tutor.notation.parsing.parser import parse_in
from tutor.notation.parsing.tokens import Dialect
from tutor.notation.parsing.words import normalise
from tutor.notation.tree import BLANK

_SIGNS = {"≃": "≃", **dict.fromkeys(("≈", "≒", r"\approx", r"\simeq", r"\fallingdotseq"), "≈")}
_SIGN = re.compile(r"\\[a-z]+|[=<>!:/]*[=<>]|.")
_OPERATORS = tuple("-+*/×÷·^")
_LEADING_OPERATOR = re.compile(r"[+*/×÷·^]|- ")
_OPERATOR_AND_WORDS = re.compile(r"[-+*/×÷] ?[가-힣 ]+$")
_AFTER_RELATION = re.compile(r"[=<>≤≥≈][^가-힣]*(?=[에을를와과랑])")
"""A relation's right side is never the first operand of the words after it, as 0 would be in "= 0에서 x로 나누면"."""
_RELATIONS = {"=": "=", "<": "<", ">": ">", "≤": "<=", "≥": ">="}
_RELATION = re.compile(f" ?([{''.join(_RELATIONS)}]) ?")
_OPENING = r"√?\((?![0-9]\)|[^()]*[=<>≤≥])-?"  # not the brackets of 101(2), nor those of a remark
_FACTORS = rf"(?:(?:{_OPENING})*√?(?:[0-9]+(?:\.[0-9]+)?(?![0-9])|(?:[abxy]{{2}}|[a-zπ])(?![a-z]))[)²³]*)+"
_SIDE = rf"-?{_FACTORS}(?:(?: ?[-+*×÷] ?|[/^]){_FACTORS})*"
_BARE = re.compile(rf"(?:= ?)?{_SIDE}(?:{_RELATION.pattern}{_SIDE})*")
"""Plain algebra, with spaces only around signs. It is one formula, which no rule rewrites."""
_ROW_NAME = re.compile("~([①-⑨㉠-㉣])~")


def read_chains(lines: list[list[str]], functions: frozenset[str] = frozenset()) -> list[Chain]:
    """`functions` are the names that the problem has defined."""
    return joined(*cut_formulas(lines, functions))


def cut_formulas(
    lines: list[list[str]], functions: frozenset[str], letters: frozenset[str] = frozenset()
) -> tuple[list[Chain], list[str], str]:
    """The formulas, the words before each and after the last, and the whole text. `letters` are known variables."""
    pieces = [(number, respelt(piece, functions)) for number, line in enumerate(lines, 1) for piece in line]
    whole = "\n".join(piece for _, piece in pieces)
    symbols = Symbols(whole, functions)
    symbols.variables |= letters
    expecting = Expecting(Dialect(symbols.variables, letter_units=True, lenient=True), angular=True)
    found: list[Chain] = []
    gaps = [""]
    for number, piece in pieces:
        if bare := _bare_sides(piece, number, symbols):
            if _hangs_on_words(bare[0].text, found, gaps[-1]):
                bare[0].tree = None
            found.append(Chain(bare))
            gaps.append("\n")
            continue
        clauses = _AFTER_RELATION.sub("\\g<0>\n", symbols.hide(piece)).split("\n")
        text, position = "".join(reworded(clause, expecting) for clause in clauses), 0
        for formula in find_formulas(text, expecting):
            gaps[-1] += text[position : formula.start]
            sides = _sides(text[formula.start : formula.end], number, symbols, expecting.dialect)
            if _hangs_on_words(sides[0].text, found, gaps[-1]):
                sides[0].tree = None
            found.append(Chain(sides, {"condition", "aside"} if formula.bracketed else set()))
            gaps.append("")
            position = formula.end
        gaps[-1] += f"{text[position:]}\n"
    return found, [_ROW_NAME.sub(r"\1", gap) for gap in gaps], whole


def respelt(text: str, functions: frozenset[str] = frozenset()) -> str:
    """The line as the rows of `working_spellings.yaml` rewrite it."""
    text = " ".join(normalise(text).split())
    if _BARE.fullmatch(text):
        return text
    return rewritten("working_spellings", text, () if functions else ["no known function"])


def _hangs_on_words(first: str, found: list[Chain], gap: str) -> bool:
    """Whether an operator joins the formula to words before it, as in "넓이 + 1 = 5" and "3개 + 배 2개 = 5개"."""
    if _LEADING_OPERATOR.match(first) and not gap.endswith("\n") and gap.strip():
        return True
    is_unfinished = bool(found) and found[-1].sides[-1].text.endswith((*_OPERATORS, "("))
    return (is_unfinished and gap.count("\n") < 2) or bool(_OPERATOR_AND_WORDS.search(gap))


def _bare_sides(text: str, line: int, symbols: Symbols) -> list[Side]:
    """The sides of a line of plain algebra, which need not be searched for formulas. Empty for any other line."""
    if not _BARE.fullmatch(text) or symbols.has_call(text):
        return []
    parts, dialect = _RELATION.split(text), Dialect(symbols.variables, letter_units=True)
    try:
        return [
            Side(parse_in(dialect, side) if side else None, line, side, _RELATIONS.get(sign, ""))
            for sign, side in zip(("", *parts[1::2]), parts[::2], strict=True)
        ]
    except NotationError:
        return []


def _sides(text: str, line: int, symbols: Symbols, dialect: Dialect) -> list[Side]:
    """A formula cut at the relations outside its brackets."""
    cuts, depth = [(0, 0, "")], 0
    for token in tokens_of(text, dialect):
        depth += (token.type == "OPEN") - (token.type == "CLOSE")
        if token.type == "RELATION" and depth <= 0 and (typed := _SIGN.match(text, token.start)):
            cuts.append((token.start, typed.end(), _SIGNS.get(typed[0], str(token.value))))
    sides = []
    for (_, start, sign), (end, _, _) in pairwise([*cuts, (len(text), 0, "")]):
        try:
            tree = symbols.parse(text[start:end]) if text[start:end].strip() else None
        except NotationError:
            tree = None
        if tree and BLANK.name in free_names(tree):  # "x는 3보다 작다"
            is_bound = sign == "=" and isinstance(tree, Op) and tree.head in MIRRORED and tree.args[0] == BLANK
            sign, tree = (tree.head, tree.args[1]) if is_bound and isinstance(tree, Op) else (sign, None)
        sides.append(Side(tree, line, symbols.shown(text[start:end].strip()), sign))
    return sides
