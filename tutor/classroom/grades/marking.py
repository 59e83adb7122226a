"""Marking by question: a class's explanations, grouped by likeness, and the teacher's marks for a group."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from tutor.classroom.classes.assignments import require_assignment
from tutor.classroom.context import Classroom
from tutor.classroom.errors import NotFound
from tutor.classroom.grades import corrections, gradebook, likeness
from tutor.classroom.grades.corrections import Verdict
from tutor.classroom.grades.reports import step_titles
from tutor.classroom.grades.scoring import Attempt
from tutor.classroom.grades.titles import for_class
from tutor.classroom.grades.transcript_review import require_readable
from tutor.lessons.bundle import Bundle
from tutor.store import answers, assignments, classes, conversations
from tutor.store import corrections as stored_corrections
from tutor.store.answers import TurnKey
from tutor.store.assignments import Assignment
from tutor.store.classes import Class, Member
from tutor.store.conversations import Outline
from tutor.store.corrections import CorrectedTurn
from tutor.store.teachers import Teacher

Standing = Literal["waiting", "disputed", "accepted", "unsolved", "correct", "wrong"]
"""In the order of the page. The last two are the teacher's marks."""

STANDINGS: dict[Standing, str] = {
    "waiting": "채점 대기",
    "disputed": "학생이 확인을 요청함",
    "accepted": "튜터가 맞다고 한 답",
    "unsolved": "튜터가 맞다고 하지 않은 답",
    "correct": "맞다고 채점한 답",
    "wrong": "틀렸다고 채점한 답",
}


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    number: int
    title: str
    ask: str
    ideas: list[str]
    needs_all: bool
    waiting: int


@dataclass(frozen=True, slots=True)
class Answer:
    """All that one student said to the question in one conversation."""

    member: Member
    occasion: str
    conversation: str
    turn: int
    """The last turn of it."""
    texts: list[str]
    standing: Standing
    comment: str


@dataclass(frozen=True, slots=True)
class Sheet:
    group: Class
    assignment: Assignment
    questions: list[Question]
    question: Question | None
    """None if the lesson asks for no explanation."""
    groups: dict[Standing, list[list[Answer]]]


def sheet(context: Classroom, teacher: Teacher, assignment: str, step: str | None = None) -> Sheet:
    """The answers to one explanation step: by default, to the first for which some wait."""
    with context.db.read() as session:
        group, found = require_assignment(session, teacher, assignment)
        members = classes.roster(session, group.id)
    results = gradebook.results(context, found, members)
    work = [(member, results[member.id].attempts) for member in members]
    questions = _questions(context, found, [attempt for _, attempts in work for attempt in attempts])
    wanted = [each for each in questions if each.id == step or (step is None and each.waiting)]
    if step and not wanted:
        raise NotFound("그런 질문을 찾을 수 없어요.")
    if not questions:
        return Sheet(group, found, [], None, {})
    question = (wanted or questions)[0]
    given = list(_answers(context, teacher, work, question.id))
    groups = {
        standing: _grouped([each for each in given if each.standing == standing], question) for standing in STANDINGS
    }
    return Sheet(group, found, questions, question, {standing: each for standing, each in groups.items() if each})


def _questions(context: Classroom, assignment: Assignment, attempts: Sequence[Attempt]) -> list[Question]:
    with context.db.read() as session:
        versions = assignments.versions(session, assignment.id) or [assignment.version]
    newest = {
        step: bundle for bundle in map(context.catalogue.bundle, reversed(versions)) for step in bundle.lesson.by_id
    }
    waiting = Counter(
        step
        for step, _ in {
            (step, attempt.waits_for.get(step, attempt.conversation))
            for attempt in attempts
            for step, mark in attempt.marks.items()
            if mark.ending == "waiting"
        }
    )
    questions = []
    for number, (name, title) in enumerate(step_titles(context, assignment).items(), 1):
        bundle, step = newest[name], newest[name].lesson.by_id[name]
        if step.ideas or waiting[name]:
            ideas = [for_class(bundle, idea.label) for idea in step.ideas.values()]
            ask = for_class(bundle, step.ask)
            questions.append(Question(name, number, title, ask, ideas, step.need == "all", waiting[name]))
    return questions


def _answers(
    context: Classroom, teacher: Teacher, work: Sequence[tuple[Member, list[Attempt]]], step: str
) -> Iterator[Answer]:
    """The answers of every attempt, and of other conversations where an attempt's mark waits for them."""
    live = [(member, place, each) for member, attempts in work for place, each in enumerate(attempts, 1)]
    own = {attempt.conversation for _, _, attempt in live if attempt.conversation}
    with context.db.snapshot() as session:
        others = [attempt.waits_for[step] for _, _, attempt in live if step in attempt.waits_for]
        listed = own | answers.readable_among(session, teacher.id, others)
        turns = conversations.outlines(session, list(listed))
        disputed = stored_corrections.disputed_among(session, list(listed))
    seen = set(own)
    for member, place, attempt in live:
        source = attempt.waits_for.get(step)
        if source in listed - seen and (said := _said(turns[source], step)):
            seen.add(source)
            yield Answer(member, "연습", source, said[-1].sequence, _texts(said), "waiting", "")
        if not (attempt.conversation and attempt.version):
            continue
        mark = attempt.marks.get(step)
        is_accepted = bool(mark and mark.counts_as in ("alone", "hinted"))
        pick = _pick(context.catalogue.bundle(attempt.version), step) if is_accepted or attempt.corrections else None
        if not (said := _said(turns[attempt.conversation], step, pick)):
            continue
        marks = [turn for turn in attempt.corrections if turn.step == step]
        standing: Standing = "accepted" if said[-1].verdict == "correct" else "unsolved"
        if mark and mark.ending == "waiting" and source not in listed:
            standing = "waiting"
        elif verdict := _teachers_verdict(marks, said):
            standing = verdict
        elif any((attempt.conversation, turn.sequence) in disputed for turn in said):
            standing = "disputed"
        occasion = f"{place}차 풀이" + " · 풀이를 본 뒤" * bool(source or (mark and mark.ending == "repeated"))
        comment = next((turn.comment for turn in marks if turn.comment), "")
        if texts := _texts(said):
            yield Answer(member, occasion, attempt.conversation, said[-1].sequence, texts, standing, comment)


def _teachers_verdict(marks: Sequence[CorrectedTurn], said: Sequence[Outline]) -> Verdict | None:
    """A verdict on the whole answer. That one message of several was wrong says nothing about the rest."""
    verdicts = {turn.verdict for turn in marks if turn.outcome or turn.sequence == said[-1].sequence}
    return "correct" if "correct" in verdicts else "wrong" if verdicts else None


def _pick(bundle: Bundle, step: str) -> str | None:
    return bundle.lesson.by_id[step].reason_for if step in bundle.lesson.by_id else None


def _said(turns: Sequence[Outline], step: str, pick: str | None = None) -> list[Outline]:
    """The judged turns at a step or, for a reason that came with its `pick` and so was never asked, the pick's turn."""
    own = [turn for turn in turns if turn.step == step and turn.verdict and turn.text is not None]
    with_pick = [
        turn
        for before, turn in pairwise(turns)
        if pick and turn.step == pick and turn.verdict == "correct" and turn.finished > before.finished + 1
    ]
    return own or with_pick


def _texts(said: Sequence[Outline]) -> list[str]:
    return list(dict.fromkeys(turn.text for turn in said if turn.text and turn.verdict != "help"))


def _grouped(given: Sequence[Answer], question: Question) -> list[list[Answer]]:
    """Answers with different comments stay apart, so that marking a group again overwrites none unseen."""
    by_comment: dict[str, list[Answer]] = {}
    for answer in given:
        by_comment.setdefault(answer.comment, []).append(answer)
    return [
        [alike[index] for index in group]
        for alike in by_comment.values()
        for group in likeness.groups([" ".join(answer.texts) for answer in alike], question.ask)
    ]


def mark(
    context: Classroom, teacher: Teacher, step: str, given: Collection[TurnKey], verdict: Verdict, comment: str = ""
) -> None:
    """Mark answers to a step, each named by its conversation and last turn, in place of their earlier marks.

    Either all are marked or none is.
    """
    made, replaced, read = [], [], []
    for conversation, last in sorted(set(given)):
        with context.db.snapshot() as session:
            status = require_readable(session, teacher, conversation)
            turns = conversations.outlines(session, [conversation])[conversation][: last + 1]
            earlier = stored_corrections.in_conversation(session, conversation)
        if not (said := _said(turns, step, _pick(context.catalogue.bundle(status.version), step))):
            raise NotFound("그런 답을 찾을 수 없어요.")
        turn = _when_given(said) if verdict == "correct" else said[-1]
        made.append(corrections.draw_up(context, teacher, (conversation, turn.sequence), verdict, None, comment, step))
        replaced += [each for each in earlier if each.step == step and not each.rule]
        read += [(conversation, each.sequence) for each in said]
    corrections.save(context, made, replaced)
    with context.db.write() as session:
        answers.dismiss(session, read)


def _when_given(said: Sequence[Outline]) -> Outline:
    """The turn by which a right answer had been given. Repeating what the tutor couldn't read costs nothing."""
    attempts = [turn for turn in said if turn.verdict != "help"] or list(said)
    while len(attempts) > 1 and attempts[-1].verdict == attempts[-2].verdict == "unclear":
        attempts.pop()
    return attempts[-1]
