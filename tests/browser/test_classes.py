"""A teacher and a student go through a class together, and every page of it is checked at both sizes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.student import DESKTOP, PHONE, Student, check_accessibility
from tests.support.classes import Course
from tests.support.fixtures import SAMPLE_CONTENT
from tests.support.teaching import sign_in_page
from tutor.classroom import Classroom
from tutor.classroom.accounts import learners, teachers
from tutor.classroom.grades import corrections


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def test_from_a_new_class_to_a_corrected_score(page, new_page, server):
    sign_in_page(page, server)
    page.goto("/teach")
    page.get_by_label("반 이름").fill("확통 3반")
    press(page, "만들기")
    follow(page, "과제 내기")
    page.locator("[name=lesson][value=sample]").check()
    press(page, "과제 내기")
    follow(page, "참여 QR 띄우기")
    press(page, "복사")
    expect(page.get_by_role("button", name="복사했어요")).to_be_visible()

    phone = new_page(**PHONE)
    phone.goto(page.get_by_label("링크").input_value())
    phone.get_by_label("이름").fill("<i>하늘</i>")
    phone.get_by_label("학번").fill("00123")
    press(phone, "참여하기")
    expect(phone.locator(".secret")).to_have_text(re.compile(r"\w{4}-\w{4}-\w{4}"))
    expect(page.locator("#size")).to_have_text("1")
    phone.goto("/")
    press(phone, "과제 시작")
    student = Student(phone)
    expect(phone.get_by_role("link", name="과제 0점")).to_be_visible()
    student.say("1000").get_by_role("button", name="판정이 이상해요").click()
    expect(phone.get_by_text("담당 선생님께 확인을 요청했어요")).to_be_visible()
    for text in ("건너뛰기", "건너뛰기", "아니요"):
        student.say(text)
    expect(phone.locator(".ending")).to_contain_text("과제 점수는 33.3점")
    check_accessibility(phone)

    follow(page, "확통 3반")
    follow(page, "현황 보기")
    follow(page, "<i>하늘</i>")
    expect(page.locator("#turn-1")).to_contain_text("확인을 요청했어요")
    expect(page.locator("[data-figure] .canvas > svg").first).to_be_attached()
    page.locator("#turn-1").get_by_role("button", name="맞은 답으로 고치기").click()
    expect(page.locator(".score")).to_have_text("66.7점")

    phone.reload()
    expect(phone.locator(".correction")).to_contain_text("맞은 답으로 고쳤어요")
    expect(phone.locator(".results")).to_contain_text("정정: 혼자")
    expect(phone.get_by_role("link", name="과제 66.7점")).to_be_visible()
    phone.locator(".ending").get_by_role("button", name="처음부터").click()
    expect(phone.locator(".chat-bar")).to_contain_text("연습이라 점수에 들어가지 않아요")
    check_accessibility(phone)
    follow(phone, "연습")
    expect(phone.locator(".score")).to_have_text("66.7점")

    follow(page, "학생의 모든 풀이")
    press(page, "새로 만들기")
    page.get_by_role("dialog").get_by_role("button", name="새로 만들기").click()
    expect(page.locator(".secret")).to_be_visible()
    phone.reload()
    expect(phone.locator(".score")).to_have_count(0)


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_every_page_is_accessible(new_page, server, size):
    page = new_page(**size)
    teacher = sign_in_page(page, server)
    with Classroom.open(server.database, [SAMPLE_CONTENT]) as context:
        course = Course(context, teacher)
        course.attempt(course.enrol("이바다", "1"), "squared", "힌트")
        course.enrol("아주 긴 이름을 가진 교환학생 Maximilian", "2")
        student, cookie = learners.create(context)
        conversation = course.attempt(course.enrol(actor=student), "1000", "건너뛰기", "힌트", "square", "same")
        corrections.correct(context, teacher, [(conversation, 1)], "correct")
        invitation, member = teachers.invite(context, teacher), course.member().id
    group, assignment = f"/teach/classes/{course.group.id}", f"/teach/assignments/{course.assignment.id}"

    def check(*paths):
        for path in paths:
            assert page.goto(path).ok
            check_accessibility(page)

    check("/teach/login", f"/teach/welcome/{invitation}", "/teach/account", "/teach")
    check(group, f"{group}/join", f"{group}/settings", f"{group}/assign", assignment, f"{assignment}/edit")
    check(f"/teach/rosters/{course.group.id}", f"{group}/slips", f"{assignment}/extensions")
    check(f"/teach/students/{member}", f"/teach/conversations/{conversation}", "/join", f"/join/{course.group.code}")
    page.get_by_label("이름").fill("새 학생")
    page.get_by_label("학번").fill("3")
    press(page, "참여하기")
    expect(page.locator(".secret")).to_be_visible()
    check_accessibility(page)
    page.context.add_cookies([{"name": "mundap", "value": cookie, "url": server.url}])
    check("/", "/classes")
