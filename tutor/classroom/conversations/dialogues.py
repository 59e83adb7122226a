"""Beginning, reading and carrying on a conversation."""

import json
import re
import secrets
import time
from collections.abc import Mapping, Sequence
from functools import lru_cache

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.context import Classroom
from tutor.classroom.conversations import records
from tutor.classroom.conversations.records import Played, Position, Reply, Said, Transcript
from tutor.classroom.errors import Forbidden, Invalid, NotFound, Refusal, Stale, Throttled, Unauthorised
from tutor.classroom.grades import scoring
from tutor.dialogue import State, progress, respond, start
from tutor.grading import MAX_MESSAGE
from tutor.lessons.bundle import Bundle
from tutor.lessons.quantities.scope import Scope, scope_for
from tutor.lessons.quantities.variants import has_variants, sound_givens
from tutor.lessons.yaml.document import normalise
from tutor.store import Session, assignments, conversations, corrections, identities
from tutor.store.assignments import Assignment
from tutor.store.conversations import Conversation, Standing, TurnRecord

MAX_TURNS = 10_000
MAX_RACES = 100
"""How often a turn is judged again because another was committed first."""

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def begin(context: Classroom, actor: Actor, lesson: str, variant: bool = False, resume: bool = False) -> Transcript:
    """Start a lesson, with fresh numbers if `variant`. With `resume`, return the learner's latest go at it, if any.

    A lesson that is set as an assignment and has not been begun starts as that assignment. Restarting is practice.
    """
    learner = actor.require_learner()
    with context.db.read() as session:
        earlier = conversations.at_lesson(session, learner, normalise(lesson))
        at_stake = [_givens(each.givens) for each in earlier if _can_earn(session, each)]
        assignment = assignments.untouched(session, learner, normalise(lesson))
    if assignment and (resume or not earlier):
        return begin_attempt(context, learner, assignment, after=None)
    if resume and earlier:
        return transcript_of(context, earlier[0])
    bundle = context.catalogue.current(lesson)
    conversation, opening = prepare(learner, bundle, _practice_givens(bundle, variant, earlier, at_stake))
    with context.db.write() as session:
        conversations.add(session, conversation, opening)
    return _transcript(context, conversation, [opening])


def begin_attempt(context: Classroom, learner: str, assignment: Assignment, after: str | None) -> Transcript:
    """The attempt that follows the conversation `after`, with the student's own numbers. Racing callers share one."""
    try:
        bundle = context.catalogue.current(assignment.lesson)
    except NotFound:
        bundle = context.catalogue.bundle(assignment.version)
    with context.db.read() as session:
        earlier = conversations.at_lesson(session, learner, assignment.lesson)
    conversation, opening = prepare(learner, bundle, _fresh_givens(bundle, earlier), assignment.id)
    with context.db.write() as session:
        session.lock(f"attempt:{learner}")
        begun = conversations.standings(session, "c.learner = ? AND c.assignment = ?", learner, assignment.id)
        if begun and begun[0].id != after:
            conversation = begun[0]
        else:
            conversations.add(session, conversation, opening)
    return transcript_of(context, conversation)


def _practice_givens(
    bundle: Bundle, variant: bool, earlier: Sequence[Standing], at_stake: Sequence[Mapping[str, str]]
) -> Mapping[str, str]:
    """Never the numbers of an attempt that can still earn marks, since practice shows their answers for nothing."""
    usual = scope_for(bundle, {}).givens
    wanted = _fresh_givens(bundle, earlier) if variant or usual in at_stake else usual
    for givens in (wanted, usual):
        if givens not in at_stake:
            return givens
    raise Forbidden("풀고 있는 과제와 똑같은 문제라서 지금은 연습할 수 없어요. 과제를 끝까지 푼 뒤에 다시 눌러 주세요.")


def _can_earn(session: Session, standing: Standing) -> bool:
    assignment = assignments.find(session, standing.assignment) if standing.assignment and not standing.done else None
    return assignment is not None and (assignment.late > 0 or time.time() < assignment.due)


def _fresh_givens(bundle: Bundle, earlier: Sequence[Standing]) -> Mapping[str, str]:
    """Numbers that the learner has not had or, when those run out, the ones that they had longest ago."""
    had = [_givens(each.givens) for each in earlier]
    seen: list[Mapping[str, str]] = []
    for drawn in sound_givens(bundle, secrets.randbits(31)):
        if (givens := scope_for(bundle, drawn).givens) not in had:
            return givens
        seen.append(givens)
    return max(seen, key=had.index, default=scope_for(bundle, {}).givens)


def prepare(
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
        identities.grant(session, token, "token", owned(session, actor, conversation).learner, conversation)
    return token


def owned(session: Session, actor: Actor, conversation: str) -> Standing:
    """The actor's own conversation. Someone else's looks like one that does not exist."""
    if actor.learner is None:
        raise Unauthorised("이 대화를 열 수 없어요. 수업을 시작한 기기에서 열거나 개인 코드를 입력해 주세요.")
    standing = conversations.find(session, conversation)
    if not (standing and actor.owns(standing)):
        raise NotFound("그런 대화를 찾을 수 없어요.")
    return standing


def scope_of(context: Classroom, conversation: Conversation) -> Scope:
    """The version and the givens that the conversation is pinned to."""
    return scope_for(context.catalogue.bundle(conversation.version), _givens(conversation.givens))


@lru_cache(maxsize=4096)
def _givens(text: str) -> Mapping[str, str]:
    givens: Mapping[str, str] = json.loads(text)
    return givens


def transcript(context: Classroom, actor: Actor, conversation: str) -> Transcript:
    with context.db.read() as session:
        standing = owned(session, actor, conversation)
    return transcript_of(context, standing)


def transcript_of(context: Classroom, conversation: Conversation) -> Transcript:
    """For a caller that has done its own authorising."""
    with context.db.read() as session:
        turns = conversations.turns(session, conversation.id)
        disputed = corrections.disputed(session, conversation.id)
        corrected = corrections.corrected(session, "c.id = ?", conversation.id)
    if not turns:
        raise NotFound("그런 대화를 찾을 수 없어요.")
    whole = _transcript(context, conversation, turns)
    records.annotate(whole.entries, disputed, corrected)
    whole.corrected = {step: str(turn.outcome) for step, turn in scoring.deciding(corrected).items()}
    return whole


def _transcript(context: Classroom, conversation: Conversation, turns: list[TurnRecord]) -> Transcript:
    scope = scope_of(context, conversation)
    lesson = scope.bundle.lesson
    state = State.load(turns[-1].state)
    return Transcript(
        id=conversation.id,
        lesson=lesson.id,
        title=lesson.title,
        statement=lesson.statement and scope.fill(lesson.statement),
        has_variants=has_variants(scope.bundle),
        variant=bool(conversation.variant),
        created=conversation.created,
        turn=turns[-1].sequence,
        step=state.step,
        done=state.done,
        progress=progress(scope, state),
        entries=[entry for turn in turns for entry in records.entries(turn)],
    )


def take_turn(
    context: Classroom, actor: Actor, conversation: str, text: str, request_id: str, step: str | None = None
) -> Reply:
    """Judge a message, commit the turn, and reply. A repeated `request_id` gets its first reply again."""
    said = hear(text, request_id, step)
    for _ in range(MAX_RACES):
        played = play(context, look_up(context, actor, conversation, request_id), said)
        if played.record is None or conversations.append(context.db, [played.record])[0]:
            return played.reply
    raise crowded()


def hear(text: str, request_id: str, step: str | None) -> Said:
    """An over-long message is cut to just past the limit: the tutor still says so, and little is stored."""
    if len(text) > MAX_MESSAGE:
        text = text[:MAX_MESSAGE] + "…"
    return Said(storable(text), request_id, step)


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", text)


def look_up(context: Classroom, actor: Actor, conversation: str, request_id: str) -> Position:
    """Where the conversation stands, or where it stood after this request if that has been answered."""
    with context.db.read() as session:
        standing = owned(session, actor, conversation)
        if earlier := conversations.answered(session, conversation, request_id):
            return Position(standing, earlier.sequence, State.load(earlier.state), earlier)
    return Position(standing, standing.turn, State.load(standing.state))


def play(context: Classroom, at: Position, said: Said) -> Played:
    """Judge the message. Changes nothing."""
    scope = scope_of(context, at.conversation)
    if at.earlier:
        return Played(None, records.reply(at.earlier, at.state, progress(scope, at.state)), at)
    if refusal := objection(at, said):
        raise refusal
    turn = respond(scope, at.state, said.text)
    reached = progress(scope, turn.state)
    record = records.to_record(at.conversation, at.turn + 1, said, turn, reached)
    reply = records.reply(record, turn.state, reached, turn.messages)
    return Played(record, reply, Position(at.conversation, record.sequence, turn.state))


def objection(at: Position, said: Said) -> Refusal | None:
    if said.step is not None and not at.state.awaits(said.step):
        return Stale("그 질문은 이미 지나갔어요. 대화를 새로 불러온 뒤 지금 질문에 답해 주세요.")
    if at.turn >= MAX_TURNS:
        return Invalid("대화가 너무 길어졌어요. 수업을 처음부터 다시 시작해 주세요.")
    return None


def crowded() -> Throttled:
    return Throttled("이 대화에 한꺼번에 너무 많은 글이 들어왔어요. 잠시 뒤에 다시 보내 주세요.")
