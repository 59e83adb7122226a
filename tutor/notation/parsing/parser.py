"""From text to trees."""

from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import product

from tutor.notation.errors import NotationError
from tutor.notation.parsing.grammar import build
from tutor.notation.parsing.lexer import tokenise
from tutor.notation.parsing.numerals import GROUPED
from tutor.notation.parsing.tokens import Dialect, Token
from tutor.notation.parsing.word_order import settle
from tutor.notation.tree import Node, Op, rewrite

# How far a spoken function may reach: one factor, a run of factors, a spoken fraction, a whole term.
_REACHES = ("FUNCTION", "LOOSE", "FRACTIONAL", "WIDE")
_MOST_AMBIGUOUS = 2  # further spoken functions take their shortest reach

_STUDENT = Dialect()


def parse(text: str, names: Container[str] | None = None) -> Node:
    """The plainest reading of a student's text or, given the `names` in scope, of an author's."""
    return next(_trees(text, _STUDENT if names is None else Dialect(names, author=True)))


def readings(text: str, variables: Container[str] = (), letter_units: bool = False) -> list[Node]:
    """Every reading of a student's text, the plainest first: "루트 파이분의 2" is 2/√π or √(2/π).

    `variables` are never split into letters or taken for units. With `letter_units`, 5m is five metres.
    """
    dialect = Dialect(variables, letter_units=letter_units)
    trees = list(_trees(text, dialect))
    if "," in text and GROUPED.search(text):
        trees += _trees(text, replace(dialect, grouping=False))
    return trees if len(trees) == 1 else list(dict.fromkeys(trees))


def _trees(text: str, dialect: Dialect) -> Iterator[Node]:
    tokens = settle(tokenise(text, dialect))
    spoken = [token for token in tokens if token.type == "SPOKEN_FUNCTION"]
    for token in spoken:
        token.type = _REACHES[0]
    yield _tree(tokens, text, dialect)
    ambiguous = spoken[:_MOST_AMBIGUOUS]
    for reaches in list(product(_REACHES, repeat=len(ambiguous)))[1:]:
        for token, reach in zip(ambiguous, reaches, strict=True):
            token.type = reach
        try:
            yield _tree(tokens, text, dialect)
        except NotationError:
            continue


def _tree(tokens: list[Token], text: str, dialect: Dialect) -> Node:
    if len(tokens) == 1 and not isinstance(tokens[0].value, str):
        return tokens[0].value
    tree = build(tokens, len(text))
    return rewrite(tree, _square_brackets_group) if "[" in text and not dialect.author else tree


def _square_brackets_group(node: Node) -> Node:
    """A student's 2[x + 1] holds no list."""
    return node.args[0] if isinstance(node, Op) and node.head == "list" and len(node.args) == 1 else node
