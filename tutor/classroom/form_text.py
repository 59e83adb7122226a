"""Cleans text that people type, before it is stored."""

import re
import unicodedata

from tutor.classroom.errors import Invalid

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\U0001d159"), " ")
"""Hangul fillers and others that Unicode counts as letters or signs, though they draw nothing."""


def storable(text: str) -> str:
    """Replace NULs and lone surrogates, which a database refuses."""
    return _UNSTORABLE.sub("\ufffd", text)


def one_line(typed: str, what: str, limit: int = 40) -> str:
    """Composed, with single spaces and no invisible characters. `what` names the field in a refusal."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).translate(_BLANKS).split())
    text = "".join(filter(str.isprintable, spaced)).strip()
    if all(unicodedata.category(letter)[0] in "MZ" for letter in text):
        raise Invalid(f"{what} 칸이 비어 있어요.")
    if len(text) > limit:
        raise Invalid(f"{what} 칸에는 {limit}자까지 쓸 수 있어요.")
    return text


def compact(typed: str) -> str:
    """An identifier, in which width and spaces make no difference."""
    return "".join(filter(str.isprintable, unicodedata.normalize("NFKC", typed).translate(_BLANKS))).replace(" ", "")


def same_name(first: str, second: str) -> bool:
    return compact(first).casefold() == compact(second).casefold()
