"""Teachers for any test."""

import secrets

import pytest

PASSWORD = "분필가루 날리는 오후"


def add_teacher(context, login=None, name="김수학"):
    from tutor.classroom.accounts import teachers

    return teachers.add(context, login or f"t{secrets.token_hex(4)}", name, PASSWORD)


def another_browser(client):
    """A client of the same running app, with no cookies."""
    from fastapi.testclient import TestClient

    other = TestClient(client.app)
    other.portal = client.portal
    return other


def signed_in(client, teacher):
    """Another browser, in which this teacher has logged in."""
    browser = another_browser(client)
    form = {"login": teacher.login, "password": PASSWORD}
    assert browser.post("/teach/login", data=form, follow_redirects=False).status_code == 303
    return browser


def sign_in_page(page, server):
    """Log a Playwright page in as a new teacher of a running server, and return the teacher."""
    from tutor.classroom import Classroom

    with Classroom.open(server.database) as context:
        teacher = add_teacher(context)
    form = {"login": teacher.login, "password": PASSWORD}
    assert page.request.post(f"{server.url}/teach/login", form=form, max_redirects=0).status == 303
    return teacher


@pytest.fixture
def teacher(context):
    """The classroom's first teacher."""
    return add_teacher(context, "kim")


@pytest.fixture
def teacher_client(client, teacher):
    return signed_in(client, teacher)


@pytest.fixture
def colleague(context, teacher):
    return add_teacher(context, "lee")


@pytest.fixture
def course(either_context):
    """On both databases: 70% with help, 20% when shown, 0% when skipped, half when late, and two attempts."""
    from tests.support.classes import Course

    return Course(either_context, add_teacher(either_context), late="50")
