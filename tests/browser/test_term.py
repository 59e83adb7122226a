"""Rosters, slips, shared browsers and the live dashboard, as people use them."""

from playwright.sync_api import expect

from tests.browser.student import PHONE, Student, check_accessibility
from tests.support.classes import Course
from tests.support.fixtures import SAMPLE_CONTENT
from tests.support.teaching import sign_in_page
from tutor.classroom import Classroom


def test_from_a_roster_file_to_a_slip_on_a_shared_browser(page, new_page, server):
    teacher = sign_in_page(page, server)
    with Classroom.open(server.database, [SAMPLE_CONTENT]) as context:
        group = Course(context, teacher).group
    page.goto(f"/teach/rosters/{group.id}")
    rows = "명렬표\r\n\r\n학년,반,번호,성명\r\n2,3,1,강가람\r\n2,4,1,김나래\r\n".encode("cp949")
    page.get_by_label("엑셀이나 CSV 파일").set_input_files({"name": "명단.csv", "mimeType": "text/csv", "buffer": rows})
    page.get_by_role("button", name="파일 미리 보기").click()
    page.get_by_label("2학년 4반").uncheck()
    check_accessibility(page)
    page.get_by_role("button", name="명단에 넣기").click()
    page.get_by_role("button", name="쪽지 만들기").click()
    code = page.locator(".slip-code").inner_text()
    page.reload()
    expect(page.locator(".slip-code")).to_have_text([code])
    check_accessibility(page)

    shared = new_page(**PHONE)
    Student(shared).open("slope-cap").say("몰라요")
    shared.goto(f"/me#code={code}")
    expect(shared.get_by_label("개인 코드")).to_have_value(code)
    assert code not in shared.url
    shared.get_by_role("button", name="넣기").click()
    shared.get_by_role("button", name="두고 바꾸기").click()
    expect(shared.get_by_role("button", name="과제 시작")).to_be_visible()
    assert shared.request.get("/api/me").json()["conversations"] == []


def test_the_dashboard_follows_the_class_and_keeps_what_is_open(page, server):
    teacher = sign_in_page(page, server)
    with Classroom.open(server.database, [SAMPLE_CONTENT]) as context:
        course = Course(context, teacher)
        course.attempt(course.enrol("강가람", "1"), "제곱이 뭐예요?")
        page.goto(f"/teach/assignments/{course.assignment.id}")
        page.locator("#questions summary").click()
        course.attempt(course.enrol("김나래", "2"), "제곱이 뭐예요?")
    expect(page.locator("#questions").get_by_role("link", name="김나래")).to_be_visible()
    expect(page.locator("#questions summary")).to_be_focused()
    page.context.clear_cookies()
    expect(page.locator("#live")).to_contain_text("로그인이 끝나서")
