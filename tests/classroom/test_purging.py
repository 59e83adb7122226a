import time

import pytest

from tests.classroom.playing import play
from tests.store.rows import dump
from tutor.classroom import Actor, purging
from tutor.classroom.accounts import learners
from tutor.classroom.classes import archive
from tutor.classroom.conversations import turns
from tutor.classroom.purging import DAY, Retention


@pytest.fixture
def wait(monkeypatch):
    def days(count):
        later = time.time() + count * DAY
        monkeypatch.setattr(time, "time", lambda: later)

    return days


def test_only_idle_records_outside_any_class_are_purged(course, wait, monkeypatch):
    context = course.context
    monkeypatch.setattr(purging, "BATCH", 1)
    idle, _, writer, returner = (learners.create(context)[0] for _ in range(4))
    play(context, idle, ["잊힌 말"])
    conversation, code = play(context, writer, ()), learners.issue_code(context, returner)
    kept = {writer.learner, returner.learner, course.enrol().learner, learners.local(context).learner}
    wait(20)
    turns.take_turn(context, writer, conversation, "6", "later")
    learners.login(context, Actor(), code, "")
    wait(20)
    assert purging.purge(context, Retention(0, 0)) == {"classes": 0, "learners": 0}
    assert purging.purge(context, Retention(30, 0)) == {"classes": 0, "learners": 2}
    assert {row["id"] for row in dump(context.db)["learners"]} == kept
    assert "잊힌 말" not in repr(dump(context.db))


def test_an_archived_class_is_purged_only_when_asked_and_due(course, wait):
    context, student = course.context, course.enrol()
    course.attempt(student, "과제에서 한 말")
    play(context, student, ["연습에서 한 말"], variant=True)
    wait(100)
    archive.set_archived(context, course.teacher, course.group.id, True)
    wait(29)
    assert purging.purge(context, Retention(0, 30))["classes"] == 0
    wait(2)
    assert purging.purge(context, Retention(30, 0)) == {"classes": 0, "learners": 0}
    assert purging.purge(context, Retention(0, 30))["classes"] == 1
    left = repr(dump(context.db))
    assert [words in left for words in ("박하늘", "과제에서 한 말", "연습에서 한 말")] == [False, False, True]
