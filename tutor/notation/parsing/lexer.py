"""Cuts text into tokens. Whatever depends on spelling, spacing or neighbours is settled here, before the grammar."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from tutor.notation.errors import NotationError
from tutor.notation.operators import COUNTING
from tutor.notation.parsing import words
from tutor.notation.parsing.numerals import read_numeral
from tutor.notation.parsing.tokens import (
    CALLED,
    COUNTED,
    COUNTING_LETTER,
    EMBEDDED,
    GROUPED_NUMERAL,
    HANGUL,
    IDENTIFIER,
    INDEX,
    LETTERS,
    LONG_UNIT,
    MATRIX,
    NEXT,
    NEXT_LINE,
    SCALES,
    SET_BUILDER,
    TWO_ARGUMENTS,
    WORD,
    Dialect,
    Token,
    spoken_kinds,
)
from tutor.notation.tree import Node, Num, Sym, op
from tutor.notation.units import UNITS

MAX_LENGTH = 2000
MAX_NESTING = 40
LONGEST_PRODUCT = 4  # more letters than this in a row are a word


_BASE = re.compile(r"[0-9]{1,3}(?= [0-9])")  # the space in log_2 128 groups no digits
_OPERAND_ENDS = frozenset({"ATOM", "CLOSE", "_BANG", "UNIT", "UNKNOWN"})
_OTHER_MEANINGS = frozenset({*"fgCPHNU", *UNITS})  # letters that may be more than a variable
_CLOSING_PARTICLE = re.compile(r"\S이[ 0-9+-]")


def tokenise(text: str, dialect: Dialect) -> list[Token]:
    if len(text) > MAX_LENGTH:
        raise NotationError(f"식이 너무 길어요. {MAX_LENGTH}자 안으로 적어 주세요.", MAX_LENGTH, "limit")
    return _Lexer(words.normalise(text), dialect).run()


@lru_cache(1024)
def _whole_number(digits: str) -> Num:
    return Num(Fraction(int(digits)))


class _Lexer:
    """Each reader takes the match that chose it, emits tokens, and returns where to go on."""

    def __init__(self, text: str, dialect: Dialect) -> None:
        self.text, self.dialect = text, dialect
        self.tokens: list[Token] = []
        self.open: list[str] = []  # the brackets that are not yet closed
        self.arguments: list[int] = []  # the depth of each argument that a \frac still awaits
        self.start = 0

    def run(self) -> list[Token]:
        text, may_count = self.text, COUNTING_LETTER.search(self.text)
        while (start := self.start) < len(text):
            if may_count and (end := self._counting()):
                self.start = end
            elif found := NEXT.match(text, start):
                self.start = _READERS[found.lastgroup](self, found)
            else:
                self.start = self._unknown(text[start])
        return self.tokens

    def _plain(self, found: re.Match[str]) -> int:
        kind, value = words.SIGNS[found[0]]
        self.tokens.append(Token(kind, value, self.start))
        return found.end()

    def _bracket(self, found: re.Match[str]) -> int:
        self._emit(*words.SIGNS[found[0]])
        return found.end()

    def _space(self, found: re.Match[str]) -> int:
        if "\n" in found[0] and self._ends_line(found.end()):
            self._emit("_COMMA")
        return found.end()

    def _unknown(self, what: str) -> int:
        if not self.dialect.lenient:
            shown = what if what.isprintable() else "?"
            raise NotationError(f"‘{shown}’ 부분을 수식으로 읽지 못했어요.", self.start)
        self._emit("UNKNOWN")
        return self.start + len(what)

    def _last(self) -> str:
        return self.tokens[-1].type if self.tokens else ""

    def _after_number(self) -> bool:
        return self._last() == "CLOSE" or (self._last() == "ATOM" and not isinstance(self.tokens[-1].value, Sym))

    def _wants_argument(self) -> bool:
        return bool(self.arguments) and self.arguments[-1] == len(self.open)

    def _emit(self, kind: str, value: str | Node = "") -> None:
        if self.arguments and kind in ("ATOM", "OPEN") and self._wants_argument():
            self.arguments.pop()
        if kind == "PAIR":
            self.arguments += [len(self.open)] * 2
        elif kind == "OPEN":
            self.open.append(str(value))
            if len(self.open) > MAX_NESTING:
                raise NotationError("괄호가 너무 깊어요. 조금 정리해서 적어 주세요.", self.start, "limit")
        elif kind == "CLOSE" and self.open and self.open.pop() == "wrapper":
            return
        self.tokens.append(Token(kind, value, self.start))

    def _emit_inside(self, text: str) -> None:
        """Raised or lowered text, in brackets."""
        self._emit("OPEN", "(")
        for token in tokenise(unicodedata.normalize("NFKC", text), Dialect(lenient=self.dialect.lenient)):
            self._emit(token.type, token.value)
        self._emit("CLOSE", ")")

    def _ends_line(self, end: int) -> bool:
        """A student's lines are separate items, never factors or terms of one."""
        is_complete = self._last() in _OPERAND_ENDS and not (self.open or self.arguments or self.dialect.author)
        return is_complete and bool(NEXT_LINE.match(self.text, end))

    def _counting(self) -> int | None:
        """Typed on the line, 2C1 may as well be twice a variable. It is if C or C1 is a name here."""
        if not (found := COUNTED.match(self.text, self.start)) or self._wants_argument():
            return None
        if TWO_ARGUMENTS.match(self.text, found.end()):
            return None  # nCr(7, 3)
        letter, n, r = found["letter"], found["lowered"] or found["n"], found["r"].lstrip("_")
        if not found["lowered"]:
            indexed = letter + unicodedata.normalize("NFKC", r).strip("{}")
            is_name = letter in self.dialect.names or indexed in self.dialect.names
            among_letters = self.dialect.author and re.search("[abd-oq-z]", self.text)
            if is_name or among_letters or self._last() in ("_POWER", "_SUBSCRIPT"):
                return None
        self._emit("PAIR", COUNTING.get(letter.upper(), "^"))
        self._emit_inside(n.lstrip("_"))
        self._emit_inside(r)
        return found.end()

    def _whole(self, found: re.Match[str]) -> int:
        end = self.start + 1 if self.arguments and self._wants_argument() else found.end()
        self._emit("ATOM", _whole_number(self.text[self.start : end]))
        return end

    def _digits(self, found: re.Match[str]) -> int:
        if self._wants_argument() and found[0].isdigit():
            return self._whole(found)
        if self._last() == "_SUBSCRIPT" and (base := _BASE.match(self.text, self.start)):
            return self._whole(base)
        numeral = read_numeral(self.text, self.start, self._may_group())
        assert numeral
        self._emit("ATOM", numeral[0])
        return numeral[1]

    def _may_group(self) -> bool:
        """Between brackets a comma parts items, unless the digits can't be an item: (1,200) but (32,000원)."""
        grouped = GROUPED_NUMERAL.match(self.text, self.start)
        if not grouped:
            return False
        if re.search(r"[^0-9.]0|[{\\]", grouped[0]) or self.text.startswith("원", grouped.end()):
            return True
        in_group = self.open == ["{"] and self.tokens[0].value == "{"
        return self.dialect.grouping and not in_group and all(b in ("{", "wrapper") for b in self.open)

    def _letter(self, found: re.Match[str]) -> int:
        """One that stands alone."""
        letter, end = found[0], found.end()
        if self.dialect.author or letter in _OTHER_MEANINGS or (letter in "xX" and self._is_cross(end)):
            return self._latin(found)
        self._emit(*LETTERS[letter])
        return end

    def _latin(self, found: re.Match[str]) -> int:
        letter = found[0]
        if letter in "CPHN" and letter not in self.dialect.names and TWO_ARGUMENTS.match(self.text, found.end()):
            self._emit("CALL", COUNTING.get(letter, letter))
            return found.end()
        if not self.dialect.author and found.lastgroup == "letter" and not self._after_number():
            return self._name(*LETTERS[found[0]], found.end())
        if end := self._declared_name():
            return end
        match = WORD.match(self.text, self.start)
        assert match
        word, end = (found[0], found.end()) if self._wants_argument() else (match[1], match.end())
        if word in ("x", "X") and self._after_number() and self._is_cross(end):
            self._emit("TIMES", "*")
        elif word == "U" and self._last() == "CLOSE" and self.text[end:].lstrip()[:1] in ("(", "[", "{"):
            self._emit("COMBINE", "union")
        elif word == "mod" and self._after_number():
            self._emit("TIMES", "mod")
        elif self._function(word, end):
            pass
        elif self._is_unit(word):
            long = LONG_UNIT.match(self.text, self.start)
            if long and (unit := UNITS.get(re.sub(r"\\[a-z]+|[{}~ ]", "", long[0]))):
                if long["closed"]:
                    self._emit("CLOSE", "}")
                self._emit("UNIT", unit.name)
                return long.end()
            self._emit("UNIT", UNITS[word].name)
        elif word in words.NAMES and len(word) > 1:
            return self._name(*words.NAMES[word], end)
        elif self.dialect.author and (name := IDENTIFIER.match(self.text, self.start)) and len(name[0]) > 2:
            return self._name("ATOM", Sym(name[0]), name.end())
        else:
            return self._letters(word.partition("/")[0], match.start(1))
        return end

    def _is_cross(self, end: int) -> bool:
        """The x of 6x2 and 6 x 2 is a times sign, unless x is a variable here."""
        if self.text[self.start] in self.dialect.names and not self.dialect.author:
            return False
        gap = " " if self.text[self.start - 1] == " " else ""
        return self.text.startswith(gap, end) and "0" <= self.text[end + len(gap) :][:1] <= "9"

    def _is_unit(self, word: str) -> bool:
        if word in UNITS and word.isupper() and len(word) == 3:
            return True  # a currency's code may come first
        if word not in UNITS or not self._after_number() or all(letter in self.dialect.names for letter in word):
            return False
        return len(word) > 1 or self.dialect.letter_units or self.open[-1:] == ["wrapper"]

    def _declared_name(self) -> int | None:
        name = IDENTIFIER.match(self.text, self.start)
        if not name or name[0] not in self.dialect.names or (len(name[0]) == 1 and not self.dialect.author):
            return None
        return self._name("ATOM", Sym(name[0]), name.end())

    def _function(self, word: str, end: int) -> bool:
        is_wrapped = self.open[-1:] == ["wrapper"] and self.text.startswith("}", end)  # \operatorname{erf}(x)
        called = CALLED.match(self.text, end + is_wrapped)
        head = (called and words.CALLS.get(word)) or words.FUNCTIONS.get(word.lower())
        if head is not None:
            self._emit("CALL" if called else "FUNCTION", head)
        return head is not None

    def _letters(self, word: str, start: int) -> int:
        """The first factor of a run such as `mx`, `xsinx` or `pir`."""
        if known := EMBEDDED.match(word):
            end = start + known.end()
            return end if self._function(known[0], end) else self._name(*words.NAMES[known[0]], end)
        if len(EMBEDDED.split(word)[0]) > LONGEST_PRODUCT:
            return self._unknown(word)
        if self._wants_argument() or not INDEX.match(self.text, start + 1):
            return self._name(*LETTERS[word[0]], start + 1)
        return self._name("ATOM", Sym(word[0]), start + 1)

    def _name(self, kind: str, value: str | Node, end: int) -> int:
        if isinstance(value, Sym):
            if not self._wants_argument() and (index := INDEX.match(self.text, end)):
                mark = unicodedata.normalize("NFKC", index[index.lastindex or 0])
                value, end = Sym(value.name + (mark if mark.isdigit() else f"_{mark}")), index.end()
            name = value.name
            callable_name = self.dialect.author and (name in self.dialect.names or len(name) > 1)
            if (callable_name or name in ("f", "g", "phi")) and self.text.startswith(("(", r"\left("), end):
                kind = "CALL"
        self._emit(kind, value)
        return end

    def _hangul(self, _: re.Match[str]) -> int:
        if end := self._declared_name():
            return end
        name = IDENTIFIER.match(self.text, self.start)
        if self.dialect.author and name and not self._after_number() and spoken_kinds(name[0]) is None:
            return self._name("ATOM", Sym(name[0]), name.end())
        if phrase := words.COMPARATIVE.match(self.text, self.start):
            self._emit("BOUND", words.comparative_relation(phrase))
            return phrase.end()
        if self._is_subject_particle():
            self._emit("RELATION", "=")
            return self.start + 1
        numeral = read_numeral(self.text, self.start)
        word = HANGUL.match(self.text, self.start)
        if numeral and (not word or numeral[1] >= word.end()):
            self._emit("ATOM", numeral[0])
            return numeral[1]
        if not word:
            return self._unknown(name[0] if name else self.text[self.start])
        spelling = word[0].replace(" ", "")
        if spelling in SCALES:
            return word.end()
        if spelling in UNITS and (spelling not in words.SPOKEN or self._after_number()):
            self._emit("UNIT", UNITS[spelling].name)
        else:
            self._emit(*words.SPOKEN[spelling])
        return word.end()

    def _is_subject_particle(self) -> bool:
        """이 is a particle, and not two, when it closes a word: "절댓값이 2보다"."""
        if not self.tokens or not _CLOSING_PARTICLE.match(self.text, self.start - 1):
            return False
        return self._last() in (*_OPERAND_ENDS, "MARK") or self.tokens[-1].value == "abs"

    def _sign(self, found: re.Match[str]) -> int:
        sign, end = found[0], found.end()
        if sign in words.GREEK and (declared := self._declared_name()):
            return declared
        if sign == "+-" and self.dialect.author:
            sign, end = "+", end - 1
        elif sign == "!=" and self._is_factorial(end):
            sign, end = "!", end - 1
        kind, value = words.SIGNS[sign] if sign in words.SIGNS else ("UNIT", UNITS[sign].name)
        if kind == "BAR":
            kind = "CLOSE" if self.open[-1:] == ["|"] and self._last() in _OPERAND_ENDS else "OPEN"
            if kind == "OPEN" and self.text[self.start - 1 : end + 2] == " | (" and self._last() == "CLOSE":
                kind = "_OR"  # as SymPy prints it: (x < 1) | (x > 2)
        elif sign == "&" and "matrix" in self.open:
            kind = "_COMMA"
        elif sign == "[" and self.dialect.author and self._last() in _OPERAND_ENDS:
            self._emit("_INDEX")
        elif kind == "FUNCTION" and self.text.startswith("[", end):
            kind = "_ROOT"
        elif kind == "FUNCTION" and CALLED.match(self.text, end):
            kind = "CALL"
        elif kind == "OPEN" and value in ("{", "set"):
            return self._brace(str(value), end)
        return self._name(kind, value, end)

    def _is_factorial(self, end: int) -> bool:
        """Whether this != is a factorial and an equals sign, as in 5!=120 but not in x-1!=0."""
        before = self.text[: self.start]
        is_arithmetic = not self.dialect.author and re.fullmatch(r"[^a-zA-Zα-ω가-힣]+", before)
        return before[-1:].isdigit() and bool(is_arithmetic or self.text.startswith(" ", end))

    def _brace(self, bracket: str, end: int) -> int:
        if self.text.startswith(r"\rm", end) and not self._wants_argument():
            self.open.append("wrapper")
            return end + len(r"\rm")
        is_argument = self._wants_argument() or self._last() in ("_POWER", "_SUBSCRIPT", "CALL", "CLOSE")
        if not is_argument and (builder := SET_BUILDER.match(self.text, end)):
            self._emit("OPEN", "{")
            return builder.end()
        self._emit("OPEN", "set" if self.dialect.author and not is_argument else bracket)
        return end

    def _command(self, found: re.Match[str]) -> int:
        command, end = found[0], found.end()
        if command in words.SIGNS:
            return self._sign(found)
        if wrapper := words.WRAPPERS.match(self.text, self.start):
            self.open.append("wrapper")
            return wrapper.end()
        if box := words.BOXES.match(self.text, self.start):
            return box.end()
        if matrix := MATRIX.match(self.text, self.start):
            begins = matrix[1] == "begin"
            for bracket in ("matrix", "[") if begins else "]]":
                self._emit("OPEN" if begins else "CLOSE", bracket)
            return matrix.end()
        if command == "\\\\" and "matrix" in self.open:
            if not self.text[end:].lstrip().startswith(r"\end"):
                for kind, value in (("CLOSE", "]"), ("_COMMA", ""), ("OPEN", "[")):
                    self._emit(kind, value)
        elif not self._function(command[1:], end):
            return self._unknown(command)
        return end

    def _raised(self, found: re.Match[str]) -> int:
        self._emit("_POWER")
        self._emit_inside(found[0])
        return found.end()

    def _lowered(self, found: re.Match[str]) -> int:
        self._emit("_SUBSCRIPT")
        self._emit("ATOM", Num(Fraction(unicodedata.normalize("NFKC", found[0]))))
        return found.end()

    def _vulgar(self, found: re.Match[str]) -> int:
        parts = unicodedata.normalize("NFKC", found[0]).split("⁄")
        self._emit("ATOM", op("/", *(Num(Fraction(part)) for part in parts)))
        return found.end()


_READERS: dict[str | None, Callable[[_Lexer, re.Match[str]], int]] = {
    group: getattr(_Lexer, f"_{group}") for group in NEXT.groupindex
}
