"""What each sign, name, LaTeX command and spoken word means to the grammar: a token's kind and value."""

import re
import unicodedata

from tutor.notation.tree import INFINITY, ONE, PI, TWO, Const, Node, Sym, op

Meaning = tuple[str, str | Node]


def _spelt(kind: str, spellings: dict[str, str]) -> dict[str, Meaning]:
    return {word: (kind, value) for value, words in spellings.items() for word in words.split()}


def _atoms(node: Node, spellings: str) -> dict[str, Meaning]:
    return dict.fromkeys(spellings.split(), ("ATOM", node))


GREEK = dict(
    zip(
        "αβγδεζηθικλμνξρστυφχψωΓΔΘΛΦΨΩ",
        "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi rho sigma tau upsilon phi chi psi "
        "omega Gamma Delta Theta Lambda Phi Psi Omega".split(),
        strict=True,
    )
)
CIRCULAR = ("sin", "cos", "tan", "csc", "sec", "cot")
TRIGONOMETRIC = (*CIRCULAR, *(f"{name}h" for name in CIRCULAR))
REALS = op("()", op("neg", INFINITY), INFINITY)

# Lower-case spelling -> head. These need no brackets: `sin 2x`.
FUNCTIONS = (
    {name: name for name in (*TRIGONOMETRIC, "sqrt", "cbrt", "abs", "exp", "log")}
    | {prefix + name: f"a{name}" for name in TRIGONOMETRIC for prefix in ("a", "arc")}
    | {"ln": "log", "lg": "log10", "cosec": "csc", "cosech": "csch", "root": "sqrt"}
)
# These are functions only before a bracket. The capitalised ones are SymPy's.
CALLS = {
    name: name
    for name in ("min", "max", "floor", "ceil", "round", "sign", "factorial", "binomial", "gcd", "lcm", "mod", "erf")
} | {
    **{"log2": "log2", "log10": "log10", "ceiling": "ceil", "sgn": "sign", "fabs": "abs", "fact": "factorial"},
    **{"conj": "conj", "conjugate": "conj", "re": "re", "Re": "re", "im": "im", "Im": "im"},
    **{"comb": "binomial", "pow": "^", "power": "^", "minimum": "min", "maximum": "max", "Min": "min", "Max": "max"},
    **{"Eq": "=", "Ne": "!=", "Lt": "<", "Le": "<=", "Gt": ">", "Ge": ">=", "And": "and", "Or": "or", "Not": "not"},
    **{"Interval": "[]", "Interval.open": "()", "Interval.Lopen": "(]", "Interval.Ropen": "[)", "Mod": "mod"},
    **{"Union": "union", "Intersection": "intersection", "Complement": "without", "FiniteSet": "set"},
    **{"Tuple": "tuple", "Rational": "/", "Fraction": "/", "Matrix": "", "Integer": "", "array": ""},
}

NAMES: dict[str, Meaning] = {
    **{name: ("ATOM", Sym(name)) for name in GREEK.values() if name != "xi"},
    **_atoms(PI, "pi Pi PI"),
    **_atoms(INFINITY, "oo inf infty infinity Infinity"),
    **_atoms(Const("e"), "e"),
    **_atoms(Const("i"), "i"),
    **_atoms(Const("true"), "true True"),
    **_atoms(Const("false"), "false False"),
    **_atoms(op("set"), "EmptySet"),
    **_atoms(REALS, "Reals"),
    **{"and": ("_AND", ""), "or": ("_OR", ""), "not": ("_NOT", ""), "in": ("RELATION", "in")},
}

SIGNS: dict[str, Meaning] = {
    **_spelt("SIGN", {"+": "+", "-": "-", "±": r"± +- +/- \pm"}),
    **_spelt("TIMES", {"*": r"* × · \times \cdot \ast", "/": r"/ ÷ \div", "mod": r"\bmod \mod"}),
    **_spelt("_POWER", {"": "^ **"}),
    **_spelt("RELATION", {"=": r"= == := ≈ ≒ ≃ \approx \simeq \fallingdotseq", "!=": r"!= ≠ =/= <> \ne \neq"}),
    **_spelt("RELATION", {"<": r"< \lt", "<=": r"<= =< ≤ ≦ ⩽ \le \leq \leqslant \leqq", "in": r"∈ \in"}),
    **_spelt("RELATION", {">": r"> \gt", ">=": r">= ≥ ≧ ⩾ \ge \geq \geqslant \geqq", "not in": r"∉ \notin"}),
    **_spelt("COMBINE", {"union": r"∪ \cup", "intersection": r"∩ \cap", "without": r"∖ \setminus \backslash"}),
    **_spelt("_AND", {"": r"& && ∧ \land \wedge"}),
    **_spelt("_OR", {"": r"∨ \lor \vee"}),
    **_spelt("_NOT", {"": r"¬ \neg \lnot"}),
    **_spelt("_COMMA", {"": ", ;"}),
    **_spelt("_BANG", {"": "!"}),
    **_spelt("_SUBSCRIPT", {"": "_"}),
    **_spelt("PAIR", {"/": r"\frac \dfrac \tfrac \cfrac", "binomial": r"\binom \dbinom \tbinom"}),
    **_spelt("_OVER", {"": r"\over"}),
    **_spelt("FUNCTION", {"sqrt": r"√ \sqrt", "cbrt": "∛"}),
    **_spelt("OPEN", {"(": r"( ⟨ \langle", "[": r"[ \lbrack", "{": "{", "set": r"\{ \lbrace"}),
    **_spelt("CLOSE", {")": r") ⟩ \rangle", "]": r"] \rbrack", "}": r"} \} \rbrace"}),
    **_spelt("OPEN", {"|": r"\lvert", "floor": r"⌊ \lfloor", "ceil": r"⌈ \lceil"}),
    **_spelt("CLOSE", {"|": r"\rvert", "floor": r"⌋ \rfloor", "ceil": r"⌉ \rceil"}),
    **_spelt("BAR", {"|": r"| \vert \mid \|"}),
    **_spelt("UNIT", {"%": r"\%", "°": r"^\circ ^{\circ} \degree °C", "달러": r"\$"}),
    **{sign: ("ATOM", Sym(name)) for letter, name in GREEK.items() for sign in (letter, f"\\{name}")},
    **{f"\\var{name}": ("ATOM", Sym(name)) for name in ("phi", "theta", "epsilon")},
    **_atoms(PI, r"π \pi"),
    **_atoms(INFINITY, r"∞ \infty"),
    **_atoms(op("set"), r"∅ \emptyset \varnothing"),
    **_atoms(REALS, r"ℝ \mathbb{R} \R"),
}

# Commands that only dress their argument.
WRAPPERS = re.compile(r"\\(?:text(?:rm|bf|it|normal)?|math(?:rm|bf|it|sf)|mbox|operatorname|boldsymbol|underline)\s*\{")
BOXES = re.compile(r"\\(?:boxed|fbox)\s*(?=\{)")
SPACING = r"[\s$]+|\\(?:left|right|[bB]igg?[lr]?|displaystyle|textstyle|q?quad)(?![a-zA-Z])\.?|\\[ ,;:!()\[\]]"

_LETTERS = "a에이 b비 c씨 d디 f에프 h에이치 k케이 l엘 m엠 n엔 p피 q큐 r알 s에스 t티 v브이 w더블유 x엑스 y와이 z제트"
_SPOKEN_GREEK = "alpha알파 beta베타 gamma감마 delta델타 theta세타 theta쎄타 lambda람다 mu뮤 sigma시그마 omega오메가"

SPOKEN: dict[str, Meaning] = {
    **{word: ("ATOM", Sym(name)) for name, word in re.findall(r"([a-z]+)(\S+)", f"{_LETTERS} {_SPOKEN_GREEK}")},
    **_atoms(PI, "파이"),
    **_atoms(Const("e"), "자연상수"),
    **_atoms(INFINITY, "무한대 무한"),
    **_atoms(op("/", ONE, TWO), "절반 반"),
    **_atoms(op("set"), "공집합"),
    **_spelt("SIGN", {"+": "더하기 플러스 양의", "-": "빼기 마이너스 마이나스 음의 영하"}),
    **_spelt("SIGN", {"±": "플마 플러스마이너스 쁠마 뿔마 플러스마이나스"}),
    **_spelt("TIMES", {"*": "곱하기", "/": "나누기"}),
    **_spelt("_UNDER", {"": "분의 분에"}),
    **_spelt("SPOKEN_FUNCTION", {"sqrt": "루트 제곱근", "cbrt": "세제곱근", "abs": "절댓값 절대값 절대치"}),
    **_spelt("SPOKEN_FUNCTION", {"log": "로그 자연로그 엘엔", "log10": "상용로그"}),
    **_spelt("SPOKEN_FUNCTION", {"sin": "사인 싸인", "cos": "코사인 코싸인", "tan": "탄젠트"}),
    **_spelt("MARK", {"of": "의", "^2": "제곱 승", "^3": "세제곱", "^4": "네제곱"}),
    **_spelt("_BANG", {"": "팩토리얼"}),
    **_spelt("RELATION", {"=": "은 는 가 이콜 이퀄"}),
    **_spelt("WITH", {"": "과 와"}),
    **_spelt("_COMMA", {"": "랑 이랑 콤마"}),
    **_spelt("_OR", {"": "또는 혹은 이거나 거나"}),
    **_spelt("_AND", {"": "그리고 이고 이며"}),
    **_spelt("BOUND", {">=": "이상", "<=": "이하", ">": "초과", "<": "미만"}),
}

# "2보다 크거나 같다", "2를 넘지 않는다": the bound's direction, then whether it is inclusive or denied.
COMPARATIVE = re.compile(
    r"(?:보다는?\s*(?:더\s*)?(?P<either>같거나\s*)?(?:(?P<less>작|적|낮)|[크커큰클큼큽많높])"
    r"|(?:[을를이가]\s*)?(?P<never>안\s*)?(?:넘어[가갈서설]|넘))"
    r"(?P<equal>거나\s*같)?(?P<denied>지는?\s*(?:않|못하?))?"
    r"(?:는다|습니다|니다|아요|어요|으면|다|고|은|을|는|음|요|아|어|면)?"
)


def comparative_relation(phrase: re.Match[str]) -> str:
    less, inclusive = bool(phrase["less"]), bool(phrase["equal"] or phrase["either"])
    if phrase["denied"] or phrase["never"]:
        less, inclusive = not less, not inclusive
    return ("<" if less else ">") + "=" * inclusive


SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿˣ"
SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉"
VULGAR = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"

_LOOKALIKES = {
    "-": "−–—‐‑‒﹣ㅡ",
    "·": "⋅∙•ㆍ∗",
    "×": "✕✖⨯",
    "/": "∕⁄",
    "|": "∣│ㅣ‖",
    ",": "、",
    "'": "′’",
    "₩": "￦",
    "φ": "ϕ",
    "θ": "ϑ",
    "ε": "ϵ",
    "μ": "µ",
    " ": "\u00a0\u2009\u202f\u3000\u200b\u200c\u200d\ufeff",
}
_ONE_FOR_ONE = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | {code: ord(unicodedata.normalize("NFKC", chr(code))) for code in range(0x1D400, 0x1D800)}
    | {ord(variant): ord(char) for char, variants in _LOOKALIKES.items() for variant in variants}
)


def normalise(text: str) -> str:
    """Composed Hangul, and one spelling for look-alike signs. NFKC would turn x² into x2."""
    return text if text.isascii() else unicodedata.normalize("NFC", text).translate(_ONE_FOR_ONE)
