"""The letters inside Hangul syllables."""

import unicodedata

_FIRST_SYLLABLE = ord("가")
_FINALS = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"


def is_syllable(character: str) -> bool:
    return "가" <= character <= "힣"


def final_consonant(syllable: str) -> str:
    """The 받침 of one syllable, or "" when it has none."""
    return _FINALS[(ord(syllable) - _FIRST_SYLLABLE) % len(_FINALS)].strip()


def ending_in(finals: str) -> str:
    """A regular-expression class of every syllable whose 받침 is one of `finals`."""
    syllables = map(chr, range(_FIRST_SYLLABLE, ord("힣") + 1))
    return "[" + "".join(s for s in syllables if (final := final_consonant(s)) and final in finals) + "]"


def letters(text: str) -> str:
    """`text` with each syllable spelt out, so that a slip of one key changes one character."""
    return unicodedata.normalize("NFD", text)
