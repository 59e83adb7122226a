"""Runs the LALR table that lark builds on our own tokens.

A lone number climbs a dozen rules that only pass it up. Skipping their callbacks makes this loop three times as fast
as lark's general one.
"""

from collections.abc import Callable, Sequence
from typing import Any

from lark import Lark, Transformer
from lark.lexer import Lexer

from tutor.notation.parsing.tokens import Token

# A state to shift into, or a rule to reduce by: its length, its name and its callback, if it needs one.
_Action = int | tuple[int, str, Callable[[list[Any]], Any] | None]


class UnexpectedToken(Exception):
    def __init__(self, token: Token) -> None:
        self.token = token


class _NoLexer(Lexer):
    def __init__(self, _: object) -> None: ...

    def lex(self, *_: Any) -> Any: ...


class Parser:
    def __init__(self, grammar: str, builder: Transformer[Any, Any]) -> None:
        lark = Lark(grammar, parser="lalr", lexer=_NoLexer, transformer=builder)
        tables: Any = lark.parse_interactive("").parser_state.parse_conf

        def action(target: Any) -> _Action:
            if isinstance(target, int):
                return target
            passes_up = target.options.expand1 and len(target.expansion) == 1 and not target.alias
            return len(target.expansion), str(target.origin.name), None if passes_up else tables.callbacks[target]

        self._start, self._end = tables.start_state, tables.end_state
        self._table: dict[int, dict[str, Any]] = {
            state: {str(symbol): action(target) for symbol, (_, target) in row.items()}
            for state, row in tables.states.items()
        }

    def parse(self, tokens: Sequence[Token], end: int) -> Any:
        table, state = self._table, self._start
        states: list[int] = []  # those below the current one
        values: list[Any] = []
        for token in (*tokens, Token("$END", "", end)):
            kind = token.type
            while type(action := table[state].get(kind)) is tuple:
                size, name, callback = action
                if callback:
                    values[-size:] = (callback(values[-size:]),)
                    if size > 1:
                        del states[1 - size :]
                state = table[states[-1]][name]
            if state == self._end and kind == "$END":
                break
            if action is None:
                raise UnexpectedToken(token)
            states.append(state)
            values.append(token)
            state = action
        return values[0]
