"""How a value ends when it is read aloud in Korean, which decides the particle after it."""

from tutor.notation.printing import SIGNIFICANT, numeral, written
from tutor.notation.tree import Const, Num, Sym
from tutor.notation.values import Value, to_node

_DIGITS = "영일이삼사오육칠팔구"
_LETTERS = dict(zip("abcdefghijklmnopqrstuvwxyz", "이비씨디이프지치이이이엘엠엔오피큐알스티유이유스이트", strict=True))
_NAMES = {"epsilon": "론", "upsilon": "론", "pi": "이", "e": "이", "i": "이", "oo": "대", "true": "참", "false": "짓"}
_UNITS = {"%": "트", "°": "도", "g": "램", "kg": "램", "mg": "램", "nat": "트", "bit": "트", "rad": "안"}
_ENDINGS = {"^": "곱", "factorial": "얼"}


def spoken_ending(value: Value) -> str:
    """The last syllable: 4/3 is "삼분의 사", so 사."""
    node = written(to_node(value), SIGNIFICANT)
    if isinstance(node, Num):
        return number_ending(numeral(node))
    if isinstance(node, Sym | Const):
        return _name(node.name)
    if not node.args:
        return "합"  # 공집합
    if node.head == "unit" and isinstance(unit := node.args[1], Sym):
        return _UNITS.get(unit.name, unit.name[-1] if "가" <= unit.name[-1] <= "힣" else "터")
    return _ENDINGS.get(node.head) or spoken_ending(node.args[0 if node.head in ("/", "log") else -1])


def number_ending(figures: str) -> str:
    """The last syllable of a number written in digits, without separators."""
    zeros = len(figures) - len(figures.rstrip("0"))
    if "." in figures or zeros in (0, len(figures)):
        return _DIGITS[int(figures[-1])]
    return "십백천"[zeros - 1] if zeros < 4 else "만억조경해"[min(zeros // 4, 5) - 1]


def _name(name: str) -> str:
    if name in _NAMES:
        return _NAMES[name]
    if figures := name[len(name.rstrip("0123456789")) :]:
        return number_ending(figures)
    if len(name) > 1 and name.isascii() and name[-1] in "aiuo":
        return "아"  # the other Greek letters end in a vowel
    return _LETTERS.get(name[-1].lower(), name[-1])
