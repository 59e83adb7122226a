import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.store import rows
from tutor.store import conversations, identities, lessons
from tutor.store.group_commit import GroupCommit


def test_a_turn_comes_back_exactly_and_moves_the_standing(db):
    made = rows.conversation(db)
    record = rows.turn(made.id, 1)
    assert conversations.append(db, [record]) == [True]
    with db.read() as session:
        assert conversations.turns(session, made.id)[-1] == record
        assert conversations.turn_for_request(session, made.id, "r1") == record
        standing = conversations.find(session, made.id)
    assert (standing.turn, standing.state, standing.updated) == (1, record.state, record.created)


def test_in_a_group_only_the_turns_that_lost_stay_out(db):
    first, second = rows.conversation(db).id, rows.conversation(db).id
    group = [
        rows.turn(first, 1),
        rows.turn(first, 1, "same place"),
        rows.turn(first, 2, "r1"),
        rows.turn("deleted", 1),
        rows.turn(second, 1),
    ]
    assert conversations.append(db, group) == [True, False, False, False, True]


def test_one_of_many_racing_writers_takes_a_place(db):
    made = rows.conversation(db)
    with ThreadPoolExecutor(8) as pool:
        won = pool.map(lambda n: conversations.append(db, [rows.turn(made.id, 1, f"racer{n}")])[0], range(8))
    assert sum(won) == 1


def test_turns_that_wait_together_share_commits(db, monkeypatch):
    made = rows.conversation(db)
    groups, append = [], conversations.append
    monkeypatch.setattr(conversations, "append", lambda db, group: groups.append(len(group)) or append(db, group))

    async def send():
        with closing(GroupCommit(db)) as commits:
            return await asyncio.gather(*(commits.append(rows.turn(made.id, n)) for n in range(1, 101)))

    assert all(asyncio.run(send()))
    assert sum(groups) == 100 and len(groups) <= 3


def test_a_failed_transaction_leaves_nothing(db):
    with pytest.raises(RuntimeError), db.write() as session:
        identities.add_learner(session)
        raise RuntimeError
    assert rows.dump(db)["learners"] == []


def test_a_snapshot_does_not_see_later_commits(db):
    made = rows.conversation(db)
    with db.snapshot() as session:
        before = conversations.turns(session, made.id)
        conversations.append(db, [rows.turn(made.id, 1)])
        assert conversations.turns(session, made.id) == before


def test_deleting_a_learner_removes_their_rows_and_no_others(db):
    kept = rows.conversation(db)
    gone = rows.conversation(db)
    with db.write() as session:
        identities.grant(session, "secret", "token", gone.learner, gone.id)
        identities.delete_learner(session, gone.learner)
    left = repr(rows.dump(db))
    assert kept.id in left and gone.id not in left and gone.learner not in left


def test_secrets_are_hashed_and_serve_only_their_kind(db):
    made = rows.conversation(db)
    with db.write() as session:
        identities.grant(session, "open sesame", "code", made.learner)
        assert identities.find(session, "open sesame", "code").learner == made.learner
        assert identities.find(session, "open sesame", "cookie", "token") is None
    assert "sesame" not in repr(rows.dump(db))


def test_old_tokens_do_not_pile_up(db):
    made = rows.conversation(db)
    with db.write() as session:
        for number in range(identities.KEPT + 5):
            identities.grant(session, f"token{number}", "token", made.learner, made.id)
        assert identities.find(session, f"token{number}", "token")
    assert len(rows.dump(db)["credentials"]) == identities.KEPT


def test_publishing_keeps_every_version(db):
    with db.write() as session:
        for version in ("v1", "v2"):
            lessons.publish(session, rows.listing(version), {"lesson": version}, None)
        assert lessons.listed(session) == [rows.listing("v2")]
        assert lessons.sources(session, "v1") == {"lesson": "v1"}
        lessons.withdraw(session, "lesson")
        assert lessons.listed(session) == []
    assert [row["number"] for row in rows.dump(db)["publications"]] == [1, 2]
