"""The letters inside Hangul syllables."""

import unicodedata

_FIRST_SYLLABLE = ord("가")
_FINALS = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
# Conjoining letters: the vowels ㅐ ㅒ ㅖ, ㅙ ㅞ, then the 받침 ㅍ, ㄲ ㅋ, ㅅ ㅆ ㅈ ㅊ ㅌ.
_SAME_SOUND = str.maketrans(
    "\u1162\u1164\u1168\u116b\u1170\u11c1\u11a9\u11bf\u11ba\u11bb\u11bd\u11be\u11c0",
    "\u1166\u1166\u1166\u116c\u116c\u11b8\u11a8\u11a8\u11ae\u11ae\u11ae\u11ae\u11ae",
)


def is_syllable(character: str) -> bool:
    return "가" <= character <= "힣"


def final_consonant(syllable: str) -> str:
    """The 받침 of one syllable, or "" when it has none."""
    return _FINALS[(ord(syllable) - _FIRST_SYLLABLE) % len(_FINALS)].strip()


def letters(text: str) -> str:
    """`text` with each syllable spelt out, so that a slip of one key changes one character."""
    return unicodedata.normalize("NFD", text)


def by_sound(text: str) -> str:
    """`text` with spellings that sound alike made one, syllable for syllable: 덮 and 덥, 개 and 게, 률 and 율."""
    return unicodedata.normalize("NFC", letters(text).translate(_SAME_SOUND)).replace("율", "률")
