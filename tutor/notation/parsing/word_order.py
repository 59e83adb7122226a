"""Rewrites the short token patterns whose word order the grammar does not share: 1과 1/3, ₩500, x의 절댓값."""

from tutor.notation.parsing.tokens import Token
from tutor.notation.tree import Node, Num, Op, Sym, op

_OPERAND_STARTS = frozenset({"ATOM", "OPEN", "CALL", "FUNCTION", "SPOKEN_FUNCTION", "PAIR", "_ROOT"})
_CURRENCIES = ("원", "달러", "유로", "엔", "파운드")
_END = Token("", "", 0)


def settle(tokens: list[Token], text: str) -> list[Token]:
    settled: list[Token] = []
    index = 0
    while index < len(tokens):
        token, before = tokens[index], settled[-1] if settled else _END
        index += 1
        after = tokens[index] if index < len(tokens) else _END
        if token.type == "ATOM":
            may_be_mixed = after.type in ("ATOM", "WITH", "PAIR") and not isinstance(after.value, Sym)
            is_free = may_be_mixed and before.value != "/" and before.type != "_POWER"
            if is_free and (mixed := _mixed_number(token, tokens[index : index + 8])):
                token = Token("ATOM", mixed[0], token.start)
                index += mixed[1]
        elif token.type == "TIMES" and (divisor := _fraction_divided_by(tokens[index - 1 : index + 4], text)):
            settled.append(token)
            token, index = Token("ATOM", divisor, after.start), index + 3
        elif token.type == "WITH":
            token.type = "_COMMA"
        elif token.type == "SIGN":
            if token.value == "-" and (before.type in ("FUNCTION", "SPOKEN_FUNCTION") or before.value == "of"):
                token.type, token.value = "FUNCTION", "neg"
        elif token.type == "SPOKEN_FUNCTION":
            follows = before.type in ("ATOM", "CLOSE") and not isinstance(before.value, Num)
            leads = after.type in _OPERAND_STARTS or (after.type == "SIGN" and not follows)
            if not leads or before.value == "of" or (follows and token.value == "abs" and _is_whole(after)):
                token.type = "MARK"
        elif token.type == "UNIT" and token.value in _CURRENCIES and before.type != "ATOM" and after.type == "ATOM":
            settled.append(after)
            index += 1
        elif token.type in ("_AND", "_OR") and before.type == "_COMMA":
            settled.pop()
        settled.append(token)
    return settled


def _fraction_divided_by(tokens: list[Token], text: str) -> Node | None:
    """The 1/3 of 4 ÷ 1/3: beside a division sign, a slash makes a fraction."""
    if len(tokens) < 4 or not text.startswith(("÷", "나누기", "\\div"), tokens[0].start):
        return None
    _, top, slash, bottom, *rest = tokens
    is_fraction = text.startswith("/", slash.start) and not any(token.type == "_POWER" for token in rest)
    if is_fraction and isinstance(top.value, Num) and isinstance(bottom.value, Num):
        return op("/", top.value, bottom.value)
    return None


def _is_whole(token: Token) -> bool:
    return isinstance(token.value, Num) and token.value.places is None


def _mixed_number(whole: Token, rest: list[Token]) -> tuple[Node, int] | None:
    """3 2/5, 3과 5분의 2, 3\\frac{2}{5} or 3⅖, and how many tokens of `rest` it takes."""
    if not isinstance(whole.value, Num) or not _is_whole(whole):
        return None
    joined = rest[0].type == "WITH"
    rest = rest[joined:]
    shape = "".join("n" if _is_whole(t) else "u" if t.type == "_UNDER" else str(t.value or "?")[0] for t in rest)
    numbers = [token.value for token in rest if isinstance(token.value, Num)]
    if rest and isinstance(vulgar := rest[0].value, Op) and vulgar.head == "/":
        return op("+", whole.value, vulgar), joined + 1
    for pattern in ("n/n", "nun", "/{n}{n}", "/nn"):
        if shape.startswith(pattern):
            top, bottom = numbers[1::-1] if pattern == "nun" else numbers[:2]
            if top.value < bottom.value:
                return op("+", whole.value, op("/", top, bottom)), joined + len(pattern)
    return None
