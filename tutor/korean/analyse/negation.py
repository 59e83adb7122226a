"""How far a negation reaches, and the questions that negate or only seem to."""

from collections.abc import Sequence

from tutor.korean.analyse.endings import QUOTING
from tutor.korean.analyse.words import Word

NEGATORS = ("않다", "못하다", "말다", "아니다", "없다")
"""Words that negate what stands before them. The lexicon adds members to the last two."""
NEGATING_ADVERBS = ("안", "못", "not", "never", "cannot")
HARD_TO = ("어렵다", "힘들다", "곤란", "불가능", "글렀다")
"""After -기 these negate too."""

SAYING = {"하다", "보다", "말", "말하다", "생각", "단정", "장담", "보장", "믿다", "치다"}
_SCOFFING = {"굳이", "설마", "어떻다", "어떻게", "어찌", "과연"}
_GROUNDS = {"필요", "리", "이유", "것", "거", "일"}


def negate(words: Sequence[Word], dismissing: bool = False) -> None:
    """Negate the last content word, and what leads up to it.

    안 and 않다 reach back as far as an embedded clause. 아니다 and 없다 are `dismissing`: they take that in too.
    Neither reaches into a quotation ("0이라고 같은 건 아니다"), unless it is the saying that is denied.
    """
    target = next((word for word in reversed(words) if not word.is_light and word.lemma != "하다"), words[-1])
    reached = False
    for word, following in zip(reversed(words), (words[-1], *reversed(words)), strict=False):
        quoted = word.ending in QUOTING and target.lemma not in SAYING
        embedded = word.modifies and not dismissing and (target.kind == "verb" or following.lemma == "때")
        setting = (word.ending == "어" and word.kind == "verb") or (word.role == "than" and "에서" in word.particles)
        if reached and (quoted or embedded or setting):
            return
        word.dismissed |= dismissing
        if word is target:
            word.negated, reached = not word.negated, True
        elif (word.role, following.role) != ("of", "topic"):
            word.in_negation = not word.in_negation


def do_without(words: Sequence[Word]) -> None:
    """없이 denies only the noun before it, and what that is paired with: "출발점과 상관없이"."""
    absent = next((word for word in reversed(words) if not word.is_light), words[-1])
    absent.negated = not absent.negated
    for word in words[:-1]:
        if words[-1].means("상관") and word.role in ("with", "oblique", ""):
            word.in_negation, word.dismissed = not word.in_negation, True


def is_retort(question: Word, words: Sequence[Word]) -> bool:
    """Whether a question denies what it seems to ask: "그게 되겠어요?", "1일 필요가 있나요?"."""
    if question.lemma in ("않다", "아니다", "모르다"):
        return False
    lemmas = [word.lemma for word in words]
    groundless = question.lemma == "있다" and not _GROUNDS.isdisjoint(lemmas[-3:])
    return question.conjectured or groundless or not _SCOFFING.isdisjoint(lemmas) or lemmas[-2:] == ["말", "되다"]
