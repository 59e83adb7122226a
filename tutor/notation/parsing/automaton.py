"""Runs the LALR tables that Lark makes of a grammar. Lark's own loop takes three times as long over each token."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from lark import Lark
from lark.grammar import Rule

from tutor.notation.parsing.tokens import Token

END = "$END"

_Reduction = tuple[str, int, Callable[[list[Any]], Any] | None]
"""A rule's name, its length, and what makes its value of its parts' values; None if it only passes one value up."""


@dataclass
class Unexpected(Exception):
    token: Token


class _Spreading:
    """The builder as Lark calls it, with the parts of a rule in one list."""

    def __init__(self, builder: object) -> None:
        self._builder = builder

    def __getattr__(self, rule: str) -> Callable[[list[Any]], Any]:
        method = getattr(self._builder, rule)
        return lambda parts: method(*parts)


class Automaton:
    """`builder` has a method for each of the grammar's rules, which takes the rule's parts. No rule may be empty."""

    def __init__(self, grammar: str, builder: object) -> None:
        lark = Lark(grammar, parser="lalr", lexer="basic", transformer=_Spreading(builder))
        tables: Any = lark.parse_interactive().parser_state.parse_conf

        def reduction(rule: Rule) -> _Reduction:
            passes_up = len(rule.expansion) == 1 and rule.options.expand1 and not rule.alias
            return str(rule.origin.name), len(rule.expansion), None if passes_up else tables.callbacks[rule]

        reductions = {rule: reduction(rule) for rule in lark.rules}
        self._start, self._end = tables.start_state, tables.end_state
        self._moves: dict[int, dict[str, Any]] = {
            state: {str(symbol): reductions.get(move, move) for symbol, (_, move) in row.items()}
            for state, row in tables.states.items()
        }
        """For each state and symbol, the next state or a reduction."""

    def run(self, tokens: Iterable[Token]) -> Any:
        """The value of these tokens, the last of which is `END`."""
        moves, states = self._moves, [self._start]
        values: list[Any] = []
        for token in tokens:
            while type(move := moves[states[-1]].get(token.type)) is tuple:
                name, length, make = move
                if make:
                    values[-length:] = [make(values[-length:])]
                    del states[-length:]
                    states.append(moves[states[-1]][name])
                else:
                    states[-1] = moves[states[-2]][name]
            if move is None:
                if token.type == END and states[-1] == self._end:
                    break
                raise Unexpected(token)
            states.append(move)
            values.append(token)
        return values[0]
