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


def test_a_form_sent_twice_enrols_once_and_a_namesake_gets_nothing(context, teacher, client):
    link, form = f"/join/{Course(context, teacher).group.code}", {"name": "<b>하늘</b>", "number": "007"}
    client.get(link)
    assert re.search(r'class="secret">\w{4}-\w{4}-\w{4}<', client.post(link, data=form).text)
    again = client.post(link, data=form)
    assert (again.status_code, "secret" in again.text) == (200, False)
    assert "&lt;b&gt;하늘" in client.get(link).text

    namesake = another_browser(client)
    refused = namesake.post(link, data=form)
    assert (refused.status_code, "이미 참여했어요" in refused.text) == (422, True)
    assert namesake.get("/api/me/classes").json() == []
