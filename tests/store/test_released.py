"""What each release wrote, as `release.py` describes it, must work in this one."""

import json
import shutil

import pytest

from tests.classes.school import answers
from tests.store.release import RELEASED
from tests.support.teaching import PASSWORD
from tutor.classroom import Actor, Classroom, classes, conversations, coursework, drafts, learners, reports, teachers
from tutor.store import transfer


@pytest.mark.parametrize("file", sorted(RELEASED.glob("*.sqlite")), ids=lambda file: file.stem)
def test_a_school_carries_on_from_a_released_database(file, database, tmp_path):
    held = json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
    copy = shutil.copyfile(file, tmp_path / "released.db")
    if isinstance(database, str):
        transfer.copy(copy, database)
    else:
        copy.rename(database)

    with Classroom.open(database) as room:
        with room.db.read() as session:
            assert {table: session.value(f"SELECT COUNT(*) FROM {table}") for table in held["rows"]} == held["rows"]

        teacher = teachers.identify(room, teachers.log_in(room, "kim", PASSWORD, "here"))
        (card,) = classes.cards(room, teacher)
        board = reports.scoreboard(room, teacher, card.group.id)
        ((assignment, results),) = board.results.items()
        assert {member.name: results[member.id].score for member in board.members} == {"학생 가": 33.3, "학생 나": 100}

        student, _ = learners.login(room, Actor(), held["code"], "here")
        attempt = coursework.attempt(room, student, assignment)
        assert [entry.message.text for entry in attempt.entries] == held["said"]
        assert [entry.correction.verdict for entry in attempt.entries if entry.correction] == ["correct"]
        for step in ("square", "same"):
            reply = conversations.take_turn(room, student, attempt.id, answers(room, attempt.id)[step], step)
            assert reply.verdict == "correct"
        assert coursework.enrolments(room, student)[0].assignments[0].score == 90

        (opened,) = drafts.mine(room, teacher)
        assert "title: 두 배 하기 연습" in drafts.read(room, teacher, opened.draft.id).draft.text
        assert room.catalogue.current("sample").lesson.title == "두 배 하기"
