"""Brings chat spelling, LaTeX and spoken numbers to one plain form before a message is analysed."""

import re
import unicodedata

_CHARACTERS = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **str.maketrans("₀₁₂₃₄₅₆₇₈₉−–—≦≧⩽⩾ϕ⇒⟶", "0123456789---≤≥≤≥φ→→"),
    **str.maketrans({"½": "1/2", "¼": "1/4", "¾": "3/4", "…": "..", "²": "^2", "\u200b": "", "\ufeff": ""}),
    **{ord("①") + index: f"{index + 1}번 " for index in range(9)},
}
_COMMANDS = {
    "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "lt": "<", "gt": ">", "to": "→",
    "rightarrow": "→", "infty": "∞", "sum": "Σ", "nabla": "∇", "partial": "∂", "notin": "∉", "Rightarrow": "→", "implies": "→", "varphi": "φ", "log": "log", "ln": "ln", "max": "max",
    "min": "min", "sup": "sup", "inf": "inf", "sqrt": "√",
}  # fmt: skip
_SINO = "영일이삼사오육칠팔구"
_DIGITS = str.maketrans(_SINO + "공", "01234567890")

_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"<=|=<", "≤"),
        (r">=", "≥"),
        (r"!=|=/=", "≠"),
        (r"[-=]+>", "→"),
        (r"==+", "="),
        (r"∉\s*(\w+)", r"는 \1 아님"),
        (r"↑", " 커짐 "),
        (r"↓", " 작아짐 "),
        (r"∴", " 그래서 "),
        (r"\[\s*(-?[\d.]+)\s*,\s*(-?[\d.]+)\s*\]", r"\1에서 \2 사이"),
        (r"(?<![\d.])(\d)\s*~\s*(\d)(?![\d.])(?:\s*사이)?", r"\1에서 \2 사이"),
        (r"(?<=[a-zα-ω])_\{?(\d)\}?", r"\1"),
        (r"(?<![\d,.])(\d{1,2}),(\d00)(?![\d,])", r"\1\2"),
        (r"(?<=\d)\.\.", " .."),
        (r"(?<![\w.)])\.(?=\d)", "0."),
        (r"\.\.+\s*(?=[은는](?![가-힣]))", ""),
        (r"알파", "α"),
        (r"[세쎄]타", "θ"),
        (r"(?<![a-z])(?:alpha|theta)(?![a-z])", lambda name: "α" if name[0] == "alpha" else "θ"),
        (
            rf"(?<![가-힣])[{_SINO}공](?:,? [{_SINO}공]){{2,}}",
            lambda said: said[0].translate(_DIGITS),
        ),
        (r"마이너스\s*(?=\d)", "-"),
        (r"(?<![\d.])(\d)(\s*(?:,|이?랑|[와과]|하고)\s*\d\s*번)", r"\1번\2"),
        (r"되(?=요|서|용|여(?![가-힣]))", "돼"),
        (r"됌|됨니(?=다)|됀(?=다)", lambda slip: {"됌": "됨", "됨니": "됩니", "됀": "된"}[slip[0]]),
        (r"돼(?=[는고면니지죠네나겠])", "되"),
        (r"않\s*(?=[되돼됨될됩된])", "안 "),
        (r"(?<=[지진])\s*안(?=[아음고나는습을았죠네])", " 않"),
        (r"같애|가[타태](?=[요여용]|$)", "같아"),
        (r"가[틈튼]", lambda slip: "같음" if slip[0] == "가틈" else "같은"),
        (r"(?<=[가-힣])자[나너](?=[요여용]?(?![가-힣]))", "잖아"),
        (
            r"(?<=[아어해돼라서네나가까데져려워와봐에예러겨쳐춰뀌내커이다임음됨])(?:용|염|욤|욥|여|유|영)(?![가-힣])",
            "요",
        ),
        (r"(?<=[가-힣])[쥬죵졍](?![가-힣])", "죠"),
        (r"잖[음슴어냐니소]|잖습니까", "잖아"),
        (r"리가(?=\s*(?:[ㅋㅎ.,!?~]|요|$))(?<=[을일릴를클될할낼 ]리가)", "리가 없다"),
        (r"니당(?![가-힣])", "니다"),
        (r"(?<=[있없같않])[슴슘]다?(?![가-힣])", "음"),
        (r"(?<=[음임됨함름짐큼])요(?![가-힣])", ""),
        (
            r"(?<![작졸사기])(?<![^을클될할낼릴 ]수)(?<!^수)(?<! 수)업(?=[음어는고다으]|습니)|(?<=[을클될할낼릴] 수)업",
            "없",
        ),
        (r"바[께게](?=\s*[없안못])", "밖에"),
        (r"([가-힣])꺼(?=\s*같|[예에야임])", r"\1 거"),
        (r"(?<=[두세몇러])\s*갠(?=[데가])", " 개인"),
        (r"암거나|아무꺼나", "아무거나"),
        (r"(?<![가-힣])걍", "그냥 "),
        (r"(?<![가-힣])젤(?!리)", "제일 "),
        (r"땜에|땜시", " 때문에"),
        (r"바[껴꼈]", lambda slip: "바뀌어" if slip[0] == "바껴" else "바뀌었"),
        (r"(?<=[가-힣])구(?=요(?![가-힣]))", "고"),
        (r"(?<![가-힣])둘다(?![르른름를])", "둘 다 "),
        (r"안\s*(?:댐|됌|뎀)", "안 됨"),
        (r"안\s*[대데](?=[요여용]?(?![가-힣]))", "안 돼"),
        (r"(?<=[도면])\s*댐", " 됨"),
        (r"(?<=에)\s*(?:대해서?|대하여|대한|관해서?|관한|의해서?)(?=[는도]?\s)", ""),
        (r"에\s*비(?:해서?는?|하면)", "보다"),
        (r"n't\b", " not"),
    ]
]
_FRACTION = re.compile(r"\\[dt]?frac\s*(?:\{([^{}]*)\}|(\w))\s*(?:\{([^{}]*)\}|(\w))")
_SPOKEN_DECIMAL = re.compile(
    rf"(?<![가-힣])(?:([영0])\s*점\s*|([{_SINO}])점)"
    rf"([{_SINO}공\d](?: ?(?!일\s*[때듯것거까]|이[요가고라니면네다랑지죠에])[{_SINO}공\d])*)"
)
_SPOKEN_FRACTION = re.compile(rf"(?<![가-힣])([{_SINO}]|\d+)\s*분의\s*([{_SINO}]|\d+)")


def normalise(text: str) -> str:
    text = unicodedata.normalize("NFC", text).translate(_CHARACTERS)
    if "\\" in text:
        text = _FRACTION.sub(r"\1\2/\3\4", text)
        text = re.sub(r"\\([A-Za-z]+|.)", lambda command: _command(command[1]), text)
    text = text.replace("Σ", "∑").lower()
    if "점" in text:
        text = _SPOKEN_DECIMAL.sub(
            lambda said: f"{said[1] or said[2]}.{said[3]}".translate(_DIGITS).replace(" ", ""), text
        )
    if "분의" in text:
        text = _SPOKEN_FRACTION.sub(lambda said: f"{said[2]}/{said[1]}".translate(_DIGITS), text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text.strip()


def _command(name: str) -> str:
    """The character for a LaTeX command, or a space for one that only typesets."""
    if name in _COMMANDS:
        return _COMMANDS[name]
    try:
        return unicodedata.lookup(f"GREEK SMALL LETTER {name.replace('lambda', 'lamda')}")
    except KeyError:
        return " "
