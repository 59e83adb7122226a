"""Brings symbols, LaTeX, spoken numbers and chat spelling to one plain form before a message is analysed."""

import re
import unicodedata

_CHARACTERS = str.maketrans(
    {
        **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},
        **dict(zip("₀₁₂₃₄₅₆₇₈₉−–—≦≧⩽⩾ϕ⇒⟶Σ\t\r\xa0\u3000", "0123456789---≤≥≤≥φ→→∑    ", strict=True)),
        **{chr(ord("①") + index): f"{index + 1}번 " for index in range(9)},
        **{"½": "1/2", "¼": "1/4", "¾": "3/4", "²": "^2", "³": "^3", "…": "..", "\u200b": "", "\ufeff": ""},
        **{
            "↔": "=",
            "⊥": " 수직 ",
            "∥": " 평행 ",
            "↑": " 커짐 ",
            "↓": " 작아짐 ",
            "∴": " 그래서 ",
            "∀": " 아무 ",
            "≡": "=",
        },
        **dict.fromkeys("✗✘❌", " ㄴㄴ "),
        **dict.fromkeys("✓✔⭕", " ㅇㅇ "),
    }
)
_COMMANDS = {
    "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "lt": "<", "gt": ">", "notin": "∉",
    "to": "→", "rightarrow": "→", "Rightarrow": "→", "implies": "→",
    "infty": "∞", "sum": "∑", "nabla": "∇", "partial": "∂", "sqrt": "√", "varphi": "φ", "lambda": "λ",
    **{name: name for name in ("log", "ln", "exp", "sin", "cos", "tan", "max", "min", "sup", "inf")},
}  # fmt: skip
_LATEX_FRACTION = re.compile(r"\\[dt]?frac ?(?:\{([^{}]*)\}|(\w)) ?(?:\{([^{}]*)\}|(\w))")
_LATEX_COMMAND = re.compile(r"\\([A-Za-z]+|.)")

_SINO = "[영공일이삼사오육칠팔구]"
_DIGITS = str.maketrans("영공일이삼사오육칠팔구", "00123456789")
_SPOKEN_NUMBER = re.compile(
    # After the point, 일 and 이 may be the copula: "영점오일 때", "영점오이요".
    rf"(?<![가-힣])(?:(?P<whole>[영0](?= ?점)|{_SINO}(?=점)|(?<=마이너스 ){_SINO}) ?점 ?"
    rf"(?P<places>(?:{_SINO}|\d)(?: ?(?!일 ?[때듯것거까]|이[요가고라니면네다랑지죠에])(?:{_SINO}|\d))*)"
    rf"|(?P<bottom>{_SINO}|\d{{1,9}}) ?분의 ?(?P<top>{_SINO}|\d+)|{_SINO}(?:,? {_SINO}){{2,}})"
)

# Replaced wherever they occur.
_SPELLINGS = {
    "||": "‖", "<=": "≤", "=<": "≤", ">=": "≥", "!=": "≠", "=/=": "≠", "==": "=", "-->": "→", "->": "→", "=>": "→",
    "알파": "α", "alpha": "α", "세타": "θ", "쎄타": "θ", "theta": "θ", "sqrt": "√", "n't": " not",
    "숫값": "수값", "솟값": "소값", "댓값": "대값", "깃값": "기값", "삿값": "사값",
    "되요": "돼요", "되용": "돼요", "되서": "돼서", "됌": "됨", "됨니다": "됩니다", "됀다": "된다",
    "안댐": "안 됨", "안 댐": "안 됨",
    "같애": "같아", "가틈": "같음", "가튼": "같은", "가타요": "같아요", "바껴": "바뀌어", "바꼈": "바뀌었",
    ">_<": "", ">.<": "", "겟": "겠",
    "눳": "눴", "졋": "졌", "엿던": "였던", "몰겠": "모르겠", "햇어": "했어", "엇어": "었어",
    "암거나": "아무거나", "아무꺼나": "아무거나", "땜에": " 때문에", "땜시": " 때문에", "걍": " 그냥 ",
}  # fmt: skip
_SPELLING = re.compile("|".join(map(re.escape, sorted(_SPELLINGS, key=len, reverse=True))))

_END = "(?![가-힣])"
_NOTATION = [
    (r"∉ ?\{?(\w+)\}?", r"는 \1 아님"),
    (r"∈ ?\{([가-힣]+)\}", r"는 \1임"),
    (r"\[ ?(-?[\d.]+) ?, ?(-?[\d.]+) ?\]", r"\1에서 \2 사이"),
    (r"(?<![\d.])(\d) ?~ ?(\d)(?![\d.])(?: ?사이)?", r"\1에서 \2 사이"),
    (r"(?<=[a-zα-ω])_\{?(\d)\}?", r"\1"),
    (r"(?<![\d,.])(\d{1,2}),(\d00)(?![\d,])", r"\1\2"),
    (r"(?<=\d)\.\.", " .."),
    (r"(?<![\w.)])\.(?=\d)", "0."),
    (r"(?<![\d.])1차", "일차"),
    (r"(?<![\d.])2차", "이차"),
    (r"(?<![\d.])3차", "삼차"),
    (r"(?<![\d.])(\d)( ?(?:,|이?랑|[와과]|하고) ?\d ?번)", r"\1번\2"),
]
_CHAT = [
    (r"돼(?=[는고면니지죠네나겠])", "되"),
    (r"않 ?(?=[되돼됨될됩된])", "안 "),
    (rf"안 ?[대데](?=[요여용]?{_END})|안되여", "안 돼"),
    (r"댐(?:(?<=[도면]댐)|(?<=[도면] 댐))", " 됨"),
    (r"(?<=[지진]) ?안(?=[아음고나는습을았죠네])", " 않"),
    (r"업(?:(?<![가-힣]업)(?=[음어는고다으]|습니)|(?<=[수게건가]업)(?=[음어으]|습니))", "없"),
    (r"(?<=상관|관계)업", "없"),
    (r"(?<=[\ue000-\uf8ff])[~.! ]+(?=겠)", ""),
    (
        r"(?<=[\ue000-\uf8ff]) ?(?:이?옵니다|올시다|임다|입니디|입니더|이?라예|이?랑께요?|"
        r"이?여유|인디요?|이?지라|이?지 싶은데)(?![가-힣])",
        "입니다",
    ),
    (r"(?<=[\ue000-\uf8ff]) ?(?:아이가|아입니꺼|아니냐고|아녀유?\?)", " 아닌가요"),
    (r"(?<=[것거]) ?갔(?=아)", " 같"),
    (r"바[께게](?= ?[없안못])", "밖에"),
    (rf"자[나너](?<=[가-힣]{{3}})(?=[요여용]?{_END})|잖[아음슴어냐니소]|잖습니까", "거든"),
    (rf"[용염욤욥여유영](?<=[아어해돼라서네나가까데져려워와봐에예러겨쳐춰뀌내커이다임음됨].){_END}", "요"),
    (rf"[쥬죵졍]{_END}|져(?<=[니겠겟같없있잇맞되하않]져){_END}", "죠"),
    (r"(?<=[가-힣] )[xX×](?=[.!,]| ?$)", "ㄴㄴ"),
    (r"너(?=으[면니]|어[도서])", "넣"),
    (r"잇(?=[음어습고죠네을]|는[데게 ]|으[니면])", "있"),
    (rf"니[당더]{_END}", "니다"),
    (rf"[슴슘](?<=[있없같않].)다?{_END}", "음"),
    (rf"요(?<=[음임됨함름짐큼]요){_END}", ""),
    (rf"구(?<=[가-힣]구)(?=요{_END})", "고"),
    (r"저(?<=[라아어해워커]저)(?=[서요])", "져"),
    (r"꺼(?= ?같|[예에야임])", " 거"),
    (r"갠(?=[데가])", " 개인"),
    (r"젤(?<![가-힣]젤)(?!리)", "제일 "),
    (r"둘다(?![르른름를])", "둘 다 "),
    (r"더해(?=[도서요야봐봤])", "합해"),
    # Grammar that the rest reads in one form only.
    (r"리가(?<=[을일릴를클될할낼 ]리가)(?= ?(?:[ㅋㅎ.,!?~]|요|$))", "리가 없다"),
    (r"에 ?(?:대해서?|대하여|대한|관해서?|관한|의해서?)(?=[는도]? )", "에"),
    (r"기는 ?커녕", "지 않고"),
    (r"여야(?<=[하수이]여야)", "이어야"),
    (r"에 ?비(?:해서?는?|하면)", "보다"),
]
_NOTATION_REWRITES = [(re.compile(pattern), replacement) for pattern, replacement in _NOTATION]
_CHAT_REWRITES = [(re.compile(pattern), replacement) for pattern, replacement in _CHAT]
_HESITATION = re.compile(
    r"(?P<particle>(?:\.{2,9}|…) ?(?=[은는](?![가-힣])))"
    r"|(?:(?<=[이가은는을를랑와과에로진게건])|(?<=끼리|보다|에서))(?<![인은는건다던한]가)"
    r"(?:\.{2,9}|…) ?(?![.?아어음앗잠]|$)"
)
_HAS_NOTATION = re.compile(r"[\d∉∈]")


def plain_symbols(text: str) -> str:
    """LaTeX, wide characters and keyboard spellings of signs as plain symbols."""
    text = without_hesitation(unicodedata.normalize("NFC", text)).translate(_CHARACTERS)
    if "\\" in text:
        text = _LATEX_COMMAND.sub(_command, _LATEX_FRACTION.sub(r"\1\2/\3\4", text))
    text = _SPOKEN_NUMBER.sub(_in_digits, re.sub("  +", " ", text.replace("$", "")))
    text = re.sub(r"루트 ?(?=\d)", "√", re.sub(r"마이너스 ?(?=\d)", "-", text))
    return _SPELLING.sub(lambda found: _SPELLINGS[found[0]], text)


def normalise(text: str) -> str:
    text = plain_symbols(text).lower()
    for pattern, replacement in (_NOTATION_REWRITES if _HAS_NOTATION.search(text) else []) + _CHAT_REWRITES:
        text = pattern.sub(replacement, text)
    return text.strip()


def without_hesitation(text: str) -> str:
    """Drop the dots inside a sentence ("규칙이.. 뭐였죠?"), but not those before a change of mind."""
    return _HESITATION.sub(lambda dots: "" if dots["particle"] else " ", text)


def _command(command: re.Match[str]) -> str:
    """The character for a LaTeX command, or a space for one that only typesets."""
    try:
        return _COMMANDS.get(command[1]) or unicodedata.lookup(f"GREEK SMALL LETTER {command[1]}")
    except (KeyError, UnicodeError):
        return " "


def _in_digits(said: re.Match[str]) -> str:
    if said["whole"]:
        return f"{said['whole']}.{said['places'].replace(' ', '')}".translate(_DIGITS)
    return (f"{said['top']}/{said['bottom']}" if said["top"] else said[0]).translate(_DIGITS)
