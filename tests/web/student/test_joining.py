import re

import pytest
from fastapi.testclient import TestClient

from tests.support.classes import Course
from tests.support.teaching import PASSWORD, another_browser
from tutor.web import addresses
from tutor.web.app import Options, create_app

LAN = Options(everywhere=True)


@pytest.mark.parametrize(
    ("options", "opened_at", "headers", "carried"),
    [
        (LAN, "http://localhost:8000", {}, "http://192.0.2.7:8000"),
        (LAN, "http://192.0.2.9:8000", {}, "http://192.0.2.9:8000"),
        (Options(), "https://math.example.org", {}, "https://math.example.org"),
        (Options(public_url="https://math.example.org"), "http://127.0.0.1:8000", {}, "https://math.example.org"),
        (Options(), "http://127.0.0.1:8000", {}, None),
        (LAN, "http://localhost:8000", {"X-Forwarded-For": "127.0.0.1"}, None),
    ],
)
def test_the_join_link_carries_an_address_that_phones_can_use(
    context, teacher, monkeypatch, options, opened_at, headers, carried
):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.0.2.7", "192.0.2.8"])
    group = Course(context, teacher).group
    with TestClient(create_app(context, options), base_url=opened_at, headers=headers) as client:
        client.post("/teach/login", data={"login": teacher.login, "password": PASSWORD})
        page = client.get(f"/teach/classes/{group.id}/join", params={"at": "http://elsewhere.invalid"}).text
    assert f'value="{carried or opened_at}/join/{group.code}"' in page
    assert ("이 컴퓨터에서만" in page) == (carried is None)


def test_a_namesake_gets_nothing(context, teacher, client):
    link, form = f"/join/{Course(context, teacher).group.code}", {"name": "<b>하늘</b>", "number": "007"}
    client.get(link)
    joined = client.post(link, data=form)
    assert re.search(r'class="secret">\w{4}-\w{4}-\w{4}<', joined.text)
    assert client.get(joined.url).text == joined.text
    assert "&lt;b&gt;하늘" in client.get(link).text

    namesake = another_browser(client)
    refused = namesake.post(link, data=form)
    assert (refused.status_code, "이미 참여했어요" in refused.text) == (422, True)
    assert namesake.get("/api/me/classes").json() == []
    assert "secret" not in namesake.get(joined.url).text


@pytest.mark.parametrize(("record", "names"), [("new", ["이바다"]), ("same", ["이바다", "박하늘"])])
def test_another_name_on_a_shared_browser_is_asked_about(context, teacher, client, record, names):
    first, second = (f"/join/{Course(context, teacher).group.code}" for _ in range(2))
    client.post(first, data={"name": "박하늘", "number": "1"})
    form = {"name": "이바다", "number": "2"}
    asked = client.post(second, data=form)
    assert (asked.status_code, "박하늘 학생이 맞나요" in asked.text) == (409, True)
    client.post(second, data=form | {"record": record})
    assert [each["name"] for each in client.get("/api/me/classes").json()] == names


def test_a_classmate_on_the_same_browser_gets_a_record_of_their_own(context, teacher, client):
    course = Course(context, teacher)
    link = f"/join/{course.group.code}"
    client.post(link, data={"name": "박하늘", "number": "1"})
    assert client.post(link, data={"name": "이바다", "number": "1", "record": "new"}).status_code == 422
    assert client.get("/api/me/classes").json()[0]["name"] == "박하늘"
    client.post(link, data={"name": "이바다", "number": "2", "record": "new"})
    assert [each["name"] for each in client.get("/api/me/classes").json()] == ["이바다"]
    assert course.member("1").learner not in (None, course.member("2").learner)


def test_joining_states_the_periods_and_the_schools_notice(context, teacher):
    options = Options(idle_days=90, archived_days=400, school_notice="문의: **교무실** <script>")
    with TestClient(create_app(context, options)) as client:
        for path in (f"/join/{Course(context, teacher).group.code}", "/me"):
            page = client.get(path).text
            assert all(words in page for words in ("90일", "400일", "<strong>교무실</strong> &lt;script&gt;"))
