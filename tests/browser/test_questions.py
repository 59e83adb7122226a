"""Asking in the chat, and a teacher's reply finding its way back."""

import uuid

import pytest
from playwright.sync_api import expect

from tests.browser.student import DESKTOP, PHONE, Student, check_accessibility
from tests.support.studio import LESSON, publish, write
from tests.support.teaching import sign_in_page
from tutor.classroom import Classroom

NOTES = "    notes: {twice: {ask: '두 배는 왜 $2$를 곱해요?', say: 같은 것을 두 번 더하니까요.}}\n    hints:"


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_chip_is_answered_and_a_teachers_reply_arrives(new_page, server, device):
    desk, lesson = new_page(**device), f"double-{uuid.uuid4().hex[:8]}"
    with Classroom.open(server.database) as context:
        teacher = sign_in_page(desk, server)
        text = LESSON.replace("id: double", f"id: {lesson}").replace("    hints:", NOTES)
        publish(context, teacher, write(context, teacher, text))
    page = new_page(**device)
    page.clock.install()
    student = Student(page).open(lesson)
    student.turn(page.get_by_role("group", name="물어볼 거리").get_by_role("button").click)
    expect(page.locator(".message.answer")).to_contain_text("두 번 더하니까요")
    student.say("곱셈 기호는 왜 <b>가위표</b>예요?")
    expect(page.locator(".message.no-answer")).to_contain_text("담당 선생님")

    desk.goto("/teach")
    desk.get_by_role("link", name="답장하기").click()
    expect(desk.locator(".said")).to_have_text("곱셈 기호는 왜 <b>가위표</b>예요?")
    desk.get_by_role("textbox", name="답장").fill("$\\times$는 <i>오트레드</i>가 썼어요.")
    desk.get_by_role("checkbox").check()
    desk.get_by_role("button", name="답장 보내기").click()
    expect(desk.get_by_role("status")).to_contain_text("노트로 넣었어요", timeout=30_000)
    check_accessibility(desk)

    page.clock.fast_forward(31_000)
    expect(page.get_by_role("button", name="보러 가기")).to_be_visible()
    expect(page.locator(".teacher-reply")).to_contain_text("<i>오트레드</i>")
    check_accessibility(page)
    page.goto("/")
    expect(page.get_by_role("region", name="담당 선생님의 답장")).to_contain_text("오트레드")
