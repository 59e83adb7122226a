"""Splits words into clauses and works out what each one asserts: its negations, its mood and what it is about."""

import re
from collections.abc import Iterable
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
_CONJUNCTIONS: dict[str, Mood] = {
    "그래서": "reason", "그러니까": "reason", "그니까": "reason", "따라서": "reason", "그러므로": "reason",
    "그리고": "statement", "즉": "statement", "근데": "contrast", "그런데": "contrast", "하지만": "contrast",
}  # fmt: skip
_WHAT = {"뭐", "무엇", "머", "어디", "누구"}
_SCOFFING = {"굳이", "설마", "어떻다", "어떻게", "어찌", "과연"}
_SAYING = {"하다", "보다", "말", "말하다", "생각", "단정", "장담", "보장", "믿다", "치다"}
_BOUNDS = {"이하", "이상", "미만", "초과", "아래", "위", "밑", "이내"}
_EXCEEDS = {"넘다", "넘기다", "넘어서다", "넘어가다", "웃돌다", "상회", "하회", "밑돌다", "능가", "뛰어넘다"}
_LIGHT = {"것", "거", "듯", "쪽", "때", "데", "바", "터", "중", "개", "군데", "건", "게", "걸", "경우", "뿐", "셈", "편", "리", "대"}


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
    tentative: bool = False
    """Its sentence trails off or is put as a question."""
    context: list[Word] = field(default_factory=list)
    """The subjects of earlier clauses that still apply."""


def split_clauses(text: str, thesaurus: Thesaurus, context: Iterable[Word] = ()) -> list[Clause]:
    """The clauses of normalised text. `context` is what was being talked about before it."""
    return _Builder(thesaurus.words(text), thesaurus, context).build()


def is_light(word: Word) -> bool:
    return word.lemma in _LIGHT


class _Builder:
    def __init__(self, words: list[Word], thesaurus: Thesaurus, context: Iterable[Word]) -> None:
        self.words, self.thesaurus = words, thesaurus
        self.clauses: list[Clause] = []
        self.clause = Clause(context=list(context))
        self.sentence = 0  # the index of its first clause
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
            elif word.lemma in _CONJUNCTIONS and not word.particles:
                self._close(_CONJUNCTIONS[word.lemma])
            elif not self._is_either(word):
                self._take(word)
                if self._is_retort(word):
                    self._negate(dismissing=word.lemma == "있다" or word.kind != "verb")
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
        self.clause.after_pause |= word.lemma in ("!", "아니다")
        if word.lemma.startswith(("?", "..")):
            self._doubt_sentence()
        if word.lemma != ",":
            self.sentence = len(self.clauses)

    def _doubt_sentence(self) -> None:
        for clause in self.clauses[self.sentence :]:
            clause.tentative = True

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
        rest = self.words[self.index + 1 :][:5]
        if word.lemma != "or" and any(later.lemma in ("안", "못") or later.senses.get("되다") for later in rest):
            word.lemma, word.kind, word.ending = "아니다", "verb", "면"  # "1 아니면 안 돼요"
            word.senses = {"아니다": False}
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
        elif word.lemma == "말다" and word.ending == "고" and self._peek().lemma in _WHAT:
            self.excepting, word.ending = True, "게"  # "점수 말고 뭐겠어요?"
        elif self.excepting and word.lemma in _WHAT:
            pass
        elif "처럼" in word.particles:
            self._drop_simile()
        elif word.lemma == "없이":
            self._without()
        elif not _NEGATORS.isdisjoint(word.senses):
            self._take_negator(word)
        elif word.lemma == "같다" and (before.lemma in ("것", "거", "듯") and not before.role):
            self.clause.guess |= "도" in word.particles
        elif word.lemma == "같다" and word.ending == "기" and "도" in word.particles and self._peek().lemma == "하다":
            self.clause.guess = True
        elif word.lemma == "수" and before.modifies:
            self.clause.possible = True
            self.clause.guess |= "도" in word.particles
            self.excepting |= "밖에" in word.particles
        elif word.lemma == "해보다" and (not (word.past or word.ending in ("니까", "니")) or word.ending == "자"):
            pass  # only "해 봤더니" reports a trial
        elif word.lemma in ("때문", "탓", "덕분") or (word.lemma == "있다" and before.lemma == "수"):
            pass
        else:
            self.clause.possible |= word.lemma == "가능"
            self._start_anew_at_topic(word)
            self._mark_standard(word)
            word.hedge = word.lemma == "=" or (
                word.lemma == "같다" and before.kind in ("noun", "number") and not (before.particles or before.ending)
                and not any(other.role == "with" for other in words)
            )  # fmt: skip
            if word.lemma != "→":
                self.clause.words.append(word)
            elif any(earlier.kind == "sign" or earlier.is_predicate for earlier in self.clause.words):
                self._close("reason")
            if self.denying and (word.kind != "adverb" or self._peek().kind == "break"):
                self.denying = False
                self._negate()
        self._spell_out(word)

    def _spell_out(self, word: Word) -> None:
        """Particles and endings that mean something (only, each, must) become words."""
        spoken = [particle for particle in word.particles if particle in ("만", "마다", "밖에", "만큼")]
        if word.lemma == "뿐":
            spoken.append("만")
        if word.ending == "어야" and self._peek().lemma in ("하다", "되다"):
            spoken.append("필요")
        for lemma in spoken:
            self.excepting |= lemma == "밖에"
            meant = {"밖에": "만", "만큼": "같다"}.get(lemma, lemma)
            self.clause.words.append(Word(meant, "adverb", senses=self.thesaurus.senses(meant), hedge=lemma == "만큼"))

    def _take_negator(self, word: Word) -> None:
        before = self._peek(-1)
        if self._is_rhetorical(word) or (word.lemma == "아니다" and "만" in before.particles and word.ending == "라"):
            return
        if self.excepting:
            self.excepting = False
            return
        if word.lemma not in _NEGATORS and "없다" in word.senses:
            self.clause.words.append(word)
        if "없다" in word.senses and before.lemma != "수":
            self.clause.words.append(Word("있다", "verb", senses=self.thesaurus.senses("있다")))
        if not self.clause.words and word.lemma == "아니다":
            self.clause.answer = self.clause.answer is False
        elif self.denying:
            self.denying = False
        else:
            self._negate(dismissing=word.lemma not in ("않다", "못하다") and before.lemma != "수")

    def _is_rhetorical(self, word: Word) -> bool:
        """ "3 아닌가요?" and "크지 않나요" assert what they seem to deny."""
        if word.lemma not in ("않다", "아니다") or not (self.clause.words or self.clauses or self.clause.answer is not None):
            return False
        following = self._peek().lemma
        if _ASKING.fullmatch(word.ending):
            return word.ending != "니" or self._peek().kind == "break"
        return following.startswith("?") and bool(_ASKING_WITH_MARK.fullmatch(word.ending))

    def _is_retort(self, word: Word) -> bool:
        """ "그게 되겠어요?" and "1일 필요가 있나요?" deny what they seem to ask."""
        asked = self._peek().lemma.startswith("?") and _ASKING_WITH_MARK.fullmatch(word.ending)
        if not (asked or (_ASKING.fullmatch(word.ending) and self._peek().kind == "break")) or word.lemma in ("않다", "아니다", "모르다") or word.modifies:
            return False
        lemmas = [earlier.lemma for earlier in self.clause.words]
        doubted = word.lemma == "있다" and not {"필요", "리", "이유", "것", "거", "일"}.isdisjoint(lemmas[-3:])
        scoffed = not _SCOFFING.isdisjoint(lemmas) or lemmas[-2:] == ["말", "되다"]
        if not (word.supposed or doubted or scoffed):
            return False
        cancelled, self.excepting = self.excepting, False
        return not cancelled

    def _drop_simile(self) -> None:
        words = self.clause.words
        while words and words[-1].role not in ("topic", "subject") and words[-1].kind != "adverb":
            words.pop()

    def _negate(self, dismissing: bool = False) -> None:
        """안 and 않다 reach back to an embedded clause; 아니다 and 없다 take that in too, unless it is quoted."""
        words = self.clause.words
        if not words:
            self.clause.answer = None if self.clause.answer is None else not self.clause.answer
            return
        target = next((word for word in reversed(words) if not is_light(word) and word.lemma != "하다"), words[-1])
        reached = False
        for word in reversed(words):
            quoted = word.ending in ("라고", "다고", "ㄴ다고", "는다고") and target.lemma not in _SAYING
            if reached and (quoted or (word.modifies and not dismissing)):
                break
            word.dismissed |= dismissing
            if word is target:
                word.negated, reached = not word.negated, True
            elif word.role != "of":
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
        begins = word.role == "topic" or (self._peek().lemma in ("=", "→") and len(word.lemma) > 1 and word.kind == "noun")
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
        elif word.lemma == "아니다" and self._peek(2).lemma == "안":
            following = self._peek(3)  # "1이 아니면 학습이 안 돼요"
        if word.lemma in ("때문", "탓", "덕분") and following.lemma != "아니다":
            self._close("reason")
        if word.lemma in ("뿐", "대신") and not word.ending and following.lemma != "아니다":
            self._close()
        if not word.ending or word.modifies or (word.ending_tag == "ETN" and (word.particles or word.ending == "기")):
            return
        serial = word.ending != "어" or following.kind == "verb"
        if (word.ending_tag == "EC" or "냐" in word.ending) and _RUNS_ON.fullmatch(word.ending) and serial and following.kind != "break":
            return
        if following.lemma in _NEGATORS and (word.ending == "지" or word.particles or word.ending in ("어서", "라서")):
            if word.ending != "어서" or following.lemma == "아니다":
                return
        if word.ending == "지" and "도" in word.particles:
            return
        mood = next((mood for mood, pattern in _MOODS if pattern.fullmatch(word.ending)), "statement")
        if mood in ("condition", "concession") and ("되다" in following.senses or following.lemma == "하다"):
            return
        if (word.lemma == "아니다" and word.ending == "라") or (word.lemma == "같다" and mood == "contrast" and following.kind == "break"):
            mood = "statement"
        elif mood == "reason" and word.ending == "어서" and word.particles:
            mood = "condition"
        self.clause.after_pause |= word.ending.startswith(("ㄹ게", "을게", "ㄹ래"))
        self.clause.guess |= word.ending == "거나"
        self._close("contrast" if word.ending == "지" and following.kind != "break" else mood)
        self.clause.guess |= word.ending == "거나"
        if word.ending.startswith("다가") or _ASKING.fullmatch(word.ending):
            self._doubt_sentence()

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
        if mood == "condition":
            context += clause.words[-1:]  # "미분하면 0" says that the derivative is 0
        self.clause = Clause(context=context, after_condition=mood == "condition")
