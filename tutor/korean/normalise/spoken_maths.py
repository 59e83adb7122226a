"""Puts the ways in which people phrase mathematics into the words that the grammar reads."""

import re
import unicodedata

from tutor.korean.analyse.masking import Expecting
from tutor.korean.normalise.spoken_arithmetic import as_formulas
from tutor.notation import unit_of
from tutor.notation.parsing.words import COMPARATIVE, comparative_relation, normalise

OUTSIDE = re.compile(r"[의를을인]? ?(?:구간|범위)?[의를을]? ?(?:바깥쪽?|밖(?!에 ?없)|제외한?|뺀|빼고|벗어[난나])")
_BOUNDS = {">": "초과", "<": "미만", ">=": "이상", "<=": "이하"}
_ENGLISH = "zero one two three four five six seven eight nine ten".split()
_TYPOS = str.maketrans("왓겟엿햇됏봣", "왔겠였했됐봤")  # the shift key missed
_LIMIT = r"(?:마이너스 ?|루트 ?){0,2}[-+]?(?:[0-9.√/a-zA-Z()]{1,20}|[영일이삼사오육칠팔구십]{1,4})"

_RULES: list[tuple[re.Pattern[str], str]] = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\\text\s*\{([^{}]*(?:[가-힣]|\bor\b|\band\b)[^{}]*)\}", r" \1 "),
        (r"\$|`|\\[()\[\]]|\\q?quad", " "),
        (r"(?<!\S)\*\*(\S[^*]*)\*\*", r"\1"),
        (r"float\(['\"](-?inf)['\"]\)", r"\1"),
        (r"lambda +[a-z] *:", " "),
        (r"(?<=[a-z|])=>(?=[-0-9])", ">="),
        (r"시속 ?([0-9.]+) ?(?:km(?:/h)?|킬로미터|킬로)", r"\1 km/h"),
        (r"초속 ?([0-9.]+) ?(?:m(?:/s)?|미터)", r"\1 m/s"),
        (r"<?[-=]+>|[⇒⇔⟹⟺∴]|\\(?:iff|implies|Leftrightarrow|to|Rightarrow|rightarrow|therefore)\b", "→"),
        (r"(?<!\S)[:;]-?[()DP](?!\S)", ""),
        (r" \|\| ", " or "),
        (r"\bR ?(?:\\ |- ?|∖ ?)(?=[\[({])", "ℝ ∖ "),
        (r"~=|=~", "≈"),
        (r"\(\s*((?:[천만] ?)?원|km|nats?|배)\s*\)", r"\1"),
        (r"\bminus\b|음수 ?(?=[0-9])|음의 ?(?=[0-9√루절로])", "-"),
        (r"(?<=[0-9]) ?times\b", "배"),
        (r"(?<=[0-9두세네섯열]) ?(?:갑절|곱절)", " 배"),
        (r"\btwice\b|갑절|곱절", "2배"),
        (r",\s*(?:…|⋯|\.{2,}|\\[lc]?dots)\s*,", ", ⋯,"),
        (r"플러스[ ,/]*마이너스|\+ ?/? ?-(?= ?[√a-z루\\])", "±"),
        (r"(?<![a-z])[lI]([a-zα-ω]|theta)[lI](?![a-z])", r"|\1|"),
        (r"원점(?=이요|입니|이에요|임|에서 ?최|$)", "0"),
        (r"(?<=[영공일이삼사오육칠팔구십]) ?[점쩜] (?=[영공일이삼사오육칠팔구])(?!이[상하요])", "점"),
        (
            r"(?<![의트그스기점은는마\s,]) (?=이(?:에요|예요|요|죠|네요|고|라서|니까|다|야)(?![가-힣]))",
            "",
        ),  # a detached copula
        (r"(?<=[0-9a-zA-Zα-ω)|]) (?=(?:에다가?|에서|[을를은는가에의와과로]|으로|이?랑|만큼|보다) )", ""),
        (r"재곱", "제곱"),
        (r"(?<=[0-9])베(?=요|$)", "배"),
        (r"(?<=[0-9])만(?= (?:답|정답|해|돼|되|남|가능))", "가"),
        (r"자연 로그", "자연로그"),
        (r"절[댓대] 값", "절댓값"),
        (r"(?<=[0-9일이삼사오육칠팔구십이a-zA-Zπ)]) 분의", "분의"),
        (r"(?<=[0-9])분 의", "분의"),
        (r"(\+|더하기|플러스) ?(?:아무 |임의의 )?(?:상수|const(?:ant)?)", "+ C"),
        (r"루트 ?안에 ?", "루트 "),
        (r"(?<=[a-zα-ω타스])의? 크기(?=[가는요예입]|$)", "의 절댓값"),
    ]
]
_NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(_ENGLISH)})(?![a-z])", re.IGNORECASE)
_PROGRESSION = re.compile(r"(-?[0-9]{1,6}), ?(-?[0-9]{1,6}), ⋯, ?(-?[0-9]{1,6})(?![0-9.])")
_FARTHER = re.compile(rf"({_LIMIT})(?:보다 ?(?:더 )?(?:멀리|먼|멀)| ?넘게 ?(?:떨어|벗어))")
_CROSS = re.compile(r"(?<=[0-9a-zA-Zα-ω)]) [xX] (?=[0-9a-zA-Zα-ω(√])")
_RATIO = re.compile(r"(?<![0-9=.])([0-9]+)(?::| ?대 ?)([1-9][0-9]*)(?![0-9:.])")
_NUMBERING = re.compile(r"[①-④]|(?<!\S)[1-4][).] ")
_ARROWS = re.compile(r"[0-9](?: ?→ ?-?[0-9.]+){2,}")
_MAPPING = re.compile(r"\{([^{}:]+:[^{}]+)\}")
_EXCEPT = re.compile(
    rf"(?:[a-z] ?[=가는] ?)?({_LIMIT})[을를이가만]? ?(?:제외한|제외하고|뺀|빼고|아닌) ?(?:모든|전부|다|실수)"
)
_POINTS = re.compile(r"(?<![a-z])([a-z]) ?= ?[-+]?[0-9./√]+(?:, ?[-+]?[0-9./√]+(?![0-9./√]| ?[<>≤≥a-z]))+")
_ORDINALS = "첫둘셋넷"
_BOTH_SIDES = re.compile(rf"(?:(?:양쪽|좌우)(?:으?로)? ?|(?:[a-z] ?[=는가] ?)?±)(?={_LIMIT} *(?:이상|초과))")
_SUBJECT = re.compile(rf"(?<=[a-zA-Zα-ω|)²값스타곱]) ?[은는이가] ?(?={_LIMIT} *(?:이상|이하|초과|미만))")
_RANGE = re.compile(
    rf"(?:[a-zα-ω][은는이가] ?)?({_LIMIT}) ?(?:(?:와|과|이?랑|에서|~|하고) ?({_LIMIT}) ?사이|"
    rf"(?:부터|에서) ?({_LIMIT}) ?까지|~ ?({_LIMIT}))"
)
_BRACKETED = re.compile(r"(\[[^\[\]]+\]|±[0-9./]+) ?(?:구간|범위)?(?:의|보다)? ?(?=바깥|밖)")


def reworded(text: str, expecting: Expecting) -> str:
    """The message, with its mathematics in a form that can be cut out and parsed."""
    variable = expecting.ranged
    text = normalise(text).translate(_TYPOS)
    if text.isascii() and text.replace(".", "").isdigit():
        return text
    if expecting.unit and not unit_of(expecting.unit):  # a unit of the author's own converts into nothing
        text = re.sub(rf"(?<=[0-9)}}일이삼사오육칠팔구십백천만]) ?{re.escape(normalise(expecting.unit))}", "", text)
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    text = _NUMBER_WORD.sub(lambda word: str(_ENGLISH.index(word[0].lower())), text)
    if "x" not in expecting.dialect.names:
        text = _CROSS.sub(" × ", text)
    if not expecting.several:
        text = _RATIO.sub(r"\1/\2", text)
    elif re.match(r"1[).] |①", text):
        text = _NUMBERING.sub(lambda mark: f" {_ORDINALS[int(unicodedata.digit(mark[0][0])) - 1]}째 ", text)
    if expecting.several:
        text = _ARROWS.sub(lambda chain: chain[0].replace("→", ", "), _MAPPING.sub(r"\1", text))
    text = _PROGRESSION.sub(_written_out, text)
    if variable:
        text = _POINTS.sub(lambda row: row[0].replace(",", f", {row[1]} ="), text)
        text = _EXCEPT.sub(rf"{variable} != \1 ", text)
        text = _FARTHER.sub(r"절댓값 \1 초과 ", text)
    text = as_formulas(text)
    text = COMPARATIVE.sub(lambda phrase: f" {_BOUNDS[comparative_relation(phrase)]} ", text)
    text = _BOTH_SIDES.sub("절댓값 ", text)
    text = _SUBJECT.sub(" = ", text)
    return _ranges(text, variable) if variable else text


def _written_out(progression: re.Match[str]) -> str:
    """0, 1, ⋯, 6 in full, if it is short and comes out even."""
    first, second, last = map(int, progression.groups())
    terms = range(first, last + second - first, second - first or 1)
    return ", ".join(map(str, terms)) if 2 < len(terms) <= 30 and terms[-1] == last else progression[0]


def _ranges(text: str, variable: str) -> str:
    """Between two numbers, or outside them."""
    if found := _RANGE.search(text):
        low, high = found[1], found[found.lastindex or 0]
        closed = found[3] is not None
    elif found := _BRACKETED.search(text):
        ends = found[1].strip("[]").split(",") if "," in found[1] else (f"-{found[1][1:]}", found[1][1:])
        low, high, closed = ends[0], ends[-1], True
    else:
        return text
    if outside := OUTSIDE.match(text, found.end()):
        return f"{text[: found.start()]} {variable} < {low}, {variable} > {high} {text[outside.end() :]}"
    sign = "<=" if closed else "<"
    return f"{text[: found.start()]} {low} {sign} {variable} {sign} {high} {text[found.end() :]}"
