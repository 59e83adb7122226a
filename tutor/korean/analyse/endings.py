"""What a predicate's ending does: whether it ends a clause, and in what mood."""

import re
from functools import lru_cache
from typing import Literal

from tutor.korean.analyse.words import Word

Mood = Literal["statement", "reason", "contrast", "condition", "concession"]

CONJUNCTIONS: dict[str, Mood] = {
    "그래서": "reason", "그러니까": "reason", "그니까": "reason", "따라서": "reason",
    "그러므로": "reason", "so": "reason",
    "그리고": "statement", "즉": "statement", "and": "statement", "because": "statement", "since": "statement",
    "근데": "contrast", "그런데": "contrast", "하지만": "contrast", "그러나": "contrast", "but": "contrast",
}  # fmt: skip
"""The mood that each gives to the clause before it."""
SUPPOSING = ("면", "으면", "라면", "어도", "라도")
QUOTING = ("라고", "다고", "ㄴ다고", "는다고")
WHETHER = ("ㄴ지", "는지", "은지", "ㄹ지", "을지", "냐", "느냐")

_MOODS: dict[Mood, str] = {
    "reason": r"으?니까?|이니|으?니깐|어서|라서|라|으?므로|거든요?|기에",
    "contrast": r"지만|[는은ㄴ]데[요도]?|던데|으나",
    "condition": r".*면|.*수록|어야지?",
    "concession": r"어도|라도|더라도|든지?|던지?|든가|건|자|어봤자|듯이",
}
_ASKING = re.compile(r"(?:나|[ㄴ은는]가|[ㄹ을]까|냐|ㅂ니까|습니까|으?려나)[요여]?")
_PLAIN = re.compile(r"(?:어|에|야|ㅁ|음|예)[요여]?|요")
_RUNNING_ON = {"게", "게끔", "도록", "듯", "면서", "으면서", "어다", "러", "으러", *QUOTING, *WHETHER}


@lru_cache(maxsize=1024)
def mood_of(ending: str) -> Mood:
    return next((mood for mood, endings in _MOODS.items() if re.fullmatch(endings, ending)), "statement")


def asks(word: Word, following: Word) -> bool:
    """Whether a predicate is put as a question, by its ending or by a question mark after a plain one."""
    if _ASKING.fullmatch(word.ending) or (word.ending == "니" and following.kind == "break"):
        return True
    return following.lemma.startswith("?") and bool(_PLAIN.fullmatch(word.ending))


def runs_on(word: Word, following: Word) -> bool:
    """Whether the clause goes on after this word."""
    if not word.ending or word.modifies:
        return True
    if word.ending_tag == "ETN":
        return bool(word.particles) or word.ending == "기" or following.lemma in ("없이", "없다")
    if word.ending.endswith("데") and word.particles and following.lemma in ("없다", "있다"):
        return True  # "어기는데가 없다" for "어기는 데가 없다"
    if following.kind == "break":
        return False
    if word.ending == "어":
        return word.ending_tag == "EC" and following.kind == "verb"
    if following.lemma == "정도":
        return word.ending == "다"
    if following.lemma == "아니다":
        return word.ending in ("지", *QUOTING, *WHETHER) or bool(word.particles) or following.ending == "라"
    if word.ending == "지":
        return following.lemma in ("않다", "못하다", "못", "말다") or "도" in word.particles
    return word.ending in _RUNNING_ON
