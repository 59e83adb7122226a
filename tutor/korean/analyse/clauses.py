"""Splits words into clauses and works out what each one asserts: its negations, its mood and what it is about."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from tutor.korean.analyse import roles
from tutor.korean.analyse.endings import CONJUNCTIONS, QUOTING, WHETHER, Mood, asks, mood_of, runs_on
from tutor.korean.analyse.negation import HARD_TO, NEGATING_ADVERBS, NEGATORS, SAYING, do_without, is_retort, negate
from tutor.korean.analyse.signs import as_signs
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.words import SUBJECTS, Word

_EITHER = {"아니면", "또는", "혹은", "내지", "or"}
_WHAT = {"뭐", "무엇", "머", "어디", "누구"}
_CONCLUDING = {"결국", "결론", "역시", "최종", "그중"}
_AT_MOST = {"많아야", "많아봐야", "커봐야", "기껏해야", "끽해야", "고작", "atmost"}
_CAUSES = {"때문", "탓", "덕분"}
_ENGLISH_GRAMMAR = {"is", "are", "the", "it", "its", "s", "be", "of", "to", "does", "do", "an"}
_SPELT_OUT = {"만": "만", "밖에": "만", "마다": "마다", "만큼": "같다"}
_LONGEST_CLAUSE = 40
"""In words. No student's clause is longer, and matching one costs its square."""
_END = Word("", "break")


@dataclass(slots=True)
class Clause:
    words: list[Word] = field(default_factory=list)
    mood: Mood = "statement"
    answer: bool | None = None
    """The side taken by a bare 네 or 아니요."""
    past: bool = False
    possible: bool = False
    """It says what may be: "클 수 있다"."""
    guess: bool = False
    """It is offered as one of several alternatives."""
    tentative: bool = False
    """Its sentence trails off or is put as a question."""
    after_condition: bool = False
    after_pause: bool = False
    """An interjection stands before it, or it announces a decision, as after a change of mind."""
    context: list[Word] = field(default_factory=list)
    """The subjects of earlier clauses that still apply."""
    earlier: list[Word] = field(default_factory=list)
    """The words of the two clauses before it."""
    start: int = 0
    """Where among the message's words it begins."""
    disclaimed: str = ""
    """The rule by which the student does not stand behind it."""


def split_clauses(words: list[Word], thesaurus: Thesaurus, context: Iterable[Word] = ()) -> list[Clause]:
    """`context` is what was being talked about before these words."""
    return _Builder(words, thesaurus, context).build()


def read_question(words: list[Word], thesaurus: Thesaurus) -> Clause:
    """The last clause of a sincere question, as the statement that a yes agrees with.

    A question that ends in a negation gives an empty clause: people answer those both ways.
    """
    words = [word for word in words if word.lemma != "?"]
    for last in [word for word in words if word.kind != "break"][-1:]:
        if last.lemma in ("않다", "아니다"):
            return Clause()
        last.ending, last.ending_tag = "다", "EF"
    return (_Builder(words, thesaurus, ()).build() or [Clause()])[-1]


class _Builder:
    """Reads words from left to right. Grammatical words change the open clause and are not kept in it."""

    def __init__(self, words: list[Word], thesaurus: Thesaurus, context: Iterable[Word]) -> None:
        self.words, self.thesaurus = words, thesaurus
        self.clauses: list[Clause] = []
        self.clause = Clause(context=list(context))
        self.index = 0
        self.sentence = 0  # where in `clauses` the current sentence begins
        self.denying = False  # an 안 awaits its verb
        self.excepting = False  # a 밖에 awaits the negation that it cancels
        self.comparing = False  # what follows a < is its standard

    def build(self) -> list[Clause]:
        for index, word in enumerate(self.words):
            self.index = index
            if word.kind == "break":
                self._pause(word)
            elif word.kind == "answer":
                self._answer(word)
            elif word.lemma in CONJUNCTIONS and not word.particles:
                self._close(CONJUNCTIONS[word.lemma])
            elif self._is_either(word):
                self._close()
                for clause in (*self.clauses[-1:], self.clause):
                    clause.guess = True
            else:
                self._take(word)
        self._close()
        return self.clauses

    def _peek(self, ahead: int = 1) -> Word:
        return self.words[self.index + ahead] if 0 <= self.index + ahead < len(self.words) else _END

    def _made(self, lemma: str, hedge: bool = False) -> Word:
        return Word(lemma, "verb" if lemma == "있다" else "adverb", senses=self.thesaurus.senses(lemma), hedge=hedge)

    def _pause(self, mark: Word) -> None:
        words = self.clause.words
        if mark.lemma == ":":
            return
        if mark.lemma == "아니다" and words and not words[-1].is_predicate:
            negate(words)
        elif mark.lemma == "아니다" and not (words or self.clauses):
            self.clause.answer = False
        self._close()
        self.clause.after_pause |= mark.lemma in ("아", "아니다")
        if mark.lemma.startswith(("?", "..")):
            self._doubt_sentence()
        if mark.lemma != ",":
            self.sentence = len(self.clauses)

    def _doubt_sentence(self) -> None:
        for clause in self.clauses[self.sentence :]:
            clause.tentative = True

    def _answer(self, word: Word) -> None:
        if not self.clause.words:
            self.clause.answer = word.lemma == "네"
        elif word.lemma == "아니요":
            self.clause.words.append(self._made("있다"))  # "확률 ㄴㄴ", "상관 ㄴㄴ"
            negate(self.clause.words, dismissing=True)
        self._close()

    def _is_either(self, word: Word) -> bool:
        """Whether this is the "or" of a list of guesses. The 아니면 of "1 아니면 안 돼요" is not."""
        before, following = self._peek(-1), self._peek()
        between_numbers = word.ending == "ㅁ" and before.kind == following.kind == "number"
        otherwise = word.lemma == "아니다" and (word.ending == "면" or between_numbers) and not before.particles
        if not (otherwise or word.lemma in _EITHER):
            return False
        rest = self.words[self.index + 1 : self.index + 6]
        if word.lemma.startswith("아니") and any(
            later.lemma in ("안", "못") or later.senses.get("되다") for later in rest
        ):
            word.lemma, word.kind, word.ending, word.senses = "아니다", "verb", "면", {"아니다": False}
            return False
        return True

    def _take(self, word: Word) -> None:
        self.clause.past |= word.past
        if self._is_grammar(word):
            pass
        elif word.lemma in HARD_TO and (self._peek(-1).ending == "기" or self._peek(-1).lemma in ("것", "거", "게")):
            self._negate()
        elif (word.lemma, word.ending.removesuffix("요"), word.particles) == (
            "빼다",
            "고",
            (),
        ) and not self._is_subtraction():
            self._negate(dismissing=True)
        elif word.means(*NEGATORS):
            self._take_negator(word)
        else:
            self._take_content(word)
        self._spell_out(word)
        following = self._peek()
        if word.ending and following.kind == "break" and asks(word, following) and is_retort(word, self.clause.words):
            self._negate(dismissing=word.lemma == "있다" or word.kind != "verb")
        self._close_after(word)

    def _is_subtraction(self) -> bool:
        return any(word.role == "object" for word in self.clause.words)

    def _is_grammar(self, word: Word) -> bool:
        """Apply a word that only qualifies the clause. False for any other word."""
        clause, lemma, before, following = self.clause, word.lemma, self._peek(-1), self._peek()
        if lemma in NEGATING_ADVERBS and not word.particles:
            self.denying = not self.denying
        elif (lemma == "말다" and word.ending == "고" and (word.particles or following.lemma in _WHAT)) or (
            lemma in ("외", "이외") and word.particles
        ):
            self.excepting, word.ending = True, ""  # "그것 말고는 없다", "그것 말고 뭐겠어요?"
        elif lemma == "없이" and clause.words:
            do_without(clause.words)
            if clause.words[-1].means("상관"):
                self._close()
        elif "처럼" in word.particles:
            while clause.words and clause.words[-1].role not in SUBJECTS and clause.words[-1].kind != "adverb":
                clause.words.pop()  # a simile asserts nothing
        elif lemma == "같다" and word.ending == "기" and "도" in word.particles and following.lemma == "하다":
            clause.guess = True
        elif before.modifies and (lemma == "수" or (lemma == "때" and "도" in word.particles)):
            clause.possible = True
            clause.guess |= "도" in word.particles
        elif lemma == "than":
            self.comparing = True
        elif lemma == "해보다" and word.bound:
            return word.ending == "자" or not (word.past or word.ending in ("니까", "니"))  # else it reports a trial
        else:
            seems = lemma == "같다" and before.lemma in ("것", "거", "듯") and before.particles in ((), ("도",))
            clause.guess |= seems and bool(before.particles)
            helps = (lemma, before.lemma) == ("있다", "수") or (lemma, before.ending) == ("되다", "게")
            return seems or helps or lemma in _CAUSES | _ENGLISH_GRAMMAR or (self.excepting and lemma in _WHAT)
        return True

    def _take_content(self, word: Word) -> None:
        before = self._peek(-1)
        if self._begins_pair(word):
            self._close()
            self.clause.start = self.index
        words = self.clause.words
        if word.lemma == "→":
            if any(earlier.kind == "sign" or earlier.is_predicate for earlier in words):
                self._close("reason")
            return
        self._mark_comparison(word)
        after_bare_noun = before.kind in ("noun", "number") and not (
            before.particles or before.ending or before.is_vague
        )
        seems = word.lemma == "같다" and after_bare_noun and all(earlier.role != "with" for earlier in words)
        word.hedge = seems or word.lemma == "="
        self.clause.possible |= word.lemma == "가능"
        self.clause.after_pause |= word.lemma in _CONCLUDING and not words
        self.clause.guess |= (
            before.particles in (("나",), ("이나",)) and before.kind == word.kind and before.lemma not in _WHAT
        )
        word.negated ^= before.lemma == "≠" and word.kind == "number"
        words.append(word)
        if self.denying and (word.kind != "adverb" or self._peek().kind == "break"):
            self.denying = False
            self._negate()

    def _begins_pair(self, word: Word) -> bool:
        """In "밑변은 가로 높이는 세로" the second topic begins a clause, though nothing ends the first."""
        words = self.clause.words
        if (
            len(words) < 2
            or word.bound
            or words[-1].kind not in ("noun", "number")
            or words[-1].particles
            or words[-1].bound
        ):
            return False
        named = self._peek().lemma in ("=", "→") and word.kind == "noun" and not word.lemma.isascii()
        return (word.role == "topic" or named) and (words[-2].role == "topic" or self._peek(-2).lemma in ("=", "→"))

    def _mark_comparison(self, word: Word) -> None:
        words = self.clause.words
        compares = word.means("크다", "작다") or (word.kind == "verb" and word.means(*self.thesaurus.opposites))
        if word.kind == "sign":
            for left in words[-1:]:
                left.role = left.role or "subject"
            self.comparing = compares
        elif self.comparing:
            word.role, self.comparing = "than", not (word.particles or word.ending)
        elif word.lemma in _AT_MOST:
            word.ending, self.comparing = "", True
        elif compares:
            roles.mark_standard(words, word)
        if word.role == "than":
            roles.spread_standard(words)

    def _spell_out(self, word: Word) -> None:
        """Particles and endings that mean something (only, each, as much, must) become words."""
        for particle in (*word.particles, *(["만"] if word.lemma == "뿐" else [])):
            if particle in _SPELT_OUT:
                self.excepting |= particle == "밖에"
                self.clause.words.append(self._made(_SPELT_OUT[particle], hedge=particle == "만큼"))
        if word.ending == "어야" and self._peek().lemma in ("하다", "되다"):
            self.clause.words.append(self._made("필요"))

    def _take_negator(self, word: Word) -> None:
        clause, before = self.clause, self._peek(-1)
        hedges = word.lemma in ("않다", "아니다") and self.index > 0 and asks(word, self._peek())  # "3 아닌가요?"
        not_only = word.lemma == "아니다" and word.ending == "라" and ("만" in before.particles or before.lemma == "뿐")
        if hedges or not_only or (word.ending in WHETHER and before.ending in WHETHER):
            return
        if self.denying:
            self.denying = False
            return
        if word.means("없다") and not self.excepting:
            clause.words += [word] * (word.lemma != "없다") + [
                replace(self._made("있다"), ending=word.ending, ending_tag=word.ending_tag)
            ] * (before.lemma != "수")
        if not clause.words and word.means("아니다") and word.lemma != "대신":
            clause.answer = clause.answer is False
        else:
            self._negate(dismissing=word.lemma not in ("않다", "못하다") and before.lemma != "수")
            if word.lemma == "아니다" and word.modifies and not self._peek().is_light and before in clause.words:
                before.role, before.ending, before.ending_tag = "", word.ending, word.ending_tag  # "0이 아닌 해"

    def _negate(self, dismissing: bool = False) -> None:
        if self.excepting:
            self.excepting = False
        elif self._quotes_an_answer():
            self.clause.answer, self.clause.words = not self.clause.answer, []
        elif self.clause.words:
            negate(self.clause.words, dismissing)
        elif self.clause.answer is not None:
            self.clause.answer = not self.clause.answer

    def _quotes_an_answer(self) -> bool:
        """Whether the clause so far is the saying of a yes or no, so that to deny it takes the other side."""
        words = self.clause.words
        is_quoted = self.clause.answer is not None and self.words[self.clause.start].ending in QUOTING
        return is_quoted and bool(words) and all(word.lemma in SAYING for word in words)

    def _close_after(self, word: Word) -> None:
        following = self._peek()
        if following.lemma != "아니다":
            if word.lemma in _CAUSES:
                self._close("reason")
            elif word.lemma in ("뿐", "대신"):
                self._close()
        if runs_on(word, following) and len(self.clause.words) < _LONGEST_CLAUSE:
            return
        mood = self._mood(word)
        if mood in ("condition", "concession") and self._is_permitted_or_not(word):
            return
        either = word.ending == "거나"
        self.clause.guess |= either
        self.clause.after_pause |= word.ending.startswith(("ㄹ게", "을게", "ㄹ래"))
        self._close(mood)
        self.clause.guess |= either
        if word.ending.startswith("다가") or asks(word, following):
            self._doubt_sentence()

    def _mood(self, word: Word) -> Mood:
        mood, ends = mood_of(word.ending), self._peek().kind == "break"
        if (word.lemma, word.ending) == ("아니다", "라") or (word.lemma == "같다" and mood == "contrast" and ends):
            return "statement"
        if word.ending == "어서" and word.particles:
            return "condition"  # "그것만 바꿔서는"
        return "contrast" if word.ending == "지" and not ends else mood

    def _is_permitted_or_not(self, word: Word) -> bool:
        """Whether 되다 follows, so that "크면 안 된다" or "1이 아니면 학습이 안 된다" is one clause."""
        ahead = 3 if word.lemma == "아니다" and self._peek(2).lemma == "안" else 2 if self._peek().lemma == "안" else 1
        return self._peek(ahead).means("되다", "하다")

    def _close(self, mood: Mood = "statement") -> None:
        clause = self.clause
        self.denying = self.excepting = self.comparing = False
        if not clause.words and clause.answer is None:
            return
        clause.mood = mood
        clause.words = as_signs(clause.words, self.thesaurus)
        self.clauses.append(clause)
        own = [word for word in clause.words if word.role in SUBJECTS and not word.is_light]
        has_topic = any(word.role == "topic" for word in own)
        carried = [] if has_topic else [word for word in clause.context if word.role == "topic" or not own]
        context = [word for word in carried + own if word.role == "topic" or mood != "reason"]
        context += [word for word in (*clause.context, *clause.words) if word.means("마다")][:1]
        if mood == "condition":
            context += clause.words[-1:]  # "미분하면 0" says that the derivative is 0
        self.clause = Clause(context=context, after_condition=mood == "condition", start=self.index + 1)
        self.clause.earlier = [word for before in self.clauses[-2:] for word in before.words]
