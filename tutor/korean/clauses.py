"""Splits words into clauses and works out what each one asserts: its negations, its mood and what it is about."""

import re
from dataclasses import dataclass, field
from typing import Literal

from tutor.korean.thesaurus import Thesaurus
from tutor.korean.words import Word

Mood = Literal["statement", "reason", "contrast", "condition", "concession"]

_MOODS: list[tuple[Mood, re.Pattern[str]]] = [
    ("reason", re.compile(r"으?니까?|으?니깐|어서|라서|라|으?므로|거든요?|잖아요?|기에")),
    ("contrast", re.compile(r"지만|[는은ㄴ]데|던데|으나|ㄴ데도")),
    ("condition", re.compile(r".*면|.*수록|어야지?")),
    ("concession", re.compile(r"어도|라도|더라도|든지?|던지?|든가|건|자|어봤자")),
]
_ASKING = re.compile(r"(?:나|[ㄴ은는]가|[ㄹ을]까|냐|니|ㅂ니까|습니까|으?려나)[요여]?")
_ASKING_WITH_MARK = re.compile(r"(?:어|에|야|ㅁ|음|예)[요여]?|요")
_RUNS_ON = re.compile(r"게|게끔|어|도록|듯이?|[다라]고|[ㄴ는]다고|[ㄴ은는]지|느?냐|[ㄹ을]지|으?면서|어다|으?러")
_NEGATORS = {"않다", "못하다", "말다", "아니다", "없다"}
_EITHER = {"아니면", "또는", "혹은", "or", "내지"}
_EXCEPT = {"외", "이외", "말고", "빼고"}
_BOUNDS = {"이하", "이상", "미만", "초과", "아래", "위", "밑", "이내"}
_EXCEEDS = {"넘다", "넘기다", "넘어서다", "넘어가다", "웃돌다", "밑돌다", "능가", "뛰어넘다"}
_LIGHT = {"것", "거", "듯", "쪽", "때", "데", "바", "터", "중", "개", "군데", "건", "게", "걸", "경우", "뿐", "셈", "편"}


@dataclass(slots=True)
class Clause:
    words: list[Word] = field(default_factory=list)
    mood: Mood = "statement"
    answer: bool | None = None
    """The side taken by a bare 네 or 아니요."""
    possible: bool = False
    """It says what may be: "클 수도 있다"."""
    guess: bool = False
    """It is offered as one of several alternatives."""
    after_condition: bool = False
    after_pause: bool = False
    """An interjection or a trailing-off stands before it, as before a change of mind."""
    context: list[Word] = field(default_factory=list)
    """The subjects of earlier clauses that still apply."""


def split_clauses(text: str, thesaurus: Thesaurus) -> list[Clause]:
    """The clauses of normalised text."""
    return _Builder(thesaurus.words(text), thesaurus).build()


def is_light(word: Word) -> bool:
    return word.lemma in _LIGHT


class _Builder:
    def __init__(self, words: list[Word], thesaurus: Thesaurus) -> None:
        self.words, self.thesaurus = words, thesaurus
        self.clauses: list[Clause] = []
        self.clause = Clause()
        self.index = 0
        self.denying = False  # an 안 or 못 awaits its verb
        self.excepting = False  # a 밖에 awaits the negation that it cancels
        self.comparing = False  # after a sign such as <

    def build(self) -> list[Clause]:
        for self.index, word in enumerate(self.words):
            if word.kind == "break":
                self._pause(word)
            elif word.kind == "answer":
                self._answer(word)
            elif not self._is_either(word):
                self._take(word)
                self._close_after(word)
        self._close()
        return self.clauses

    def _peek(self, ahead: int = 1) -> Word:
        return self.words[self.index + ahead] if 0 <= self.index + ahead < len(self.words) else Word("", "break")

    def _pause(self, word: Word) -> None:
        if word.lemma == "아니다" and self.clause.words and not self.clause.words[-1].is_predicate:
            self._negate()
        elif word.lemma == "아니다" and not self.clauses and not self.clause.words:
            self.clause.answer = False
        if word.lemma == "~" and self._peek().kind == "number":
            return
        self._close()
        self.clause.after_pause |= word.lemma in ("!", "아니다") or word.lemma.startswith("..")

    def _answer(self, word: Word) -> None:
        if word.lemma == "아니요" and self.clause.words:
            self._negate()
        elif not self.clause.words:
            self.clause.answer = word.lemma == "네"
        self._close()

    def _is_either(self, word: Word) -> bool:
        """Handle the "or" of a list of guesses."""
        following = self._peek()
        otherwise = word.lemma == "아니다" and (
            word.ending == "면" or (word.ending == "ㅁ" and following.kind == self._peek(-1).kind == "number")
        )
        if not (word.lemma in _EITHER or (otherwise and not self._peek(-1).particles)):
            return False
        self._close()
        if self.clauses:
            self.clauses[-1].guess = self.clause.guess = True
        return True

    def _take(self, word: Word) -> None:
        words, before = self.clause.words, self._peek(-1)
        if word.lemma in ("안", "못", "not", "never") and not word.particles:
            self.denying = not self.denying
        elif word.lemma == "말다" and word.ending == "고" and word.particles:
            self.excepting, word.ending = True, "게"
        elif word.lemma in _EXCEPT and word.particles:
            self.excepting = True
        elif word.lemma == "없이":
            self._without()
        elif not _NEGATORS.isdisjoint(word.senses):
            self._take_negator(word)
        elif word.lemma == "같다" and (before.lemma in ("것", "거", "듯") and not before.role):
            self.clause.guess |= "도" in word.particles
        elif word.lemma == "수" and before.modifies:
            self.clause.possible = True
            self.clause.guess |= "도" in word.particles
            self.excepting |= "밖에" in word.particles
        elif word.lemma in ("때문", "탓", "덕분") or (word.lemma == "있다" and before.lemma == "수"):
            pass
        else:
            self._start_anew_at_topic(word)
            self._mark_standard(word)
            word.hedge = word.lemma == "=" or (
                word.lemma == "같다" and before.kind in ("noun", "number") and not before.particles
                and not any(other.role == "with" for other in words)
            )  # fmt: skip
            if word.lemma != "→":
                self.clause.words.append(word)
            if self.denying and (word.kind != "adverb" or self._peek().kind == "break"):
                self.denying = False
                self._negate()
        self._spell_out(word)

    def _spell_out(self, word: Word) -> None:
        """Particles and endings that mean something (only, each, must) become words."""
        spoken = [particle for particle in word.particles if particle in ("만", "마다", "밖에")]
        if word.ending == "어야" and self._peek().lemma in ("하다", "되다"):
            spoken.append("필요")
        for lemma in spoken:
            self.excepting |= lemma == "밖에"
            lemma = "만" if lemma == "밖에" else lemma
            self.clause.words.append(Word(lemma, "adverb", senses=self.thesaurus.senses(lemma)))

    def _take_negator(self, word: Word) -> None:
        before = self._peek(-1)
        if self._is_rhetorical(word) or (word.lemma == "아니다" and "만" in before.particles and word.ending == "라"):
            return
        if self.excepting:
            self.excepting = False
            return
        if word.lemma not in _NEGATORS:
            self.clause.words.append(word)
        if "없다" in word.senses and before.lemma != "수":
            self.clause.words.append(Word("있다", "verb", senses=self.thesaurus.senses("있다")))
        if not self.clause.words and word.lemma == "아니다":
            self.clause.answer = self.clause.answer is False
        elif self.denying:
            self.denying = False
        else:
            self._negate()
            for earlier in self.clause.words if word.lemma not in ("않다", "못하다") and before.lemma != "수" else ():
                earlier.dismissed = True

    def _is_rhetorical(self, word: Word) -> bool:
        """ "3 아닌가요?" and "크지 않나요" assert what they seem to deny."""
        if word.lemma not in ("않다", "아니다") or not (self.clause.words or self.clause.answer is not None):
            return False
        following = self._peek().lemma
        if _ASKING.fullmatch(word.ending):
            return following != "보다"
        return following.startswith("?") and bool(_ASKING_WITH_MARK.fullmatch(word.ending))

    def _negate(self) -> None:
        words = self.clause.words
        if not words:
            self.clause.answer = None if self.clause.answer is None else not self.clause.answer
            return
        target = next((word for word in reversed(words) if not is_light(word)), words[-1])
        for word in words:
            if word is target:
                word.negated = not word.negated
            else:
                word.in_negation = not word.in_negation

    def _without(self) -> None:
        """없이 denies only the noun before it, and what that is paired with."""
        words = self.clause.words
        for word in words[-1:]:
            word.negated = not word.negated
        for word in words[:-1]:
            word.in_negation ^= word.role in ("with", "oblique")
            word.dismissed = word.in_negation
        if words and "상관" in words[-1].senses:
            self._close()

    def _start_anew_at_topic(self, word: Word) -> None:
        """ "쌀은 흙 가격표는 함수" is two clauses, though nothing ends the first."""
        words = self.clause.words
        bare = len(words) > 1 and words[-1].kind in ("noun", "number") and not (words[-1].particles or words[-1].bound)
        begins = word.role == "topic" or self._peek().lemma in ("=", "→")
        if bare and begins and not word.bound and (words[-2].role == "topic" or self._peek(-2).lemma in ("=", "→")):
            self._close()

    def _mark_standard(self, word: Word) -> None:
        """Give the role `than` to what a comparison is measured against."""
        words = self.clause.words
        scalar = any(sense in self.thesaurus.opposites for sense in word.senses)
        if word.kind == "sign":
            for earlier in words[-1:]:
                earlier.role = earlier.role or "subject"
            self.comparing = scalar
        elif self.comparing:
            self.comparing = not (word.particles or word.ending)
            word.role = "than"
        elif scalar and words and word.lemma in _BOUNDS:
            words[-1].role = words[-1].role if words[-1].role in ("subject", "topic") else "than"
        elif scalar and word.lemma in _EXCEEDS:
            for earlier in [earlier for earlier in words if earlier.kind != "adverb"][-1:]:
                earlier.role = "than" if earlier.role in ("object", "") else earlier.role
        if word.role == "than":
            for earlier in reversed(words):
                if earlier.role not in ("", "of") or earlier.kind in ("sign", "adverb"):
                    break
                earlier.role = "than"

    def _close_after(self, word: Word) -> None:
        following = self._peek()
        if following.lemma == "안":
            following = self._peek(2)
        if word.lemma in ("때문", "탓", "덕분") and following.lemma != "아니다":
            self._close("reason")
        if not word.ending or word.modifies or (word.ending_tag == "ETN" and (word.particles or word.ending == "기")):
            return
        if word.ending_tag == "EC" and _RUNS_ON.fullmatch(word.ending) and following.kind != "break":
            return
        if following.lemma in _NEGATORS and (word.ending == "지" or word.particles or word.ending in ("어서", "라서")):
            if word.ending != "어서" or following.lemma == "아니다":
                return
        if word.ending == "지" and "도" in word.particles:
            return
        mood = next((mood for mood, pattern in _MOODS if pattern.fullmatch(word.ending)), "statement")
        if mood in ("condition", "concession") and ("되다" in following.senses or following.lemma == "하다"):
            return
        if word.lemma == "아니다" and word.ending == "라":
            mood = "statement"
        self.clause.guess |= word.ending == "거나"
        self._close("contrast" if word.ending == "지" and following.kind != "break" else mood)
        self.clause.guess |= word.ending == "거나"

    def _close(self, mood: Mood = "statement") -> None:
        clause = self.clause
        self.denying = self.excepting = self.comparing = False
        if not clause.words and clause.answer is None:
            return
        clause.mood = mood
        self.clauses.append(clause)
        own = [word for word in clause.words if word.role in ("subject", "topic") and not is_light(word)]
        has_topic = any(word.role == "topic" for word in own)
        carried = [] if has_topic else [word for word in clause.context if word.role == "topic" or not own]
        context = [word for word in carried + own if word.role == "topic" or mood != "reason"]
        self.clause = Clause(context=context, after_condition=mood == "condition")
