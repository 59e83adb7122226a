"""What each release wrote, as `release.py` describes it, must work in this one."""

import json
import shutil

import pytest

from tests.store.release import RELEASED
from tests.support.classes import answers
from tests.support.teaching import PASSWORD
from tutor.classroom import Actor, Classroom
from tutor.classroom.accounts import learners, teachers
from tutor.classroom.classes import coursework, management
from tutor.classroom.conversations import turns
from tutor.classroom.grades import reports
from tutor.classroom.studio import drafts
from tutor.store import transfer


@pytest.mark.parametrize("file", sorted(RELEASED.glob("*.sqlite")), ids=lambda file: file.stem)
def test_a_school_carries_on_from_a_released_database(file, database, tmp_path):
    held = json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
    copy = shutil.copyfile(file, tmp_path / "released.db")
    if isinstance(database, str):
        transfer.copy(copy, database)
    else:
        copy.rename(database)

    with Classroom.open(database) as context:
        with context.db.read() as session:
            assert {table: session.value(f"SELECT COUNT(*) FROM {table}") for table in held["rows"]} == held["rows"]

        teacher = teachers.identify(context, teachers.log_in(context, "kim", PASSWORD, "here"))
        (card,) = management.cards(context, teacher)
        board = reports.scoreboard(context, teacher, card.group.id)
        ((assignment, results),) = board.results.items()
        assert {member.name: results[member.id].score for member in board.members} == {"학생 가": 33.3, "학생 나": 100}

        student, _ = learners.login(context, Actor(), held["code"], "here")
        attempt = coursework.attempt(context, student, assignment)
        assert [entry.message.text for entry in attempt.entries] == held["said"]
        assert [entry.correction.verdict for entry in attempt.entries if entry.correction] == ["correct"]
        for step in ("square", "same"):
            reply = turns.take_turn(context, student, attempt.id, answers(context, attempt.id)[step], step)
            assert reply.verdict == "correct"
        assert coursework.enrolments(context, student)[0].assignments[0].score == 90

        (opened,) = drafts.of_teacher(context, teacher)
        assert "title: 두 배 하기 연습" in drafts.read(context, teacher, opened.draft.id).draft.text
        assert context.catalogue.current("sample").lesson.title == "두 배 하기"
