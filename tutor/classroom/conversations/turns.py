"""Takes a turn: finds where the conversation stands, judges the message and commits the result."""

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.context import Classroom
from tutor.classroom.conversations import practice, records
from tutor.classroom.conversations.records import Played, Position, Reply, Said
from tutor.classroom.conversations.transcripts import require_own, scope_of
from tutor.classroom.errors import Invalid, Stale
from tutor.classroom.form_text import storable
from tutor.dialogue import State, progress, respond
from tutor.dialogue.prerequisites import needed_lessons, point_to
from tutor.grading import MAX_MESSAGE
from tutor.runtime.effort import expect_slow
from tutor.runtime.errors import Throttled
from tutor.store import conversations

MAX_TURNS = 10_000
MAX_TURNS_IF_FINISHED = 300
"""A finished lesson still answers questions, until the conversation is this long."""
MAX_RACES = 100
"""How often a turn is judged again because another was committed first."""


def take_turn(
    context: Classroom, actor: Actor, conversation: str, text: str, request_id: str, step: str | None = None
) -> Reply:
    """Judge a message, commit the turn, and reply. A repeated `request_id` gets its first reply again."""
    said = clean_message(text, request_id, step)
    for _ in range(MAX_RACES):
        played = judge_turn(context, actor, find_position(context, actor, conversation, request_id), said)
        if played.record is None or conversations.append(context.db, [played.record])[0]:
            return played.reply
    raise too_many_races()


def clean_message(text: str, request_id: str, step: str | None) -> Said:
    """Make a message storable. An over-long one is cut to just past the limit, so the tutor still calls it too long."""
    if len(text) > MAX_MESSAGE:
        text = text[:MAX_MESSAGE] + "…"
    return Said(storable(text), request_id, step)


def find_position(context: Classroom, actor: Actor, conversation: str, request_id: str) -> Position:
    """Where the conversation stands, or where it stood after this request if that has been answered."""
    with context.db.read() as session:
        status = require_own(session, actor, conversation)
        if earlier := conversations.turn_for_request(session, conversation, request_id):
            return Position(status, earlier.sequence, State.load(earlier.state), earlier)
    return Position(status, status.turn, State.load(status.state))


def judge_turn(context: Classroom, actor: Actor, at: Position, said: Said) -> Played:
    """Judge the message. Changes nothing."""
    scope = scope_of(context, at.conversation)
    if at.earlier:
        return Played(None, records.reply(at.earlier, at.state, progress(scope, at.state)), at)
    if said.step is not None and not at.state.awaits(said.step):
        raise _passed()
    if _is_full(at):
        raise Invalid("대화가 너무 길어졌어요. 수업을 처음부터 다시 시작해 주세요.")
    turn = respond(scope, at.state, said.text)
    if said.step not in (None, at.state.step, turn.step):
        raise _passed()  # It would be spent on a smaller question that its sender has not seen.
    if needs := needed_lessons(scope.bundle.lesson, at.state, turn.state):
        if context.db.shared:
            expect_slow()
        if card := practice.first_on_list(context, actor, needs):
            turn = point_to(turn, card.id, card.title)
    reached = progress(scope, turn.state)
    record = records.to_record(at.conversation, at.turn + 1, said, turn, reached)
    reply = records.reply(record, turn.state, reached, turn.messages)
    return Played(record, reply, Position(at.conversation, record.sequence, turn.state))


def may_be_refused(at: Position, said: Said) -> bool:
    """Whether `judge_turn` could refuse the message at this position, which must then be known to be the latest."""
    return said.step not in (None, at.state.step) or _is_full(at)


def _is_full(at: Position) -> bool:
    return at.turn >= (MAX_TURNS_IF_FINISHED if at.state.done else MAX_TURNS)


def _passed() -> Stale:
    return Stale("그 질문은 이미 지나갔어요. 대화를 새로 불러온 뒤 지금 질문에 답해 주세요.")


def too_many_races() -> Throttled:
    return Throttled("이 대화에 한꺼번에 너무 많은 글이 들어왔어요. 잠시 뒤에 다시 보내 주세요.")
