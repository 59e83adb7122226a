"""The questions that a class asks most in an assignment, and the slips that it makes most."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from tutor.classroom.context import Classroom
from tutor.classroom.form_text import compact
from tutor.classroom.grades.reports import Dashboard
from tutor.korean.requests import find_request
from tutor.store import class_turns
from tutor.store.class_turns import Said
from tutor.store.classes import Member

MAX_TURNS = 20_000
SHOWN = 10
_ASKS = re.compile(r"[?？]|왜|뭐|뭔|무엇|무슨|어떻게|어째서|어디|(?:나요|가요|까요|는지)\W*$")
_WANTS_HELP = re.compile(r"힌트|(?i:hint)")
_ENDING = re.compile(r"(?:이?[예에]요|인가요|인지|건가요|나요|[어아]요|요|죠|야)$")


@dataclass(frozen=True, slots=True)
class Trend:
    title: str
    """The commonest wording, as plain text."""
    rule: str | None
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
    asked = [turn for turn in turns if turn.verdict == "help" and _topic(turn.text)]
    wrong = [turn for turn in turns if turn.verdict == "wrong" and not _is_misconception(context, turn)]
    return Trends(
        questions=_commonest(asked, lambda turn: _topic(turn.text), members, numbers),
        slips=_commonest(
            wrong, lambda turn: turn.rule or (turn.step, compact(turn.reading or turn.text)), members, numbers
        ),
    )


@lru_cache(maxsize=MAX_TURNS)
def _topic(text: str) -> str | None:
    """What messages that ask the same thing have in common. None for a plea, a calculation or a thank-you."""
    request = find_request(text)
    if request and request.kind == "term":
        return f"term {compact(request.term).casefold()}"
    if (request and request.kind in ("answer", "skip", "repeat")) or _WANTS_HELP.search(text):
        return None
    if text.lstrip().startswith("=") or not _ASKS.search(text):
        return None
    return _ENDING.sub("", re.sub(r"[?!.~,…ㅠㅜ]", "", "".join(text.casefold().split())))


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
        ((title, _),) = Counter(turn.text for turn in latest.values()).most_common(1)
        steps = sorted({numbers[turn.step] for turn in alike if turn.step in numbers})
        trends.append(Trend(title, alike[0].rule, steps, list(latest.items())))
    return sorted(trends, key=lambda trend: -len(trend.students))[:SHOWN]
