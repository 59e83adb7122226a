import csv
import io

import pytest
from python_calamine import CalamineWorkbook

from tests.support.classes import Course
from tutor.classroom import Invalid
from tutor.classroom.classes.roster_files import importing
from tutor.classroom.grades import exports, spreadsheets


def rows(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


def test_an_assignment_has_a_row_for_each_student(course, monkeypatch):
    monkeypatch.setattr(exports, "BATCH", 2)
    course.attempt(course.enrol("박하늘", "20301"), "힌트", "twice", "건너뛰기")
    course.enrol('=1+1,"둘"', "00123")
    course.enrol("똠방각하", "3-1-12")
    chunks = list(spreadsheets.as_csv(exports.assignment_sheet(course.context, course.teacher, course.assignment.id)))
    head, zeros, worked, dashed = rows("".join(chunks))
    assert len(chunks) == 3
    assert head[:4] + head[-1:] == ["학번", "이름", "점수", "상태", "질문 3: 비교"]
    assert worked[:6] + worked[7:] == ["20301", "박하늘", "23.3", "하는 중", "1", "1", "도움 받고 맞힘", "건너뜀", ""]
    assert zeros[:4] == ['="00123"', '\'=1+1,"둘"', "", "시작 안 함"]
    assert dashed[:2] == ['="3-1-12"', "똠방각하"]
    assert len(zeros) == len(head)


def test_a_class_downloads_for_korean_excel(context, teacher, teacher_client):
    course = Course(context, teacher)
    course.attempt(course.enrol(), "twice")
    response = teacher_client.get(f"/teach/classes/{course.group.id}/scores.csv")
    assert response.content.startswith(b"\xef\xbb\xbf")
    assert response.content.endswith(b',33.3,""\r\n')
    assert "content-length" not in response.headers
    assert "filename*=UTF-8''%EB%AF%B8" in response.headers["content-disposition"]
    assert [len(row) for row in rows(response.text)] == [4, 4]


@pytest.mark.parametrize("text", ["=A1", "+1", "-1", "@SUM(1)", "＝1", "\t=1", "007", "1-2", "TRUE", "Mar 1"])
def test_text_that_a_spreadsheet_would_interpret_is_marked(text):
    assert spreadsheets.as_text(text) == f"'{text}"


@pytest.mark.parametrize("text", ["박하늘", "김민준2", "April Kim"])
def test_names_are_left_alone(text):
    assert spreadsheets.as_text(text) == text


@pytest.mark.parametrize("number", ['1"&A1&"', "=1", "-1", "1,2", ""])
def test_no_student_number_can_leave_its_quotes(context, teacher, number):
    with pytest.raises(Invalid):
        Course(context, teacher).enrol(number=number)


def test_a_workbook_is_in_roster_order_and_holds_no_formula(context, teacher, teacher_client):
    course = Course(context, teacher)
    course.enrol("전학생", "1")
    ticket = importing.read(context, teacher, course.group.id, "학번,이름\n900,=SUM(A1)\n007,박하늘")
    importing.enrol(context, teacher, course.group.id, ticket)
    course.attempt(course.enrol(number="007"), "twice")
    for page in (f"classes/{course.group.id}", f"assignments/{course.assignment.id}"):
        file = io.BytesIO(teacher_client.get(f"/teach/{page}/scores.xlsx").content)
        book = CalamineWorkbook.from_filelike(file)
        cells = [row[:3] for row in book.get_sheet_by_index(0, load_merged_cells=False).to_python()[1:]]
        assert cells == [["900", "=SUM(A1)", ""], ["007", "박하늘", 33.3], ["1", "전학생", ""]]


def test_a_download_after_the_login_has_expired_leads_back_to_its_page(context, teacher, teacher_client, client):
    page = f"/teach/classes/{Course(context, teacher).group.id}"
    assert client.get(f"{page}/scores.csv", follow_redirects=False).headers["location"] == f"/teach/login?next={page}"
    assert " download" not in teacher_client.get(f"{page}/settings").text
