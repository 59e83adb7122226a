"""Reads what working holds beyond the grammar: primes, integrals, limits, sums and names such as P(A∩B).

Each is swapped for a stand-in letter before formulas are cut out, and comes back as a node with one of these heads:
`applied` (name, order of derivative[, argument]), `derivative` (body[, variable]), `partial` (name, variable),
`gradient` (name[, argument]), `integral` (body, variable[, low,
high]), `between` (body, low, high), `limit` (body, variable, point, side), `sum` (body, variable, low, high) and
`moment` (E, V or σ, body; or ∪, ∩ or |, and two events).
"""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from tutor.notation import Node, NotationError, Num, Op, Sym, readings, substitute
from tutor.notation.parsing.words import GREEK
from tutor.notation.tree import op

COMPUTED = frozenset({"applied", "derivative", "partial", "gradient", "integral", "between", "limit", "sum", "moment"})

_INSIDE = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"
_END = r"\{(?:[^{}]|\{[^{}]*\})+\}|\([^()]+\)|-?(?:\d+(?:\.\d+)?π?|pi|[a-zπ∞])"
_BOUNDS = rf"(?:_(?P<low>{_END})|(?P<lowered>[₀-₉₋ₐ]+)) ?(?:\^(?P<high>{_END})|(?P<raised>[⁰¹²³⁴-⁹⁻ᵃᵇᵉ]+|π))"
_BODY = r"(?P<body>(?:(?![-+×] ?(?:lim|[Σ∑]))[^=≈<>≤≥,가-힣→])+)"
_INTEGRAL = re.compile(rf"∫ ?(?:{_BOUNDS})?(?P<body>[^=∫가-힣]*?)(?:\\,)? ?d(?P<name>[a-zθ])(?![a-z])")
_BETWEEN = re.compile(rf"\[(?P<body>[^\[\]]+)\] ?{_BOUNDS}")
_LIMIT = re.compile(
    r"lim ?_?(?P<open>[({\[])? ?(?P<name>[a-z]) ?(?:→|->|\\to) ?(?P<point>[-+]?(?:[\d.]+|∞|inf|π|[a-z]))"
    rf"(?P<side>[-+](?=[)}}\] ]))?(?(open) ?[)}}\]]){_BODY}"
)
_SUM = re.compile(rf"[Σ∑] ?_[{{(](?P<name>[a-z]) ?= ?(?P<low>\d+)[}})] ?\^(?P<high>{_END}){_BODY}")
_LEIBNIZ = re.compile(r"(?<![a-z])d(?P<of>[a-zA-Z])/d(?P<name>[a-z])(?![a-z])")
_OPERATOR = re.compile(rf"\(?d/d(?P<name>[a-z])\)? ?{_BODY}")
_OPERATOR_ON_BRACKET = re.compile(rf"\(?d/d(?P<name>[a-z])\)? ?(?P<body>\({_INSIDE}\)|\[[^\[\]]+\])(?= ?[-+×*·])")
_PRIMED_BRACKET = re.compile(rf"(?<![a-zA-Z])(?:\((?P<body>{_INSIDE})\)|\{{(?P<braced>[^{{}}]+)\}})(?P<primes>'+)")
_PRIMED = re.compile(rf"(?P<of>[a-zA-Zα-ω])(?P<primes>'+)(?:\((?P<argument>{_INSIDE})\))?")
_DEFINED = re.compile(r"(?<![a-zA-Z\d)])([a-zA-Zα-ω])'*\((?:[a-zθ](?:, ?[a-z])*|-?\d+)\) ?=")
_MOMENT = re.compile(r"(?<![A-Za-z])(?P<kind>E|V|Var|σ)[(\[](?P<of>[^()\[\]|=a-z]*[X-Z][^()\[\]|=a-z]*)[)\]]")
_NAMED = re.compile(
    r"(?<![A-Za-z])(?:(?:Pr?|E|V|Var|Cov|KL|JSD?|TV|H|σ|det|n(?=\([A-Z])|[DW]_?\w?)(?:_\w)?"
    rf"(?:\((?=[^)]*[A-Za-zφ가-힣])(?![nk], ?\d){_INSIDE}\)|\[[^\]]+\])"
    r"|(?!sin|cos|tan|log|ln|exp|sec|csc|cot)(?<![\d\\])[a-z]{3,}(?= ?=)"
    r"|P\(\d\)|[∠△]?[A-Z]{2,}(?![a-z_])|∠[A-Za-z]|[a-zA-Z]\u0304|[a-z]\*(?= ?=)|D/4|[a-z]_[{(]n ?[-+] ?\d[})])"
)
_EVENTS = re.compile(r"(?<![A-Za-z])P\((?P<first>[A-D]) ?(?P<sign>[∪∩|]) ?(?P<second>[A-D])\)")
_DOT_PRODUCT = re.compile(r"(?<![a-z])[a-z] ?· ?[a-z](?![a-z])")
_OF_VECTORS = re.compile(rf"\|[^|=]+\||{_DOT_PRODUCT.pattern}")
_UNREAD = re.compile(rf"(?:∫|lim|[Σ∑]){_BODY}")
_PARTIAL = re.compile(r"∂ ?(?P<of>[a-zA-Z]) ?/ ?∂ ?(?P<name>[a-zα-ω])")
_GRADIENT = re.compile(rf"∇ ?(?P<of>[a-zA-Z])(?:\((?P<argument>{_INSIDE})\))?")
_NO_VARIABLE = re.compile(r"(?<=\d) ?(?:[ck]?m|k?g)(?:/[sh])?|(?<![a-z])(?:sin|cos|log|exp|max)|\\[a-z]+")
_STAND_IN = re.compile(r"Z_\{(9\d\d)\}")
_LONE_LETTER = re.compile(r"(?<![\d)])(?<![\d)] )[a-zA-Z]|x(?! ?[\d(])")


class Symbols:
    """The stand-ins of one piece of working. `functions` are names that are known to be functions."""

    def __init__(self, text: str, functions: frozenset[str]) -> None:
        self.variables = frozenset(_LONE_LETTER.findall(_NO_VARIABLE.sub("", text))) - set("eiCPH")
        """The letters that are no unit and no times sign here."""
        greek = {letter for letter, name in GREEK.items() if name in functions}
        letters = "".join(sorted({*"fgφ", *greek, *(n for n in functions if len(n) == 1), *_function_letters(text)}))
        self._call = re.compile(rf"(?<![a-z]{{2}})(?<!\\)(?P<of>[{letters}])(?P<primes>)\((?P<argument>{_INSIDE})\)")
        self._has_vectors = bool(_DOT_PRODUCT.search(text) and re.search(r"\|[a-z]\|", text)) or "벡터" in text
        self._nodes: dict[str, Node] = {}
        self._typed: list[str] = []

    def hide(self, text: str) -> str:
        """The text with stand-ins."""
        readers: tuple[tuple[re.Pattern[str], Callable[[re.Match[str]], Node]], ...] = (
            (_INTEGRAL, self._integral),
            (_BETWEEN, lambda found: op("between", self.tree(found["body"]), *self._bounds(found))),
            (_LIMIT, self._limit),
            (_SUM, self._sum),
            (_UNREAD, _name),
            (_LEIBNIZ, lambda found: op("applied", Sym(found["of"]), Num(Fraction(1)))),
            (_PARTIAL, lambda found: op("partial", Sym(found["of"]), self.tree(found["name"]))),
            (_GRADIENT, lambda found: op("gradient", Sym(found["of"]), *self._argument(found))),
            (_OPERATOR_ON_BRACKET, self._derivative),
            (_OPERATOR, self._derivative),
            (_PRIMED_BRACKET, self._primed_bracket),
            (_PRIMED, self._applied),
            (self._call, self._applied),
            (_MOMENT, lambda found: op("moment", Sym(found["kind"][0]), self.tree(found["of"]))),
            (_EVENTS, lambda found: op("moment", Sym(found["sign"]), Sym(found["first"]), Sym(found["second"]))),
            (_NAMED, _name),
            *([(_OF_VECTORS, _name)] if self._has_vectors else []),
        )
        for pattern, read in readers:
            text = pattern.sub(partial(self._stand_in, read), text)
        return text

    def has_call(self, text: str) -> bool:
        return bool(self._call.search(text))

    def shown(self, text: str) -> str:
        """The text with what was typed in the place of each stand-in."""
        return _STAND_IN.sub(lambda found: "".join(self._typed[int(found[1]) - 900 :][:1]) or found[0], text)

    def parse(self, text: str) -> Node:
        """The tree of a formula that already has its stand-ins."""
        return substitute(readings(text, self.variables, letter_units=True)[0], self._nodes)

    def tree(self, text: str) -> Node:
        return self.parse(self.hide(text.strip()))

    def _stand_in(self, read: Callable[[re.Match[str]], Node], found: re.Match[str]) -> str:
        try:
            node = read(found)
        except NotationError:
            node = op("unread")
        number = 900 + len(self._nodes)
        self._nodes[f"Z{number}"] = node
        self._typed.append(self.shown(found[0].strip()))
        return f"Z_{{{number}}}" + " " * found[0].endswith(" ")

    def _bounds(self, found: re.Match[str]) -> list[Node]:
        ends = (found["low"] or found["lowered"], found["high"] or found["raised"])
        return [self.tree(unicodedata.normalize("NFKC", end)) for end in ends if end]

    def _integral(self, found: re.Match[str]) -> Node:
        body = self.tree(found["body"].strip() or "1")
        return op("integral", body, self.tree(found["name"]), *self._bounds(found))

    def _limit(self, found: re.Match[str]) -> Node:
        side = Num(Fraction({"+": 1, "-": -1}.get(found["side"], 0)))
        return op("limit", self.tree(found["body"]), Sym(found["name"]), self.tree(found["point"]), side)

    def _sum(self, found: re.Match[str]) -> Node:
        """Terms after the first stand outside the sum unless they hold its index."""
        index, body = self.tree(found["name"]), self.tree(found["body"])
        if not isinstance(index, Sym):  # i
            index, body = Sym("j"), self.tree(re.sub("(?<![a-z])i(?![a-z])", "j", found["body"]))
        ends = self.tree(found["low"]), self.tree(found["high"])
        if isinstance(body, Op) and body.head in ("+", "-") and not found["body"].strip().endswith(")"):
            return op("unread")
        return op("sum", body, index, *ends)

    def _derivative(self, found: re.Match[str]) -> Node:
        return op("derivative", self.tree(found["body"].replace("[", "(").replace("]", ")")), Sym(found["name"]))

    def _primed_bracket(self, found: re.Match[str]) -> Node:
        node = self.tree(found["body"] or found["braced"] or "")
        for _ in found["primes"]:
            node = op("derivative", node)
        return node

    def _applied(self, found: re.Match[str]) -> Node:
        name = Sym(GREEK.get(found["of"], found["of"]))
        return op("applied", name, Num(Fraction(len(found["primes"]))), *self._argument(found))

    def _argument(self, found: re.Match[str]) -> list[Node]:
        return [self.tree(found["argument"])] if found["argument"] else []


def _function_letters(text: str) -> set[str]:
    """The letters written as in h(t) = …, but for the variables of x(2) = … and for E(X) = …."""
    return set(_DEFINED.findall(text)) - set("xyzabcnkeE") | set(re.findall(r"([ab])\(n\) ?=", text))


def _name(found: re.Match[str]) -> Node:
    return Sym(found[0].replace(" ", ""))
