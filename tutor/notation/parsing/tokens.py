"""Tokens, and the patterns by which the lexer recognises them."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from string import ascii_letters

from tutor.notation.parsing import words
from tutor.notation.parsing.numerals import GROUPED, read_numeral
from tutor.notation.tree import Node, Sym
from tutor.notation.units import UNITS


@dataclass(frozen=True, slots=True)
class Dialect:
    """An author's words are whole names; a student's are products of letters, unless they are among `names`."""

    names: Container[str] = ()
    author: bool = False
    letter_units: bool = False  # the m of "5m" is metres
    grouping: bool = True  # "100,200" is one number
    lenient: bool = False  # what can't be read becomes an UNKNOWN token


@dataclass(slots=True)
class Token:
    type: str
    value: str | Node
    start: int


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


SCALES = ("시속", "초속", "분속", "섭씨", "화씨", "영상")  # these only say what is being measured
_COMMAND = r"\\[a-zA-Z]+"
_SIGNS = _any_of(s for s in [*words.SIGNS, *UNITS] if not re.fullmatch(rf"{_COMMAND}|[a-zA-Z가-힣].*", s))
# A number that nothing continues: the common case, read quickly.
_WHOLE = r"[0-9]{1,9}(?![0-9.eE{]|\\[,!]|,\\!|[, ][0-9]{3}| ?[가-힣]| ?(?:thou|[mb]illion))"
NEXT = re.compile(
    r"(?P<plain>[-/,]|\+(?![-/])|\*(?!\*)|\^(?![\\{])|=(?![=</]))|"  # signs that mean the same everywhere
    rf"(?P<whole>{_WHOLE})|(?P<letter>[a-zA-Z](?![\w.{words.SUBSCRIPTS}]))|(?P<bracket>[()])|"
    rf"(?P<space>{words.SPACING})|(?P<digits>\.?[0-9])|(?P<latin>[a-zA-Z])|(?P<hangul>[가-힣])"
    rf"|(?P<sign>{_SIGNS})|(?P<command>{_COMMAND}|\\\\)|(?P<raised>[{words.SUPERSCRIPTS}]+)"
    rf"|(?P<lowered>[{words.SUBSCRIPTS}]+)|(?P<vulgar>[{words.VULGAR}])"
)
WORD = re.compile(
    r"(?:(?:np|numpy|[mM]ath|sympy|sp|torch|S)\.(?=[a-zA-Z]))?(Interval\.[LR]?open|log"
    r"(?:2|10)(?=\()|k?m/[hs]\b|[a-zA-Z]+)"
)
# cm², cm2, or what is left of \mathrm{cm}^{2} and \mathrm{km}/\mathrm{h} after the first brace.
LONG_UNIT = re.compile(
    r"[kcm]?m(?P<closed>\})?(?:[²³]|[23](?![0-9.a-zA-Z]| ?[센밀미])|\^[23]|\^\{[23]\}"
    r"|(?: ?/ ?\\(?:mathrm|text)\{~?[hs]\}))"
)
_LOWERED = rf"[{words.SUBSCRIPTS}ₙᵣₖₘ₊₋]+|_\{{[^{{}}]+\}}|_\([^()]+\)|_[0-9]+|_[a-z]"
_SIZE = r"[0-9]*[nmkr](?![a-z])|[0-9]+(?!\.[0-9])|\([-+ 0-9nmkr]+\)"
# ₇C₃, {}_{n}\mathrm{P}_{r}, 7C3 and (n+1)H2.
COUNTED = re.compile(
    rf"(?:(?:\{{ ?\}})?(?P<lowered>{_LOWERED})|(?P<n>[0-9]*[nmkr]|{_SIZE})) ?"
    r"(?P<dressed>\\(?:mathrm|text|operatorname)\{~?|\{\\rm ?)?(?P<letter>[CPHΠ]|\\Pi|(?<=[0-9])[cp](?=[0-9]))"
    rf"(?(dressed)\}}) ?(?P<r>{_LOWERED}|{_SIZE})"
)
COUNTING_LETTER = re.compile(r"[CPHΠ]|[0-9][cp][0-9]")
TWO_ARGUMENTS = re.compile(r"(?:\\left)?\((?:[^(),]|\([^()]*\))+,(?:[^(),]|\([^()]*\))+\)")
NEXT_LINE = re.compile(r"[-\w(\[{√|]|\\[a-zA-Z]")  # a line that starts with anything else carries on the last
IDENTIFIER = re.compile(r"[a-zA-Z가-힣α-ωΑ-Ω][a-zA-Z가-힣α-ωΑ-Ω0-9_]{0,63}")
INDEX = re.compile(rf"([0-9]+)(?![.0-9])|([{words.SUBSCRIPTS}]+)|_([0-9]+|[a-zA-Z]+)|_\{{\s*(\w+)\s*\}}")
EMBEDDED = re.compile(
    _any_of(
        w for w in [*words.FUNCTIONS, *words.GREEK.values(), "pi"] if (len(w) > 3 and w[0] != "a") or w[:3] == "arc"
    )
    + "|alpha|abs|exp|[lL]og|[lL]n|pi|[sS]in|[cC]os|[tT]an|csc|sec|cot"
)
HANGUL = re.compile(
    r"플러스 마이너스|킬로미터 퍼 시간|미터 퍼 초|"
    + _any_of(w for w in [*words.SPOKEN, *UNITS, *SCALES] if "가" <= w[0] <= "힣")
)
CALLED = re.compile(r"\s*(?:\\left\s*)?[({]")
MATRIX = re.compile(r"\\(begin|end)\{(?:[pb]?matrix|array)\}(?:\{[lcr]+\})?")
SET_BUILDER = re.compile(r"\s*\\?\w+\s*(?:(?:∈|\\in)\s*(?:ℝ|R|\\mathbb\{R\})\s*)?(?:\||:|\\mid)")
LETTERS = {letter: words.NAMES.get(letter, ("ATOM", Sym(letter))) for letter in ascii_letters}
GROUPED_NUMERAL = re.compile(rf"(?:[0-9]+[만억조경] ?)*{GROUPED.pattern}")


def spoken_kinds(word: str) -> list[str] | None:
    """The kinds of token in a run of Hangul, with NUMERAL for a number; None unless all of it is mathematics."""
    kinds, position = [], 0
    while position < len(word):
        numeral, known = read_numeral(word, position), HANGUL.match(word, position)
        if numeral and (not known or numeral[1] >= known.end()):
            kinds.append("NUMERAL")
            position = numeral[1]
        elif known:
            kinds.append(words.SPOKEN.get(known[0], ("UNIT",))[0])
            position = known.end()
        else:
            return None
    return kinds
