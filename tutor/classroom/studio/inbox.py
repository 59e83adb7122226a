"""Messages that the tutor could not read and verdicts that students dispute, and what a teacher makes of them."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from tutor.authoring.editing import add_ruling
from tutor.classroom.context import Classroom
from tutor.classroom.errors import Invalid, NotFound, Refusal, Stale
from tutor.classroom.grades.corrections import overrule
from tutor.classroom.studio import drafts
from tutor.classroom.studio.workshop import workshop
from tutor.dialogue import State
from tutor.dialogue.voice import Voice
from tutor.grading import MAX_MESSAGE
from tutor.grading.judge import tidy
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import QuantityError, Scope, scope_for
from tutor.lessons.schema.lesson import Step
from tutor.store import answers, lessons
from tutor.store.answers import Pile, TurnKey
from tutor.store.drafts import Draft, for_lesson
from tutor.store.teachers import Teacher

MAX_PILES = 200
"""Shown at once. Others move up as these are dealt with."""
MAX_DECIDED = 20
MAX_RACES = 5


@dataclass(frozen=True, slots=True)
class Shelf:
    lesson: str
    title: str
    count: int
    disputes: int


@dataclass(frozen=True, slots=True)
class Item:
    """One text, sent to one question with the same numbers. The words of the lesson are Markdown."""

    pile: Pile
    title: str
    question: str
    choices: list[str]
    answer: str | None
    """None for a prediction, which takes no verdict."""
    mistakes: dict[str, str]
    """Titles by id."""
    statement: str | None


@dataclass(frozen=True, slots=True)
class Inbox:
    shelves: list[Shelf]
    lesson: str | None
    steps: list[list[Item]]
    """The lesson's items by step. The fullest step comes first, and in it the commonest item."""
    decided: list[Item]
    left_out: int
    readable: set[str]
    """The conversations among these that the teacher may open."""


@dataclass(frozen=True, slots=True)
class Marked:
    corrected: int
    draft: Draft | None = None
    """The draft that holds the ruling."""
    in_copy: bool = False
    """That draft is a copy, so the ruling will never judge the lesson that the student took."""
    note: str | None = None
    """Why no draft holds it."""


def read(context: Classroom, teacher: Teacher, lesson: str | None = None) -> Inbox:
    """One lesson's part of the inbox: by default, that with the most disputes and then the most messages."""
    with context.db.snapshot() as session:
        shelves = [
            Shelf(name, listing.title, *counts)
            for name, counts in answers.waiting_counts(session, teacher.id).items()
            if (listing := lessons.find(session, name))
        ]
        shelves.sort(key=lambda shelf: (-shelf.disputes, -shelf.count, shelf.lesson))
        shelf = next((shelf for shelf in shelves if shelf.lesson == lesson), next(iter(shelves), None))
        piles = answers.waiting(session, teacher.id, shelf.lesson, MAX_PILES) if shelf else []
        decided = answers.corrected(session, teacher.id, MAX_DECIDED)
        readable = answers.readable_among(session, teacher.id, [pile.conversation for pile in piles + decided])
    steps: dict[str, list[Item]] = {}
    for item in sorted(_items(context, piles), key=lambda item: (-item.pile.count, -item.pile.disputes)):
        steps.setdefault(item.pile.step, []).append(item)
    fullest = sorted(steps.values(), key=lambda items: -sum(item.pile.count for item in items))
    left_out = shelf.count - sum(pile.count for pile in piles) if shelf else 0
    return Inbox(shelves, shelf.lesson if shelf else None, fullest, _items(context, decided), left_out, readable)


def open_disputes(context: Classroom, teacher: Teacher) -> int:
    with context.db.read() as session:
        return answers.open_disputes(session, teacher.id)


def _items(context: Classroom, piles: Iterable[Pile]) -> list[Item]:
    """Piles whose texts differ only in spacing, or whose versions ask the same, become one."""
    merged: dict[object, Pile] = {}
    for pile in piles:
        key = (
            pile.lesson,
            pile.step,
            pile.givens,
            pile.verdict,
            pile.correction,
            _sense(context, pile, pile.text, pile.version),
        )
        if old := merged.get(key):
            pile = replace(old, count=old.count + pile.count, disputes=old.disputes + pile.disputes)
        merged[key] = pile
    return [_item(context, pile) for pile in merged.values()]


def _step(context: Classroom, version: str, step: str) -> Step:
    return context.catalogue.bundle(version).lesson.by_id[step]


def _sense(context: Classroom, pile: Pile, text: str, version: str) -> object:
    """Equal for two texts that are the same answer to the same question."""
    step = _step(context, version, pile.step)
    return tidy(text), step.ask, step.answer, step.answers, tuple(choice.label for choice in step.choices.values())


def _item(context: Classroom, pile: Pile) -> Item:
    scope = scope_for(context.catalogue.bundle(pile.version), json.loads(pile.givens))
    step = _step(context, pile.version, pile.step)
    mistakes = {name: _filled(scope, rule.title) or name for name, rule in step.mistakes.items()}
    choices = [scope.fill(choice.label) for choice in step.choices.values()] if step.kind == "choice" else []
    title, statement = _filled(scope, step.title) or step.id, _filled(scope, scope.bundle.lesson.statement)
    return Item(pile, title, scope.fill(step.ask), choices, _answer(scope, step), mistakes, statement)


def _answer(scope: Scope, step: Step) -> str | None:
    return None if step.predict else Voice(scope, State()).answer(step)


def _filled(scope: Scope, text: str | None) -> str | None:
    """None if the text needs a student's value."""
    with suppress(QuantityError):
        return text and scope.fill(text)
    return None


def mark(
    context: Classroom,
    teacher: Teacher,
    turn: TurnKey,
    verdict: Literal["correct", "wrong"],
    misconception: str | None = None,
) -> Marked:
    """Correct this turn and all like it, disputed or not, and add the ruling to the teacher's draft.

    The corrections stand even when no draft can take the ruling. Marking again changes both.
    """
    pile, turns = _alike(context, teacher, turn)
    step = _step(context, pile.version, pile.step)
    if step.predict:
        raise Invalid("예상을 묻는 단계는 채점하지 않아요.")
    if misconception and (verdict != "wrong" or misconception not in step.mistakes):
        raise Invalid("이 단계에는 그런 오개념이 없어요.")
    overrule(context, teacher, turns, verdict, misconception)
    try:
        draft = _rule(context, teacher, pile, misconception or verdict)
    except Refusal as refusal:
        return Marked(len(turns), note=refusal.detail)
    return Marked(len(turns), draft, in_copy=draft.lesson != pile.lesson)


def dismiss(context: Classroom, teacher: Teacher, turn: TurnKey) -> int:
    """Clear this turn and all like it from the inbox, and leave their verdicts as they are."""
    _, turns = _alike(context, teacher, turn)
    with context.db.write() as session:
        answers.dismiss(session, turns)
    return len(turns)


def _alike(context: Classroom, teacher: Teacher, turn: TurnKey) -> tuple[Pile, list[TurnKey]]:
    with context.db.snapshot() as session:
        pile = answers.pile_of(session, teacher.id, turn)
        if pile is None:
            raise NotFound("그런 답을 찾을 수 없어요. 학생이 기록을 지웠을 수 있어요.")
        peers = answers.peers(session, teacher.id, pile)
    sense = _sense(context, pile, pile.text, pile.version)
    return pile, [key for key, text, version in peers if _sense(context, pile, text, version) == sense]


def _rule(context: Classroom, teacher: Teacher, pile: Pile, verdict: str) -> Draft:
    if not tidy(pile.text) or len(pile.text) > MAX_MESSAGE:
        raise Invalid("비어 있거나 너무 긴 글은 규칙으로 남기지 않아요.")
    for _ in range(MAX_RACES):
        draft = _draft_for(context, teacher, pile.lesson)
        text = workshop.run(_ruled, context.catalogue.content, draft.text, _item(context, pile), verdict)
        if text is None:
            raise Invalid("학생이 답한 뒤로 초안에서 이 단계의 정답이 바뀌었어요.")
        with suppress(Stale):
            return drafts.save(context, teacher, draft.id, text, draft.revision).draft
    raise drafts.overtaken()


def _ruled(content: Content, text: str, item: Item, verdict: str) -> str | None:
    """The draft with the ruling. None if its step now has another answer, for which the ruling might be false."""
    pile, bundle = item.pile, content.draft(text)
    givens = {name: value for name, value in json.loads(pile.givens).items() if name in bundle.problem.givens}
    step = bundle.lesson.by_id.get(pile.step)
    if step and _answer(scope_for(bundle, givens), step) != item.answer:
        return None
    return add_ruling(text, pile.step, pile.text, verdict, givens)


def _draft_for(context: Classroom, teacher: Teacher, lesson: str) -> Draft:
    """A lesson from a file can't be changed here, so its rulings gather in the teacher's copy of it."""
    with context.db.read() as session:
        draft, listing = for_lesson(session, teacher.id, lesson), lessons.find(session, lesson)
    if draft:
        return draft
    if not (listing and drafts.may_copy(listing, teacher)):
        raise Invalid("다른 선생님이 만든 수업이라 수업 자체는 고칠 수 없어요.")
    return drafts.copy(context, teacher, lesson)
