"""A double press is one press, whatever it lands on."""

import re
import time
from contextlib import contextmanager
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.authoring.test_offers import LESSON
from tests.browser.student import DESKTOP, Student, centre
from tests.browser.test_studio import RECTANGLE, begin
from tests.support.classes import Course
from tests.support.fixtures import SAMPLE_CONTENT
from tests.support.teaching import PASSWORD, add_teacher, sign_in_page
from tutor.classroom import Classroom
from tutor.classroom.accounts import learners, teachers

GAP = 0.15
"""Seconds between the halves. The events carry these times, however long they take to send."""


class Presser:
    """Presses twice by `mouse`, `finger` or `key`, and notes what the page asks for."""

    def __init__(self, page, by):
        self.page, self.by, self.sent, self.began = page, by, [], 0.0
        self.held = None
        page.route(lambda url: "/static/" not in url, self._route)
        self.session = page.context.new_cdp_session(page)
        page.on("request", lambda request: self.sent.append(f"{request.method} {urlsplit(request.url).path}"))
        page.on("download", lambda _: self.sent.append("download"))
        page.on("filechooser", lambda _: self.sent.append("file chooser"))

    def twice(self, target):
        if isinstance(target, str):
            target = self.page.get_by_role("button", name=target, exact=True).last
        expect(target).to_be_enabled()
        target.hover()
        if self.by == "key":
            target.focus()
        (x, y), self.began = centre(target), max(time.time(), self.began + 1)
        self.sent.clear()
        with self._staying():
            for count in (1, 2):
                for method, event in self._events(x, y, count):
                    self.session.send(f"Input.dispatch{method}Event", {**event, "timestamp": self.began + count * GAP})
                self.page.wait_for_timeout(300)  # A quick server has answered the first half by the second.

    @contextmanager
    def _staying(self):
        """Hold the next page back: Chromium never acknowledges a touch that was on its way to the page that left."""
        self.held = []
        yield
        held, self.held = self.held, None
        for route in held:
            route.continue_()

    def _route(self, route):
        if self.held is not None and route.request.is_navigation_request():
            self.held.append(route)
        else:
            route.continue_()

    def _events(self, x, y, count):
        click, enter = {"x": x, "y": y, "button": "left", "clickCount": count}, {"key": "Enter", "code": "Enter"}
        return {
            "mouse": [("Mouse", {"type": kind, **click}) for kind in ("mousePressed", "mouseReleased")],
            "finger": [
                ("Touch", {"type": "touchStart", "touchPoints": [{"x": x + count, "y": y}]}),
                ("Touch", {"type": "touchEnd", "touchPoints": []}),
            ],
            "key": [
                ("Key", {"type": "keyDown", "text": "\r", "windowsVirtualKeyCode": 13, **enter}),
                ("Key", {"type": "keyUp", **enter}),
            ],
        }[self.by]

    def once(self, target, pattern):
        """Press twice, and see one such request, download or file chooser."""
        self.twice(target)
        while not self.count(pattern):
            assert time.time() < self.began + 30, self.sent
            self.page.wait_for_timeout(20)
        self.page.wait_for_timeout(300)
        self.page.wait_for_load_state()
        assert self.count(pattern) == 1, self.sent

    def count(self, pattern):
        return sum(bool(re.fullmatch(pattern, each)) for each in self.sent)

    def confirm(self, name, pattern):
        """Both the button that asks and the one that agrees."""
        self.twice(name)
        expect(self.page.get_by_role("dialog")).to_have_count(1)
        assert self.count(pattern) == 0
        self.once(self.page.get_by_role("dialog").get_by_role("button").last, pattern)


@pytest.fixture(params=["mouse", "finger", "key"])
def press(request, new_page):
    return Presser(new_page(**DESKTOP, has_touch=request.param == "finger"), request.param)


def test_a_teachers_forms(press, server):
    page = press.page
    with Classroom.open(server.database, [SAMPLE_CONTENT]) as context:
        assistant = add_teacher(context)
        page.goto(f"/teach/welcome/{teachers.invite(context, assistant)}")
    for name, text in {"name": "새 선생", "login": uuid4().hex, "password": PASSWORD, "again": PASSWORD}.items():
        page.locator(f"[name={name}]").fill(text)
    press.once("계정 만들기", "POST .*")
    page.get_by_label("반 이름").fill("두 번 누른 반")
    press.once("만들기", "POST .*")
    group = page.url

    page.goto(f"{group}/assign")
    page.locator("[name=lesson][value=sample]").check()
    press.once("과제 내기", "POST .*")
    page.goto(group)
    edit = page.get_by_role("link", name="현황 보기").get_attribute("href") + "/edit"
    page.goto(edit)
    press.once("저장", "POST .*")
    page.goto(edit)
    press.confirm("지우기", "POST .*")
    assert page.goto(edit).status == 404

    page.goto(f"{group}/settings")
    page.get_by_label("조교의 아이디").fill(assistant.login)
    press.once("조교 더하기", "POST .*")
    expect(page.locator("#staff li")).to_have_count(2)
    press.confirm("빼기", "POST .*")
    expect(page.locator("#staff li")).to_have_count(1)


def test_the_studio(press, server):
    page, author = press.page, begin(press.page, server)
    press.once("내려받기", "download")
    press.once("내보내기", "download")
    for name in ("다시", "새 숫자", "기본값으로"):
        press.once(name, "POST .*/preview")
    press.twice(page.get_by_text("질문 넣기", exact=True))
    press.twice("수로 답하기")
    assert re.findall(r"id: number-\d", author.stored()["text"]) == ["id: number-1"]

    author.paste(LESSON)
    expect(author.checked).to_have_text("주의 2개")
    press.once("제안", "POST .*/offers")
    press.once("둘 다 소수여야 서로소라고 생각함 넣기", "POST .*/offers/mistakes")

    author.stored()
    page.request.delete(page.url.replace("/teach/studio", "/api/teach/drafts"))
    author.write("# 지워진 뒤에 쓴 글")
    press.once("새 초안으로 저장", "POST /api/teach/drafts")
    page.goto("/teach/studio")
    page.get_by_role("combobox").select_option("sample")
    press.once("복사해서 고치기", "POST /teach/studio")
    page.goto("/teach/studio")
    press.once("파일 올리기", "file chooser")
    page.locator("[type=file]").set_input_files(RECTANGLE)
    expect(author.field).to_be_editable()
    page.goto("/teach/studio")
    expect(page.locator(".draft-name")).to_have_count(3)


def test_the_inboxes(press, server, new_page):
    page, author = press.page, begin(press.page, server)
    student = Student(new_page()).open(author.publish())
    withdraw = page.url.replace("/teach/studio", "/api/teach/drafts") + "/withdraw"
    student.say("17").get_by_role("button", name="판정이 이상해요").click()
    student.say("곱셈 기호는 왜 가위표예요?")
    page.request.post(withdraw)
    page.goto("/teach/inbox")
    press.once(page.get_by_role("button", name="오개념:"), "POST .*")
    page.get_by_role("link", name="답장하기").click()
    page.get_by_role("textbox", name="답장").fill("오트레드가 썼어요.")
    press.once("답장 보내기", "POST .*")


def test_scores_and_a_students_record(press, server):
    page = press.page
    with Classroom.open(server.database, [SAMPLE_CONTENT]) as context:
        course = Course(context, sign_in_page(page, server))
        code = learners.issue_code(context, course.enrol())
    page.goto(f"/teach/classes/{course.group.id}")
    press.once(page.get_by_role("link", name="점수 엑셀"), "download")
    page.goto("/me")
    page.get_by_label("개인 코드").fill(code)
    press.once("넣기", "POST .*")
    press.once("과제 시작", "POST .*/attempts")
    page.goto("/")
    press.once(page.get_by_role("link", name="이어 하기").first, r"GET /conversations/\w+")
    page.goto("/me")
    press.once(page.get_by_role("link", name="내려받기"), "download")
    press.confirm("코드 새로 받기", "POST .*")
    press.confirm("지우기", "DELETE .*")


def test_choices_and_figures(press):
    student = Student(press.page)
    student.reach_step("sample", "same")
    press.once("네", "POST .*/turns")
    figure = student.reach_figure("two-gaussians", "critic-pad")
    press.twice(figure.get_by_text("그림을 글로 보기"))
    expect(figure.locator("details")).to_have_attribute("open", "")
    press.once("이대로 답 내기", "POST .*/turns")


def test_the_second_click_presses_nothing_on_the_page_that_the_first_opened(page, server):
    sign_in_page(page, server)
    page.goto("/teach/studio")
    page.mouse.move(*centre(page.get_by_role("button", name="새 수업 쓰기")))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.reload()
    expect(page.locator(".draft-name")).to_have_count(0)


def test_a_button_stays_busy_until_the_page_that_it_leads_to_has_come(student, page):
    student.reach("sample", lambda reply: reply["done"])
    page.goto("/")
    page.route(re.compile(r"^[^?]*(?<!/api)/conversations/\w+$"), lambda route: route.fulfill(status=204))
    again = page.get_by_role("button", name="새 숫자로", exact=True)
    with page.expect_request(lambda request: request.is_navigation_request()):
        again.click()
    expect(again).to_have_attribute("aria-disabled", "true")
