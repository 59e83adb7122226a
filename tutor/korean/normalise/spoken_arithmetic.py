"""Arithmetic told with verbs, "c를 2로 나눠 루트 씌운 값", rewritten as a formula."""

import re

MAX_OPERATIONS = 6

_SPOKEN = r"(?<![가-힣])(?:[영일이삼사오육칠팔구십]+|[두세네]|반|절반|세타|케이|파이|엑스)"
_WORD = (
    rf"(?:\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
    rf"|(?<![0-9a-zA-Zα-ω.])[-±]?[0-9a-zA-Zα-ω√|][0-9a-zA-Zα-ω√|()/.^²₁]{{0,30}}|{_SPOKEN})"
)
# One operand, typed without spaces or spoken in a few words.
TERM = rf"(?:(?:절[댓대]값|루트|마이너스) ?){{0,3}}(?:{_WORD}분의 ?)?{_WORD}(?:의? ?(?:절[댓대]값|제곱|절반))?"

_RESULT = r" ?(?:것|거(?!기)|값|수|만큼|함수|모양|크기)"
_FINISHED = re.compile(
    rf"(?:[한운인은눈뺀뗀앤]){_RESULT}|(?:곱|더)(?:해요|합니다)|나눠요|빼요|(?:[하누빼우이])면 ?[돼되됩됨]"
    rf"(?:요|죠|니다)?\W*$"
)
_DO = r"(?:한|해요|합니다|해서|해 ?준|해|하고|하면)"
_END = rf"(?:{_RESULT})?"
_ON = r"(?:에다?가?|에서|[을를])? ?(?:(?:통째로|전체에|다시|그냥|앞에) )?"
_PAIR = rf"({TERM}) ?(?:에다?가?|에서|[을를와과]|이?랑)? ({TERM})(?:[을를]|으?로|만큼)? ?"
_FUNCTIONS = "루트|제곱근|절[댓대]값|자연로그|로그"

_RULES = [
    (re.compile(pattern + _END), replacement)
    for pattern, replacement in [
        (rf"({TERM}) ?{_ON}({_FUNCTIONS})[을를]? ?(?:씌(?:운|워서?|우[고면])|취{_DO}|{_DO})", r"(\2(\1))"),
        (rf"({TERM}) ?{_ON}제곱{_DO}", r"((\1)^2)"),
        (rf"({TERM}) ?{_ON}부호[를만]? ?(?:뗀|없앤|뺀|무시한)", r"(|\1|)"),
        (
            rf"({TERM}|절[댓대]값) ?{_ON}(?:마이너스|음수|-1?)[를을]? ?(?:부호를? ?)?"
            rf"(?:붙(?:인|여서?|이[고면])|곱{_DO})",
            r"(-(\1))",
        ),
        (rf"({TERM}|절[댓대]값) ?{_ON}(?:위아래로 |거꾸로 |부호[를만]? ?)?(?:뒤집은|바꾼)", r"(-(\1))"),
        (rf"({TERM}) ?{_ON}(?:반|절반)으로 ?(?:나(?:눈|눠서?|누[고면])|줄인)", r"((\1)/2)"),
        (rf"({TERM})[을를] ?({TERM}) ?(?:번 ?더{_DO}|배(?:로 \S+한| ?{_DO}))", r"((\1)*(\2 배))"),
        (rf"{_PAIR}곱{_DO}", r"((\1)*(\2))"),
        (rf"{_PAIR}(?:더{_DO}|얹은|보탠)", r"((\1)+(\2))"),
        (rf"{_PAIR}나(?:눈|눠[서요]?|누[고면])", r"((\1)/(\2))"),
        (rf"{_PAIR}(?:뺀|빼[서요고면]?)", r"((\1)-(\2))"),
    ]
]
_WITH_OPPOSITE = re.compile(
    rf"({TERM}) ?(?:[와과]|이?랑|하고) ?(?:그|거기에|그것의|그 값에) ?(?:음수|마이너스|반대 ?부호)"
    rf"(?:[를을]? ?붙인)?{_END}"
)
_SIGN_AFTER = re.compile(
    rf"({TERM})(?:인데|이고|에),? ?(?:부호(?:[는가만]| ) ?(?:마이너스|음수|음)|(?:마이너스|음수)(?=요|$))"
)
_ROOT_OF = re.compile(
    rf"({TERM})(?:(?:이?니까|이고|인데),? 그(?:것의)? ?|의 )(?:제곱근|루트)(?=이?요|이?죠|입니|이에요|임|$)"
)
_SUM_OR_PRODUCT = re.compile(rf"({TERM}) ?(?:[와과]|이?랑) ({TERM})의 ([합곱])(?=이?요|입니|이에요|임|$)")
_RECIPROCAL = re.compile(rf"({TERM})의 역수")


def as_formulas(text: str) -> str:
    """Only a message that ends such a phrase is rewritten: "4를 곱하면 0.42" is working that leads to a value."""
    for _ in range(MAX_OPERATIONS if _FINISHED.search(text) else 0):
        found = [(match, replacement) for pattern, replacement in _RULES if (match := pattern.search(text))]
        if not found:
            break
        match, replacement = min(found, key=lambda pair: pair[0].end())
        text = text[: match.start()] + match.expand(replacement) + text[match.end() :]
    if "그" in text or "거기" in text:
        text = _WITH_OPPOSITE.sub(r"±(\1)", text)
    if "제곱근" in text or "루트" in text:
        text = _ROOT_OF.sub(r"√(\1)", text)
    if re.search("부호|마이너스|음수", text):
        text = _SIGN_AFTER.sub(r"-(\1)", text)
    if "의 합" in text or "의 곱" in text:
        text = _SUM_OR_PRODUCT.sub(lambda m: f"({m[1]}){'+' if m[3] == '합' else '*'}({m[2]})", text)
    return _RECIPROCAL.sub(r"(1/(\1))", text) if "역수" in text else text
