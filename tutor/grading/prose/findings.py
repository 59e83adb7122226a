"""One cue met in one clause, and how firmly the student stands behind it."""

from dataclasses import dataclass
from enum import IntEnum

from tutor.grading.prose.cues import Cue
from tutor.grading.prose.rubric import Rubric
from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.endings import WHETHER
from tutor.korean.analyse.roles import is_predicated
from tutor.korean.analyse.words import LIGHT_VERB, SUBJECTS, Word
from tutor.korean.match.matching import Match
from tutor.lessons.schema.lesson import YES


class Weight(IntEnum):
    MENTIONED = 1
    """Supposed, conceded or named in passing."""
    SUPPORTING = 2
    """Asserted on the way to something else."""
    STATED = 3


@dataclass(frozen=True, slots=True)
class Finding:
    cue: Cue
    match: Match
    clause: Clause
    place: int
    """The index of its clause."""
    weight: Weight

    @property
    def affirmed(self) -> bool:
        return self.match.affirmed

    @property
    def word(self) -> Word:
        return self.clause.words[self.match.head]

    @property
    def is_outright(self) -> bool:
        """Whether the clause is about this very statement, in its own words."""
        words, used = self.clause.words, self.match.used
        if self.match.borrowed or self.cue.statement.is_name or not is_predicated(words, self.match.head, used):
            return False
        if not (len(self.cue.statement.all_terms) > 1 or self.cue.statement.head.negated or self.word.denied):
            return False  # one word is too little to go on, unless it is denied in so many words
        if (
            self.cue.statement.head.negated
            and not self.word.denied
            and self.word.means("있다")
            and not self.cue.statement.terms
        ):
            return False  # any "there is" would deny it
        if self.word.kind == "adverb" and self.match.head + 1 < len(words):
            return False  # the 한 of "한 봉우리"
        described = words[self.match.head + 1 :][:1] if self.word.modifies else []
        if any(word.lemma == "필요" and place not in used for place, word in enumerate(words)):
            return False  # "1 이하여야 하는데" says what should be, not what is
        attribute = any(  # "움직일 방향", "연속인 함수만"
            self.match.head + 1 in used or (noun.role in SUBJECTS and not noun.is_light) for noun in described
        )
        other_topic = any(word.role == "topic" and place not in used for place, word in enumerate(words))
        return not (attribute or (other_topic and self.clause.mood == "contrast"))  # "저것은 지켰지만"

    @property
    def is_complete(self) -> bool:
        """Whether every word of the statement is in the clause, or it needs no other to be about the question."""
        statement = self.cue.statement
        return (
            len(self.match.used) > sum(not term.optional for term in statement.terms) > 1
            or len(self.match.used) > len(statement.terms)
            or (self.word.denied and len(self.clause.words) <= len(self.match.used) + 1)
        )

    @property
    def evidence(self) -> str:
        stance = "언급만 함" if self.weight == Weight.MENTIONED else "그렇다고 함" if self.affirmed else "아니라고 함"
        return f"‘{self.cue.statement.text}’: {stance}"

    def outranks(self, other: "Finding") -> bool:
        """Of two findings on the same words, the one that accounts for more of them is what the student said."""
        mine, theirs = self.match, other.match
        if other.cue.shipped and not other.cue.true and self.cue.true and self.affirmed and not self.cue.shipped:
            return theirs.used <= mine.used or len(theirs.used & mine.used) > 1
        if "model" in (self.cue.target, other.cue.target):
            return self.affirmed and not other.affirmed and self.cue.true and mine.head == theirs.head
        if self.cue.loose or other.cue.statement.past or mine.used.isdisjoint(theirs.used):
            return False
        if theirs.implied and other.cue.true and self.affirmed and self.cue.target in ("mistake", "untrue"):
            return True  # "무한히 커진다" is that mistake, though it implies `줄지 않는다`
        if other.cue.target == "untrue" and mine.head in theirs.used - {theirs.head} and not mine.used < theirs.used:
            return self.cue.target == "choice" and self.affirmed == self.cue.true  # "상한이 1일 필요는 없다"
        if self.affirmed and self.cue.target == "reason" and other.cue.target in ("mistake", "untrue"):
            return not other.cue.statement.head.verb or theirs.used < mine.used
        if (mine.aside and not theirs.aside) or (self.cue.target == "untrue" and not self.affirmed and other.affirmed):
            return False
        if other.affirmed and self.cue.true and other.cue.true and (self.affirmed or self.cue.shipped):
            return False
        rivals = mine.head == theirs.head and other.cue.statement.has_subject and not mine.used < theirs.used
        return theirs.used < mine.used or (rivals and not mine.aside and self._closeness() > other._closeness())

    def _closeness(self) -> tuple[bool, int]:
        """In "밑변 가로 높이 세로" a noun belongs to the word just before it."""
        before = [place for place in self.match.used if place < self.match.head and not self.cue.statement.head.verb]
        return self.match.has_subject, max(before, default=-1)


def weigh(rubric: Rubric, cue: Cue, match: Match, clauses: list[Clause], place: int) -> Finding:
    clause = clauses[place]
    word = clause.words[match.head]
    blamed = cue.statement.is_name and word.role == "object" and clause.mood == "reason" and cue.target != "idea"
    is_pick = cue.target == "choice" and rubric.picks
    if (match.mentioned or blamed) and word.in_negation and not (word.dismissed or is_pick):
        # "격자가 촘촘하지 않아서" blames the grid all the same.
        match = match._replace(affirmed=not match.affirmed)
    one_case = (
        cue.target == "mistake"
        and cue.statement.is_name
        and clause.after_condition
        and sum(other.after_condition for other in clauses) > 1
    )
    if one_case or _is_unasserted(rubric, cue, match, clause, later=len(clauses) - 1 - place):
        weight = Weight.MENTIONED
    elif match.mentioned and not cue.statement.mood and not (is_pick and match.mentioned == "of" and not word.denied):
        weight = (
            Weight.SUPPORTING
            if _mention_counts(rubric, cue, match, clause.words[match.head + 1 :])
            else Weight.MENTIONED
        )
    elif cue.loose or _is_background(cue, match, clause):
        weight = Weight.SUPPORTING
    else:
        weight = Weight.STATED
    return Finding(cue, match, clause, place, weight)


def _is_unasserted(rubric: Rubric, cue: Cue, match: Match, clause: Clause, later: int) -> bool:
    """`later` is how many clauses follow."""
    word, statement, last = clause.words[match.head], cue.statement, later == 0
    is_pick = cue.target == "choice" and rubric.picks
    explains = cue.statement.reaches_back and len(match.used) > 1 and word.role != "than"
    explains &= statement.head.verb or match.head > min(match.used)
    if (
        match.foreign
        or (match.aside and not explains)
        or ((is_pick or (cue.shipped and cue.true and match.affirmed)) and match.implied)
        or (word.ending == "던" and not last)
    ):
        return True
    if clause.mood == "concession" or (clause.mood == "condition" and not (rubric.asks_when and later < 2)):
        step_of_argument = (
            cue.target == "idea"
            and match.affirmed
            and not (statement.premises and clause.mood == "condition" and not clause.after_condition)
            and (statement.head.verb if clause.mood == "concession" else not statement.is_name)
            and (clause.words[-1].kind == "verb" or not cue.shipped)
            and not (match.borrowed and statement.has_subject)
        )  # "다 더하면"
        trails_off = last and (cue.target != "idea" or word.ending not in ("다면", "라면"))
        if not (trails_off or statement.mood or (step_of_argument and not last)):
            return True
    is_open = word.ending in WHETHER and (word is not clause.words[-1] or bool(word.particles))
    if is_open and not (cue.target == "idea" and match.affirmed):
        return True  # "길이까지 같은지는 몰라요"
    if cue.true and not match.affirmed and any(after.is_only_when for after in clause.words[match.head + 1 :]):
        return True  # "AB=BA일 때만 돼요" does not say that AB=BA
    if cue.target == "mistake" and statement.is_name and word.kind == "number" and word.role == "object":
        return True  # "0.5를 기준으로"
    if cue.target == "idea" and _is_out_of_place(cue, match, clause):
        return True
    if cue.target == "choice" and not statement.is_name and word.role == "of":
        return True
    if rubric.asks_always and clause.possible and (cue.target, cue.key) == ("choice", YES):
        return match.affirmed
    return (match.affirmed or is_pick) and any(  # "무게 차이는 상관없고"
        other.denied and other.means("상관", "중요") and place not in match.used
        for place, other in enumerate(clause.words)
    )


def _is_out_of_place(cue: Cue, match: Match, clause: Clause) -> bool:
    """Whether the word that should say the idea only serves some other claim."""
    statement, (word, *later) = cue.statement, clause.words[match.head :]
    if word.lemma == "같이":
        return any(other.kind == "verb" and other.has_content for other in later)  # "같이 늘어나요"
    if word.kind == "verb":
        described = later[:1] if word.modifies and len(match.used) == 1 else []
        return any(noun.role == "topic" and not noun.is_vague for noun in described)  # "얹는 웃돈은" adds nothing up
    if statement.is_name or statement.head.verb or statement.head.role in ("object", "oblique"):
        return False
    standard = [place for place in match.used if place > match.head and clause.words[place].role == "than"]
    is_compared = bool(standard) and all(term.role != "than" for term in statement.terms)
    is_acted_on = word.role == "object" and not any(other.means("있다", "정의", LIGHT_VERB) for other in later[:1])
    is_acted_on &= not (statement.terms and statement.head.negated)
    is_partner = word.role == "with" and any(other.means("평행", "수직", "만나다", "비슷") for other in later[:1])
    return is_compared or is_partner or is_acted_on  # "2x를 미분하면" does not say `도함수가 2x이다`


def _mention_counts(rubric: Rubric, cue: Cue, match: Match, rest: list[Word]) -> bool:
    """To bring up a cause is to offer it. To bring up a choice, or one word of an idea, is not."""
    if rubric.picks and cue.target != "reason":
        return cue.target != "choice" and match.mentioned == "oblique"
    if cue.target == "idea" and (cue.statement.is_name or not cue.statement.terms):
        is_asked = rubric.asked.issuperset(cue.statement.head.senses)
        is_judged = match.mentioned in SUBJECTS and any(word.means("크다", "작다") for word in rest)
        if is_asked or is_judged or (cue.shipped and not cue.statement.is_name):  # "log 2가 너무 작아서"
            return False
    return match.mentioned != "than" and (
        cue.target != "idea" or bool(cue.statement.terms) or cue.statement.reaches_back
    )


def _is_background(cue: Cue, match: Match, clause: Clause) -> bool:
    word, *rest = clause.words[match.head :]
    presupposed = word.modifies and any(noun.role in SUBJECTS and not noun.denied for noun in rest[:1])  # "비슷한 건"
    return presupposed or (word.past and cue.target == "choice") or clause.mood in ("reason", "contrast")
