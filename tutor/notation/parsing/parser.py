"""From text to trees."""

import math
import re
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, product

from tutor.notation.errors import NotationError
from tutor.notation.parsing.grammar import build
from tutor.notation.parsing.lexer import MAX_LENGTH, tokenise
from tutor.notation.parsing.numerals import ELLIPSIS, GROUPED
from tutor.notation.parsing.rows import in_rows, transposed
from tutor.notation.parsing.spoken_fractions import with_wider_fraction
from tutor.notation.parsing.tokens import Dialect, Token
from tutor.notation.parsing.word_order import settle
from tutor.notation.parsing.words import normalise
from tutor.notation.tree import Node, Num, Op, free_names, op, rewrite, walk

# How far a spoken function may reach: one factor, a run of factors, a spoken fraction, a whole term.
_REACHES = ("FUNCTION", "LOOSE", "FRACTIONAL", "WIDE")
_MOST_AMBIGUOUS = 2  # further spoken functions take their shortest reach

_STUDENT = Dialect()
# What a letter is, said after the formula: "(단, n은 정수)", ", k∈Z", "(C는 적분상수)".
_PROVISO = re.compile(
    r"[,(\s](?:단[, ] ?)?(?:[a-zA-Z], ?)?[a-zA-Z] ?"
    r"(?:[은는:] ?(?:임의의 ?|모든 ?)?(?:정수|적분 ?상수|상수)|(?:∈|\\in) ?(?:[Zℤ]|\\mathbb\{Z\}))\)?\s*$"
)
_DISTRIBUTED = re.compile(r"^[^=~,]{1,12}(?:[~∼]|\\sim) ?(?=N ?(?:\\left)?\()")  # the "X ~" of X ~ N(0, 1)
_STRETCH = re.compile(r"\s*(-?[0-9.]+) ?[~∼] ?(-?[0-9.]+)\s*")
_POINT = re.compile(r"\s*[A-MO-Z]'? ?(\([^,]+,.+\))\s*")
# A closing ! after another factorial, after n or (n - r), or after brackets that hold the whole text.
_SURELY_FACTORIAL = re.compile(
    r"!.*[^!\s]|(?:(?<![a-z])[nmkr]|(?<![a-z)])\([-+ 0-9nmkr]+\)|^\s*\([^(),]+\))!\s*$", re.DOTALL
)


def parse(text: str, names: Container[str] | None = None) -> Node:
    """The plainest reading of a student's text or, given the `names` in scope, of an author's."""
    return parse_in(_STUDENT if names is None else Dialect(names, author=True), text)


def parse_in(dialect: Dialect, text: str) -> Node:
    return next(_trees(text, dialect))


def readings(text: str, variables: Container[str] = (), letter_units: bool = False) -> list[Node]:
    """Every reading of a student's text, the plainest first: "루트 파이분의 2" is 2/√π or √(2/π).

    A closing ! or … may be mere punctuation, so "5!" is 120 or 5. `variables` are never split into letters or taken
    for units. With `letter_units`, 5m is five metres.
    """
    if len(text) > MAX_LENGTH:
        return literal_readings(text, variables, letter_units)
    bare = (ELLIPSIS.sub(r"\1.\2", text) if "." in text else text).rstrip("!！ \n")
    unpunctuated: list[Node] = []
    if bare != text.rstrip():
        exclaims = text.rstrip()[-1] in "!！"
        with suppress(NotationError):
            if not (exclaims and _SURELY_FACTORIAL.search(normalise(text))):
                trees = literal_readings(bare, variables, letter_units)
                unpunctuated = [tree for tree in trees if not (exclaims and _is_a_sum_to_do(tree))]
    return _and_also(lambda: literal_readings(text, variables, letter_units), unpunctuated)


def _and_also(read: Callable[[], Iterable[Node]], others: list[Node]) -> list[Node]:
    """The plain readings and then the others. It fails only if there are neither."""
    try:
        trees = [*read(), *others]
    except NotationError:
        if not others:
            raise
        trees = others
    return trees if len(trees) == 1 else list(dict.fromkeys(trees))


def _is_a_sum_to_do(tree: Node) -> bool:
    """Nobody exclaims 210/3 or 2×3, as they may 4/3."""
    for node in walk(tree):
        match node:
            case Op("/", (Num(top), Num(bottom))) if math.gcd(int(top), int(bottom)) == 1 != bottom:
                continue
            case Op("+" | "-" | "*" | "/", (left, Num())) if not free_names(left):
                return True
    return False


def literal_readings(text: str, variables: Container[str] = (), letter_units: bool = False) -> list[Node]:
    """The `readings` in which every sign is mathematics."""
    dialect = Dialect(variables, letter_units=letter_units)
    if len(text) > MAX_LENGTH or text.isdigit():
        return list(_trees(text, dialect))
    text = normalise(text)
    if proviso := _PROVISO.search(text):
        text = text[: proviso.start()].rstrip(", ")
    if "N" in text:
        text = _DISTRIBUTED.sub(lambda found: " " * len(found[0]), text)
    if stretch := _STRETCH.fullmatch(text):
        return [op("[]", *map(parse, stretch.groups()))]
    others: list[Node] = []
    rows = in_rows(text)
    if (respelt := rows[0] if rows else _respelt(text, variables)) != text:
        with suppress(NotationError):
            others += _trees(respelt, dialect)
    if others and rows and rows[1]:
        return others
    if "," in text and GROUPED.search(text):
        with suppress(NotationError):
            others += _trees(text, replace(dialect, grouping=False))
    return _and_also(lambda: _trees(text, dialect), others)


def _respelt(text: str, variables: Container[str]) -> str:
    """P(5, 2) may be a point. Where a and h are variables, asin may be a times sin, and sinh the sine of h."""
    if point := _POINT.fullmatch(text):
        return point[1]
    if "a" in variables:
        text = re.sub("a(?=sin|cos|tan|sec|csc|cot)", "a ", text)
    return re.sub("(?<=sin|cos|tan)h", " h", text) if "h" in variables else text


def _trees(text: str, dialect: Dialect) -> Iterator[Node]:
    tokens = settle(tokenise(text, dialect), text)
    spoken = [token for token in tokens if token.type == "SPOKEN_FUNCTION"]
    for token in spoken:
        token.type = _REACHES[0]
    yield _tree(tokens, text, dialect)
    wider = with_wider_fraction(tokens) if "분" in text else ()
    for others in chain(wider, _with_other_reaches(tokens, spoken[:_MOST_AMBIGUOUS]) if spoken else ()):
        try:
            yield _tree(others, text, dialect)
        except NotationError:
            continue


def _with_other_reaches(tokens: list[Token], functions: list[Token]) -> Iterator[list[Token]]:
    for reaches in list(product(_REACHES, repeat=len(functions)))[1:]:
        for token, reach in zip(functions, reaches, strict=True):
            token.type = reach
        yield tokens


def _tree(tokens: list[Token], text: str, dialect: Dialect) -> Node:
    if len(tokens) == 1 and not isinstance(tokens[0].value, str):
        return tokens[0].value
    tree = build(tokens, len(text))
    if isinstance(tree, Op) and (marks := tree.names & ({"T"} if dialect.author else {"T", "t"})):
        marks = frozenset(mark for mark in marks if mark not in dialect.names)
        tree = rewrite(tree, lambda node: transposed(node, marks))
    return rewrite(tree, unlisted) if "[" in text and not dialect.author else tree


def unlisted(node: Node) -> Node:
    """The item of a list of one: a student's 2[x + 1] holds no list."""
    return node.args[0] if isinstance(node, Op) and node.head == "list" and len(node.args) == 1 else node
