"""Every route against every role. A new route fails here until `ROUTES` says whom it serves."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient

from tests.store.rows import dump
from tests.support.classes import TERMS, enrol
from tests.support.fixtures import SAMPLE_CONTENT
from tests.support.images import png
from tests.support.teaching import PASSWORD, add_teacher
from tests.web.routes import ANSWER_KEY, EVERYONE, LESSON, ROUTES, STAFF, STUDENT, TEACHERS
from tutor.classroom import Classroom
from tutor.classroom.accounts import learners, teachers
from tutor.classroom.classes import assignments, coursework, management
from tutor.classroom.classes.roster_files import importing
from tutor.classroom.conversations import turns
from tutor.classroom.grades import reports
from tutor.classroom.studio import drafts, publishing
from tutor.lessons.images.references import digest_of
from tutor.store import images
from tutor.web.app import create_app

NAME, NUMBER, SAID = "독고유별", "Z90210Z", "아무도 모를 혼잣말"


class World:
    """The teacher's class, with an assistant, two students, and an assignment on the teacher's own lesson.

    The other teacher is the first on the server, who sees the most, and teaches the other student too.
    """

    def __init__(self, context, client, path):
        self.context, self.client, self._path = context, client, path
        staff = {role: add_teacher(context) for role in ("other teacher", "teacher", "assistant")}
        self.cookies = {"anonymous": ""}
        for role, each in staff.items():
            self.cookies[role] = f"mundap_teacher={teachers.log_in(context, each.login, PASSWORD, '')}"
        teacher = staff["teacher"]
        draft, unpublished = (drafts.upload(context, teacher, LESSON.encode()).id for _ in range(2))
        publishing.publish(context, teacher, draft, 1, "public")
        group = management.create(context, teacher, "1반")
        management.add_assistant(context, teacher, group.id, staff["assistant"].login)
        assignment = assignments.assign(context, teacher, group.id, "keyed", TERMS)

        student, other = self._learner("student"), self._learner("other student")
        enrol(context, group, NAME, NUMBER, student)
        for joined in (group, management.create(context, staff["other teacher"], "2반")):
            enrol(context, joined, "짝", "2", other)
        conversation = coursework.attempt(context, student, assignment.id).id
        assert turns.take_turn(context, student, conversation, SAID, "first").verdict == "unclear"
        turns.take_turn(context, student, conversation, f"{SAID}은 왜 해요?", "second")
        add_teacher(context, "spare")
        with context.db.write() as session:
            images.add(session, {digest_of(png()): png()})
        context.catalogue.listings()
        self.names = {
            "id": conversation,
            "conversation": conversation,
            "turn": "1",
            "figure": "line",
            "image": digest_of(png()),
            "lesson": "keyed",
            "path": "style.css",
            "code": group.code,
            "class_id": group.id,
            "assignment": assignment.id,
            "assistant": staff["assistant"].id,
            "member": reports.scoreboard(context, teacher, group.id).members[-1].id,
            "draft": draft,
            "kind": "csv",
            "roster": importing.read(context, teacher, group.id, "20301 강가람"),
            "secret": teachers.invite(context, teacher),
            "spare_code": learners.issue_code(context, learners.create(context)[0]),
        }
        self._exceptions = {
            "POST /api/assignments/{id}/attempts": {"id": assignment.id},
            "DELETE /api/teach/drafts/{draft}": {"draft": unpublished},
        }
        self._saved, self._rows = sqlite3.connect(":memory:"), dump(context.db)
        with closing(sqlite3.connect(path)) as live:
            live.backup(self._saved)

    def _learner(self, role):
        actor, cookie = learners.create(self.context)
        self.cookies[role] = f"mundap={cookie}"
        return actor

    def send(self, route, role, headers=()):
        """The response, and whether the request changed the database, which is then put back."""
        names = self.names | self._exceptions.get(route, {})
        filled = re.sub(r"\{(\w+)\}", lambda name: names[name[1]], json.dumps([route, ROUTES[route].request]))
        line, request = json.loads(filled)
        if "hex" in request:
            request["content"] = bytes.fromhex(request.pop("hex"))
        request["headers"] = {**request.get("headers", {}), **dict(headers), "Cookie": self.cookies[role]}
        response = self.client.request(*line.split(), **request)
        changed = dump(self.context.db) != self._rows
        if changed:
            with closing(sqlite3.connect(self._path)) as live:
                self._saved.backup(live)
        return response, changed


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    path = tmp_path_factory.mktemp("world") / "mundap.db"
    with (
        Classroom.open(path, [SAMPLE_CONTENT]) as context,
        TestClient(create_app(context), follow_redirects=False) as client,
    ):
        yield World(context, client, path)


def served(response):
    return response.status_code < 400 and not response.headers.get("location", "").startswith("/teach/login?")


def text_of(response):
    """With JSON's escapes undone, as in the data that a page carries for its script."""
    if response.headers.get("content-type", "").startswith("font/"):
        return ""
    return re.sub(r"\\u([0-9a-f]{4})", lambda escape: chr(int(escape[1], 16)), response.text)


def test_every_route_has_an_entry(world):
    found = set()
    for route in iter_route_contexts(world.client.app.routes):
        found |= (
            {f"{method} {route.path}" for method in route.methods} if route.methods else {f"GET {route.path}/{{path}}"}
        )
    assert found == ROUTES.keys()


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_serves_its_roles_and_no_other(world, route):
    for role in sorted(EVERYONE):
        response, changed = world.send(route, role)
        text, profile = text_of(response), (role, response.status_code, response.text[:300])
        assert served(response) == (role in ROUTES[route].roles), profile
        assert "default-src 'self'" in response.headers["content-security-policy"]
        if not served(response):
            assert response.status_code in (303, 401, 403, 404), profile
            assert not changed, profile
        if role not in STUDENT | STAFF:
            assert not [private for private in (NAME, NUMBER, SAID) if private in text], profile
        if role not in TEACHERS:
            assert not [part for part in ANSWER_KEY if part in text], profile


@pytest.mark.parametrize("route", [route for route in ROUTES if not route.startswith(("GET", "HEAD"))])
def test_another_site_cannot_send_a_request_in_a_user_s_name(world, route):
    for headers in ({"Sec-Fetch-Site": "cross-site"}, {"Origin": "https://elsewhere.invalid"}):
        response, changed = world.send(route, max(ROUTES[route].roles), headers)
        assert (response.status_code, changed) == (403, False)


def test_the_secrets_that_are_looked_for_would_be_found(world):
    editor, _ = world.send("GET /teach/studio/{draft}", "teacher")
    transcript, _ = world.send("GET /teach/conversations/{id}", "assistant")
    assert all(part in text_of(editor) for part in ("비밀 힌트", "hidden_sum", "987651"))
    assert all(private in text_of(transcript) for private in (NAME, SAID))
