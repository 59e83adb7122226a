import re

import pytest

from tests.support.classes import Course
from tests.support.fixtures import SAMPLE_CONTENT
from tests.support.teaching import add_teacher
from tutor.classroom import Classroom
from tutor.classroom.accounts import learners
from tutor.classroom.grades import corrections


@pytest.mark.parametrize("remote", [False, True])
def test_a_student_does_an_assignment_and_disputes_a_verdict(chat, tmp_path, request, remote):
    server = request.getfixturevalue("server") if remote else None
    with Classroom.open(server.database if remote else tmp_path / "chat.db", [SAMPLE_CONTENT]) as context:
        course = Course(context, add_teacher(context), skipped="10")
        student = course.enrol()
        lines = [
            "/과제",
            f"/로그인 {learners.issue_code(context, student)}",
            "/과제 7",
            "/과제 1",
            "/이의",
            "1000",
            "/이의",
        ]
        lines += ["/건너뛰기", "/처음부터", "네", "/과제", "/삭제", "아니"]
        printed = chat(*lines, lesson=None, content=SAMPLE_CONTENT, server=server and server.url)
        assert course.score(student) == 3.3
    for words in (
        "받은 과제가 없어요",
        "목록에서 골라",
        "건너뛰면 10%",
        "과제로 푸는 대화예요",
        "확인을 요청할 판정이 없어요",
        "확인을 요청했어요: 1000",
        "연습이라 점수에 들어가지 않아요",
        "3.3점",
        "두 배 하기 · 미적분 2반",
        "점수와 질문별 결과가 남아요",
    ):
        _, found, printed = printed.partition(words)
        assert found, words


def test_a_correction_is_dated_as_people_write_dates(chat, tmp_path):
    with Classroom.open(tmp_path / "chat.db", [SAMPLE_CONTENT]) as context:
        course = Course(context, add_teacher(context))
        student = course.enrol()
        corrections.correct(context, course.teacher, [(course.attempt(student, "1000"), 1)], "correct")
        login = f"/로그인 {learners.issue_code(context, student)}"
    printed = chat(login, "/과제 1", "/기록", lesson=None, content=SAMPLE_CONTENT)
    assert re.search(r"담당 선생님이 \d+월 \d+일\(.\) \d\d:\d\d에 정답으로 고쳤어요", printed)
