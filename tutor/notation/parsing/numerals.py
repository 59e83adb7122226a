"""Numbers in digits, Sino-Korean, native Korean, or a mix: 32,000, 삼만 이천, 3만 2천, 영 점 오, 열두."""

import re
from fractions import Fraction

from tutor.notation.errors import too_large
from tutor.notation.tree import Num

MAX_DIGITS = 1000
MAX_CYCLE_DIGITS = 100

_SINO = {
    char: n
    for n, chars in enumerate(["영공빵", "일", "이", "삼", "사", "오", "육륙", "칠", "팔", "구"])
    for char in chars
}
_NATIVE_ONES = ["제로", "하나 한", "둘 두", "셋 세 석", "넷 네 넉", "다섯", "여섯", "일곱", "여덟", "아홉"]
_NATIVE_TENS = ["열", "스물 스무", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"]
_ONES = _SINO | {word: n for n, words in enumerate(_NATIVE_ONES) for word in words.split()}
_TENS = {word: 10 * n for n, words in enumerate(_NATIVE_TENS, 1) for word in words.split()}
_POWERS = {"십": 1, "백": 2, "천": 3, "만": 4, "억": 8, "조": 12, "경": 16, "해": 20}

# Words that only begin like a numeral.
_OTHER = r"(?!이상|이하|이고|이거나|이며|이랑|이콜|이퀄|사인|사이|오메가|세타|세제곱|네제곱|(?:하나|둘|셋|넷)만)"
_SINO_DIGIT = f"{_OTHER}(?!일곱|일흔)[{''.join(_SINO)}]"
_SEPARATOR = r"(?:,\\!\s*|\{,\}|\\[,!]|[, ])"
_DECIMALS = r"(?:\.[0-9]+)?"
_PLAIN = rf"(?:[0-9]+{_DECIMALS}|\.[0-9]+)"
_GROUPED = rf"[1-9][0-9]{{0,2}}(?P<mark>{_SEPARATOR})[0-9]{{3}}(?:(?P=mark)[0-9]{{3}})*(?![0-9]){_DECIMALS}"
_WORDS = "|".join(sorted([*_ONES, *_TENS], key=len, reverse=True))
_PIECE = {
    grouping: re.compile(
        rf" ?(?:(?P<digits>{digits})|{_OTHER}(?P<word>{_WORDS})|(?P<power>[{''.join(_POWERS)}])"
        rf"|(?:점|쩜)(?P<decimals>[0-9]+(?![0-9점])|(?: ?{_SINO_DIGIT})+))"
    )
    for grouping, digits in ((True, f"{_GROUPED}|{_PLAIN}"), (False, _PLAIN))
}
_EXPONENT = re.compile(r"[eE]([-+]?[0-9]+)(?![.a-zA-Z])")
_ENGLISH = re.compile(r" ?(thousand|million|billion)")
_DOTTED = r"(?:[0-9][\u0307˙]|\\dot ?[0-9]|\\dot\{[0-9]+\})"
_BARRED = r"(?:[0-9]\u0305)+|\\(?:overline|bar)(?:\{[0-9]+\}| ?[0-9])"
_REPEATING = re.compile(rf"([0-9]*)\.([0-9]*?)({_DOTTED}(?: ?[0-9]* ?{_DOTTED})*|{_BARRED})")
ELLIPSIS = re.compile(r"(?<![0-9])(?P<whole>[0-9]*)\.(?P<decimals>[0-9]+) ?(?:[.·]{2,}|[…⋯]+|\\[cl]?dots)")
GROUPED = re.compile(_GROUPED)


def read_numeral(text: str, start: int, grouping: bool = True) -> tuple[Num, int] | None:
    """The longest number that begins at `start`, and its end. `grouping` allows thousands separators."""
    if repeating := _REPEATING.match(text, start):
        return _repeating(repeating[1], repeating[2], re.sub("[^0-9]", "", repeating[3])), repeating.end()
    if endless := ELLIPSIS.match(text, start):
        return _continued(endless["whole"], endless["decimals"]), endless.end()
    tally, best, position = _Tally(), None, start
    before_digit = None
    while piece := _PIECE[grouping].match(text, position):
        if not tally.add(piece):
            # In "1만 8천 3만" the 3 belongs to the next number.
            return before_digit if piece[0] in _POWERS and before_digit else best
        before_digit = best if not piece["power"] else None
        position = piece.end()
        best = tally.number(), position
    if best and text[position - 1].isdigit() and (exponent := _EXPONENT.match(text, position)):
        return _shifted(best[0], int(exponent[1])), exponent.end()
    if best and (word := _ENGLISH.match(text, position)):
        return _shifted(best[0], {"t": 3, "m": 6, "b": 9}[word[1][0]]), word.end()
    return best


def _repeating(whole: str, fixed: str, cycle: str) -> Num:
    return Num((int(whole + fixed or "0") + Fraction(int(cycle), 10 ** len(cycle) - 1)) / 10 ** len(fixed))


def _continued(whole: str, decimals: str) -> Num:
    """0.58333… repeats the digits that it ends by showing twice or more. 1.41421… is only cut short."""
    if len(decimals) > MAX_CYCLE_DIGITS:
        raise too_large()
    for start in range(len(decimals)):
        tail = decimals[start:]
        for length in range(1, len(tail) // 2 + 1):
            if tail[length:] == tail[:-length]:
                return _repeating(whole, decimals[:start], tail[:length])
    return Num(Fraction(f"0{whole}.{decimals}"), len(decimals))


def _shifted(number: Num, power: int) -> Num:
    if abs(power) > MAX_DIGITS:
        raise too_large()
    places = (number.places or 0) - power
    return Num(number.value * Fraction(10) ** power, places if places > 0 else None)


class _Tally:
    """Adds up a numeral piece by piece. Powers of ten must fall, within and between groups of four digits."""

    def __init__(self) -> None:
        self.total: int | Fraction = 0
        self.group: int | Fraction = 0
        self.pending: int | Fraction | None = None
        self.small, self.large = 4, 24
        self.places: int | None = None

    def number(self) -> Num:
        return Num(Fraction(self.total + self.group + (self.pending or 0)), self.places)

    def add(self, piece: re.Match[str]) -> bool:
        if piece["power"]:
            return self._multiply(_POWERS[piece["power"]])
        if self.places is not None:
            return False
        if spoken := piece["decimals"]:
            digits = "".join(str(_SINO.get(char, char)) for char in spoken if char != " ")
            self.pending = (self.pending or 0) + Fraction(int(digits), 10 ** len(digits))
            self.places = len(digits)
            return True
        if self.pending is not None:
            return False
        if (word := piece["word"]) in _TENS:
            self.pending = _TENS[word] // 10
            return self._multiply(1)
        return self._hold(_ONES[word], "") if word else self._digits(piece["digits"])

    def _digits(self, typed: str) -> bool:
        if len(typed) > MAX_DIGITS:
            raise too_large()
        if typed.isdigit():
            return self._hold(int(typed), "")
        whole, _, decimals = re.sub(r"[^0-9.]", "", typed).partition(".")
        return self._hold(Fraction(int(whole + decimals), 10 ** len(decimals)), decimals)

    def _hold(self, value: int | Fraction, decimals: str) -> bool:
        if (self.group and value >= 10**self.small) or (self.total and value >= 10**self.large):
            return False
        self.pending, self.places = value, len(decimals) or None
        return True

    def _multiply(self, power: int) -> bool:
        if power >= (self.small if power < 4 else self.large):
            return False
        if power < 4:
            self.group += (1 if self.pending is None else self.pending) * 10**power
            self.small = power
        else:
            count = self.group + (self.pending or 0) if self.group or self.pending is not None else 1
            self.total += count * 10**power
            self.group, self.small, self.large = 0, 4, power
        self.pending = self.places = None
        return True
