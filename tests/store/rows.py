"""Small stored things, made without the layers above the store."""

from tutor.store import conversations, identities, lessons
from tutor.store.conversations import Conversation, TurnRecord
from tutor.store.migrations import schema_version
from tutor.store.transfer import layout

AWKWARD = "한글 😀 'q' \"d\" \\N \\ %s ? \t\r\n;--"


def turn(conversation, sequence, request_id=None):
    return TurnRecord(
        conversation, sequence, request_id or f"r{sequence}", 1798873904.123456 + sequence, "lesson", "step", "wrong",
        None, sequence, 9, 0, AWKWARD, "", "[]", f'{{"turn":{sequence}}}', "[]",
    )  # fmt: skip


def listing(version="v1"):
    return lessons.Listing("lesson", version, "file", None, True, 1, "제목", "", None, ("other",), False)


def conversation(db, learner=None):
    with db.write() as session:
        lessons.publish(session, listing(), {"lesson": AWKWARD}, None)
        learner = learner or identities.add_learner(session)
        made = Conversation(identities.new_id(), learner, "lesson", "v1", "{}", 0, None, 0, 1.5)
        conversations.add(session, made, turn(made.id, 0))
    return made


def dump(db):
    with db.snapshot() as session:
        tables = layout(schema_version(session))
        return {table: sorted(session.all(f"SELECT * FROM {table}"), key=repr) for table in tables}
