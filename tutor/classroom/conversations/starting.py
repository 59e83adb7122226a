"""Starts conversations, as practice or as attempts at an assignment, and chooses their numbers."""

import json
import secrets
import time
from collections.abc import Mapping, Sequence

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.context import Classroom
from tutor.classroom.conversations import records
from tutor.classroom.conversations.records import Transcript
from tutor.classroom.conversations.transcripts import from_turns, parse_givens, require_own, transcript_of
from tutor.classroom.errors import Forbidden, NotFound
from tutor.dialogue import progress, start
from tutor.lessons.bundle import Bundle
from tutor.lessons.quantities.scope import scope_for
from tutor.lessons.quantities.variants import sound_givens
from tutor.lessons.yaml.document import normalise
from tutor.store import Session, assignments, conversations, identities
from tutor.store.assignments import Assignment
from tutor.store.conversations import Conversation, ConversationStatus, TurnRecord


def begin(context: Classroom, actor: Actor, lesson: str, variant: bool = False, resume: bool = False) -> Transcript:
    """Start a lesson, with fresh numbers if `variant`. With `resume`, return its latest conversation, if any.

    A lesson that is set as an assignment and has not been begun starts as that assignment. Restarting is practice.
    """
    learner = actor.require_learner()
    with context.db.read() as session:
        earlier = conversations.at_lesson(session, learner, normalise(lesson))
        at_stake = [parse_givens(each.givens) for each in earlier if _can_earn(session, each)]
        assignment = assignments.not_begun(session, learner, normalise(lesson))
    if assignment and actor.opens(assignment.class_id) and (resume or not earlier):
        return begin_attempt(context, learner, assignment, after=None)
    if resume and (latest := next(filter(actor.owns, earlier), None)):
        return transcript_of(context, latest)
    bundle = context.catalogue.current(lesson)
    conversation, opening = _new_conversation(learner, bundle, _practice_givens(bundle, variant, earlier, at_stake))
    with context.db.write() as session:
        conversations.add(session, conversation, opening)
    return from_turns(context, conversation, [opening])


def begin_attempt(context: Classroom, learner: str, assignment: Assignment, after: str | None) -> Transcript:
    """The attempt that follows the conversation `after`, with the student's own numbers. Racing callers share one."""
    try:
        bundle = context.catalogue.current(assignment.lesson)
    except NotFound:
        bundle = context.catalogue.bundle(assignment.version)
    with context.db.read() as session:
        earlier = conversations.at_lesson(session, learner, assignment.lesson)
    conversation, opening = _new_conversation(learner, bundle, _fresh_givens(bundle, earlier), assignment.id)
    with context.db.write() as session:
        session.lock(f"attempt:{learner}")
        begun = conversations.attempts(session, assignment.id, [learner])
        if begun and begun[0].id != after:
            conversation = begun[0]
        else:
            conversations.add(session, conversation, opening)
    return transcript_of(context, conversation)


def _practice_givens(
    bundle: Bundle, variant: bool, earlier: Sequence[ConversationStatus], at_stake: Sequence[Mapping[str, str]]
) -> Mapping[str, str]:
    """Numbers for practice. Never those of an attempt that can still earn marks, as practice gives answers away."""
    usual = scope_for(bundle, {}).givens
    wanted = _fresh_givens(bundle, earlier) if variant or usual in at_stake else usual
    for givens in (wanted, usual):
        if givens not in at_stake:
            return givens
    raise Forbidden("풀고 있는 과제와 똑같은 문제라서 지금은 연습할 수 없어요. 과제를 끝까지 푼 뒤에 다시 눌러 주세요.")


def _can_earn(session: Session, status: ConversationStatus) -> bool:
    assignment = assignments.find(session, status.assignment) if status.assignment and not status.done else None
    assignment = assignment and assignments.for_learner(session, assignment, status.learner)
    return assignment is not None and (assignment.late > 0 or time.time() < assignment.due)


def _fresh_givens(bundle: Bundle, earlier: Sequence[ConversationStatus]) -> Mapping[str, str]:
    """Numbers that the learner has not had or, when those run out, the ones that they had longest ago."""
    had = [parse_givens(each.givens) for each in earlier]
    seen: list[Mapping[str, str]] = []
    for drawn in sound_givens(bundle, secrets.randbits(31)):
        if (givens := scope_for(bundle, drawn).givens) not in had:
            return givens
        seen.append(givens)
    return max(seen, key=had.index, default=scope_for(bundle, {}).givens)


def _new_conversation(
    learner: str, bundle: Bundle, givens: Mapping[str, str], assignment: str | None = None
) -> tuple[Conversation, TurnRecord]:
    """A new conversation and its opening, for the caller to store."""
    scope = scope_for(bundle, givens)
    conversation = Conversation(
        id=identities.new_id(),
        learner=learner,
        lesson=bundle.lesson.id,
        version=bundle.hash,
        givens=json.dumps(dict(scope.givens), ensure_ascii=False, sort_keys=True),
        variant=int(scope.givens != scope_for(bundle, {}).givens),
        assignment=assignment,
        merged=0,
        created=time.time(),
    )
    turn = start(scope, secrets.randbits(31))
    return conversation, records.to_record(conversation, 0, None, turn, progress(scope, turn.state))


def issue_token(context: Classroom, actor: Actor, conversation: str) -> str:
    """A secret that opens this conversation alone."""
    token = identities.new_secret()
    with context.db.write() as session:
        identities.grant(session, token, "token", require_own(session, actor, conversation).learner, conversation)
    return token
