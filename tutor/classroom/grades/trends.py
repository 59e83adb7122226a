"""The questions that a class asks most in an assignment, and the slips that it makes most."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from tutor.classroom.context import Classroom
from tutor.classroom.form_text import compact
from tutor.classroom.grades import likeness
from tutor.classroom.grades.reports import Dashboard
from tutor.korean.requests import find_request
from tutor.store import class_turns
from tutor.store.class_turns import Said
from tutor.store.classes import Member

MAX_TURNS = 20_000
MAX_COMPARED = 300
"""The commonest wordings of questions, which are compared with one another."""
SHOWN = 10
_ASKS = re.compile(r"[?？]|왜|뭐|뭔|무엇|무슨|어떻게|어째서|어디|(?:나요|가요|까요|는지)\W*$")
_WANTS_HELP = re.compile(r"힌트|(?i:hint)")


@dataclass(frozen=True, slots=True)
class Trend:
    title: str
    """The commonest wording, as plain text."""
    varied: bool
    """Whether it was also put in other words."""
    steps: list[int]
    """The numbers of the dashboard's questions at which it came up."""
    students: list[tuple[Member, Said]]
    """Each with their latest such turn."""


@dataclass(frozen=True, slots=True)
class Trends:
    questions: list[Trend]
    slips: list[Trend]
    """Wrong answers other than the lesson's own misconceptions, which the dashboard already counts."""


def of_dashboard(context: Classroom, board: Dashboard) -> Trends:
    """Each list is ordered by the number of students, so that one who repeats themselves counts once."""
    with context.db.read() as session:
        turns = class_turns.questions_and_slips(session, board.assignment.id, MAX_TURNS)
    members = {each.member.learner: each.member for each in board.students}
    numbers = {step.id: number for number, step in enumerate(board.steps, 1)}
    turns = [turn for turn in turns if turn.learner in members]
    asked = [turn for turn in turns if turn.verdict == "help" and (turn.taken_as_question or _asks(turn.text))]
    topics = _topics([turn.text for turn in asked])
    wrong = [turn for turn in turns if turn.verdict == "wrong" and not _is_misconception(context, turn)]
    return Trends(
        questions=_commonest(asked, lambda turn: topics.get(turn.text, turn.text), members, numbers),
        slips=_commonest(
            wrong, lambda turn: turn.rule or (turn.step, compact(turn.reading or turn.text)), members, numbers
        ),
    )


@lru_cache(maxsize=MAX_TURNS)
def _asks(text: str) -> bool:
    """Whether a message asks something, as a plea, a calculation or a thank-you does not."""
    if (request := find_request(text)) and request.kind in ("term", "answer", "skip", "repeat"):
        return request.kind == "term"
    return bool(_ASKS.search(text)) and not (_WANTS_HELP.search(text) or text.lstrip().startswith("="))


def _topics(questions: list[str]) -> dict[str, Hashable]:
    """A key for each wording: the term that it asks about, or else its group of like wordings."""
    texts = sorted(text for text, _ in Counter(questions).most_common(MAX_COMPARED))
    terms = {text: compact(found.term).casefold() for text in texts if (found := find_request(text)) and found.term}
    others = [text for text in texts if text not in terms]
    return {**terms, **{others[at]: group for group, alike in enumerate(likeness.groups(others)) for at in alike}}


def _is_misconception(context: Classroom, turn: Said) -> bool:
    step = context.catalogue.bundle(turn.version).lesson.by_id.get(turn.step)
    return step is not None and turn.rule in step.mistakes


def _commonest(
    turns: Iterable[Said],
    key: Callable[[Said], Hashable],
    members: Mapping[str | None, Member],
    numbers: Mapping[str, int],
) -> list[Trend]:
    groups: defaultdict[Hashable, list[Said]] = defaultdict(list)
    for turn in turns:
        groups[key(turn)].append(turn)
    trends = []
    for alike in groups.values():
        latest = {members[turn.learner]: turn for turn in reversed(alike)}
        (title, _), *others = Counter(turn.text for turn in latest.values()).most_common()
        steps = sorted({numbers[turn.step] for turn in alike if turn.step in numbers})
        trends.append(Trend(title, bool(others), steps, list(latest.items())))
    return sorted(trends, key=lambda trend: -len(trend.students))[:SHOWN]
