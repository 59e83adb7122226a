"""Works out which choice, or which side of a yes/no question, a message takes."""

from collections.abc import Iterator
from enum import IntEnum, auto
from itertools import pairwise
from typing import NamedTuple

from tutor.grading.prose.echoes import side_of
from tutor.grading.prose.findings import Finding, Weight
from tutor.grading.prose.reading import Reading
from tutor.grading.prose.rubric import Rubric
from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.roles import phrase_role
from tutor.korean.analyse.words import LIGHT_VERB, SUBJECTS
from tutor.korean.ordinals import ORDINALS
from tutor.lessons.schema.lesson import NO, YES, Step

_APPROVING = ("되다", "지키다", "정확", "그렇다")
_OFFERING = ("decided", "stated", "continued", "reason", "tentative", "named")
_FRAMING = ("있다", "하다", "보다", "생각", "싶다")


class Edge(IntEnum):
    """What decides between two votes of one weight."""

    BY_ELIMINATION = auto()
    IN_PASSING = auto()
    PLAIN = auto()
    BACKED = auto()


class Vote(NamedTuple):
    choice: str
    favours: bool
    weight: Weight
    place: int
    clause: Clause
    edge: Edge = Edge.PLAIN


def votes_in(step: Step, rubric: Rubric, reading: Reading) -> list[Vote]:
    """What the message says for and against each choice, leaving out what the student has moved on from."""
    votes = [
        _vote(rubric, finding, reading, favours)
        for finding in reading.findings
        if finding.cue.target == "choice" and _is_understood(rubric, finding, reading)
        if (favours := side_of(step, rubric, finding)) is not None
    ]
    if step.kind == "yes-no":
        votes += _yes_or_no(rubric, reading)
    clauses = reading.clauses
    settles = [
        place for place, (before, clause) in enumerate(pairwise(clauses), 1) if before.tentative > clause.tentative
    ]
    pause = max([0, *settles, *(place for place, clause in enumerate(clauses) if clause.after_pause)])
    later = [vote for vote in votes if vote.place >= pause]
    if not any(vote.weight > Weight.SUPPORTING for vote in later):
        return votes
    if len(step.right_choices) < 2:
        return later
    adds = any("도" in word.particles for vote in later for word in vote.clause.words)
    return [vote for vote in votes if adds or vote.place >= pause or vote.choice in step.right_choices]


def count(step: Step, votes: list[Vote]) -> set[str]:
    """The choices with the firmest support. To reject all choices but one is to take that one."""
    none = (0, 0)
    support, against = (
        {
            choice: max(((v.weight, v.edge) for v in votes if (v.choice, v.favours) == (choice, side)), default=none)
            for choice in step.choices
        }
        for side in (True, False)
    )
    for choice in step.choices:
        weight, edge = min((firmness for other, firmness in against.items() if other != choice), default=none)
        if weight > Weight.MENTIONED:
            support[choice] = max(support[choice], (weight, edge if step.kind == "yes-no" else Edge.BY_ELIMINATION))
    standing = {choice: firmness for choice, firmness in support.items() if none < firmness >= against[choice]}
    firmest = max(standing.values(), default=none)
    picks = {choice for choice, firmness in standing.items() if firmness == firmest}
    right = set(step.right_choices)
    if len(right) > 1 and picks <= right:
        return standing.keys() & right if picks else picks
    return set() if len(right) > 1 and firmest[0] <= Weight.MENTIONED and len(picks) > len(right) else picks


def _vote(rubric: Rubric, finding: Finding, reading: Reading, favours: bool) -> Vote:
    """A named choice is judged by what is said of it: to "어느 쪽이 작나요?", "A가 더 커요" is against A."""
    clause, statement, weight = finding.clause, finding.cue.statement, finding.weight
    if not statement.head.verb and (statement.is_name or not statement.terms):
        directions = (rubric.sought, *rubric.thesaurus.opposites[rubric.sought]) if rubric.sought else ()
        if comparisons := [word for word in clause.words if word.means(*directions)]:
            opposed = not comparisons[-1].means(directions[0])
            favours ^= opposed ^ (finding.word.role == "than")
            weight = Weight.STATED if _is_main(clause, reading) else Weight.SUPPORTING
        elif finding.match.mentioned and any(clause.words[-1].senses.get(sense) for sense in _APPROVING):
            favours = not favours  # "A는 위반이에요"
    lone_verb = rubric.picks and statement.head.verb and not (statement.terms or statement.is_name)
    named = any(
        other.clause is clause and other.cue.statement.is_name and not other.match.mentioned
        for other in reading.asserted("choice")
    )
    in_passing = (clause.after_condition and statement.is_name) or (lone_verb and named)  # "하나만 덮어요"
    return Vote(finding.cue.key, favours, weight, finding.place, clause, Edge.IN_PASSING if in_passing else Edge.PLAIN)


def _is_understood(rubric: Rubric, finding: Finding, reading: Reading) -> bool:
    """A choice's name counts as a value does, in a frame that offers it, or else where known words judge it."""
    statement, clause = finding.cue.statement, finding.clause
    if not rubric.picks or statement.head.verb or finding.word.denied or (statement.terms and not statement.is_name):
        return True
    frame = reading.frame_of(finding.word)
    if finding.word.means(*ORDINALS) and "만" in finding.word.particles and clause is not reading.clauses[-1]:
        return False  # "첫 번째만 멈추고 나머지는 닿았어요" counts something else
    if clause.words[-1].ending == "려면":
        return False
    rest = [word for word in clause.words[finding.match.head + 1 :] if word.has_content and word.kind != "number"]
    judges = any(word.means("가장", *_APPROVING) or (rubric.sought and word.means("크다", "작다")) for word in rest)
    if frame in _OFFERING or judges or finding.word.role == "with":
        return True
    if frame == "condition":
        if finding.word.role == "oblique" or rubric.asks_when or rubric.sought:
            return True
        return clause is not reading.clauses[-1]
    role = phrase_role(clause.words, finding.match.head)
    if role in ("object", "oblique"):
        return not (
            clause.past or clause.words[-1].past
        )  # "확률을 출력해요" answers, and "삼각형을 그려 봤어요" does not
    is_used = any(
        other.clause is clause and other.cue.key == finding.cue.key and other.match.head != finding.match.head
        for other in reading.findings
    )
    return is_used or (role != "than" and all(rubric.knows(word) and not word.means(LIGHT_VERB) for word in rest))


def _is_main(clause: Clause, reading: Reading) -> bool:
    return clause.mood == "statement" or clause is reading.clauses[-1]


def _yes_or_no(rubric: Rubric, reading: Reading) -> Iterator[Vote]:
    """The votes that would mean the same to any yes/no question."""
    for place, clause in enumerate(reading.clauses):
        if clause.answer is not None:
            side = YES if clause.answer else NO
            backed = any(
                found.cue.key == side and found.weight == Weight.STATED for found in reading.asserted("choice")
            )
            yield Vote(YES, clause.answer, Weight.STATED, place, clause, Edge.BACKED if backed else Edge.PLAIN)
        elif rubric.asks_always and clause.possible and clause.guess:
            yield Vote(YES, False, Weight.SUPPORTING, place, clause)
    for place, clause in reading.unmatched():
        if clause.words and (agrees := _agreement(clause)) is not None:
            yield Vote(YES, agrees, Weight.STATED if _is_main(clause, reading) else Weight.MENTIONED, place, clause)


def _agreement(clause: Clause) -> bool | None:
    """Whether a clause with no subject of its own agrees ("그럴 것 같아요") or not ("그것만으로는 안 돼요")."""
    words = clause.words
    if all(word.kind == "adverb" or word.is_vague or word.means("항상") for word in words):
        if any(word.negated and word.dismissed for word in words):
            return False  # "그건 아니에요"
    elif any(word.role in SUBJECTS and not (word.is_vague or word.bound or "만" in word.particles) for word in words):
        return None
    if any(word.is_only_when for word in words) and not words[-1].negated:
        return None  # "실근일 때만 돼요"
    main = [word for word in words if word.kind != "adverb" and not word.bound and word.lemma not in _FRAMING]
    last = (main or [word for word in words if not word.is_light] or words)[-1]
    if last.lemma == "있다" and last.negated and all(word.is_vague for word in words if word is not last):
        return False  # "없을 것 같아요"
    becomes = any(  # "두 배 돼요", "구분 안 돼요"
        word is last and word.lemma == "되다" and not (word.negated and (before.is_vague or before.kind == "number"))
        and before.kind in ("noun", "number") and not (before.particles or before.ending)
        for before, word in pairwise(words)
    )  # fmt: skip
    sense = next((sense for sense in ("되다", "그렇다") if sense in last.senses), None)
    return None if sense is None or becomes else last.senses[sense] == last.denied
