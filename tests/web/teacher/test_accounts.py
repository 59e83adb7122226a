import io
import re
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.support.servers import Server
from tests.support.teaching import PASSWORD, add_teacher, another_browser, signed_in
from tutor.classroom import Classroom, NotFound, Unauthorised
from tutor.classroom.accounts import teachers
from tutor.cli import main

FORM = {"login": "Lee", "name": "이기하", "password": PASSWORD, "again": PASSWORD}


def test_serve_prints_a_link_that_works_once(tmp_path):
    with Server(tmp_path / "mundap.db") as server:
        link = server.url + re.search(r"/teach/welcome/\S+", server.log())[0]
        assert httpx.get(link).status_code == 200
        made = httpx.post(link, data=FORM)
        assert "httponly" in made.headers["set-cookie"].lower()
        assert "이기하" in httpx.get(f"{server.url}/teach/account", cookies=made.cookies).text
        assert httpx.post(link, data={**FORM, "login": "second"}).status_code == 404


def test_the_links_of_several_replicas_make_one_teacher(database):
    with Classroom.open(database) as one, Classroom.open(database) as two:

        def sign_up(context, secret, login):
            try:
                return teachers.sign_up(context, secret, login, login, PASSWORD)
            except NotFound:
                return None

        with ThreadPoolExecutor(2) as pool:
            secrets = [teachers.setup_secret(one), teachers.setup_secret(two)]
            sessions = list(pool.map(sign_up, [two, one], secrets, ["one", "two"]))
        assert sessions.count(None) == 1
        assert len(teachers.everyone(one)) == 1
        assert teachers.setup_secret(two) is None


def test_no_secret_is_stored_as_it_is(context, teacher):
    secret = teachers.log_in(context, " KIM ", PASSWORD, "here")
    with context.db.read() as session:
        stored = str([session.all("SELECT * FROM teachers"), session.all("SELECT * FROM passes")])
    assert "$argon2id$" in stored
    assert PASSWORD not in stored
    assert secret not in stored


def test_a_session_expires_and_is_no_invitation(context, teacher, monkeypatch):
    secret = teachers.log_in(context, "kim", PASSWORD, "here")
    with pytest.raises(NotFound):
        teachers.check_link(context, secret)
    assert teachers.identify(context, teachers.invite(context, teacher)) is None
    later = time.time() + teachers.SESSION_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert teachers.identify(context, secret) is None


def test_wrong_passwords_are_throttled(client, teacher):
    statuses = [client.post("/teach/login", data={"login": "kim", "password": "x"}).status_code for _ in range(11)]
    assert statuses == [401] * 10 + [429]
    assert client.post("/teach/login", data={"login": "kim", "password": PASSWORD}).status_code == 429


@pytest.mark.parametrize(
    ("wanted", "given"), [("/teach/account", "/teach/account"), ("//elsewhere.invalid", "/teach"), ("", "/teach")]
)
def test_login_leads_only_to_our_own_pages(client, teacher, wanted, given):
    form = {"login": "kim", "password": PASSWORD, "next": wanted}
    assert client.post("/teach/login", data=form, follow_redirects=False).headers["location"] == given


def test_an_invitation_survives_a_refused_form_and_works_once(teacher_client, client):
    link = re.search(r"/teach/welcome/[\w-]+", teacher_client.post("/teach/account/invitation").text)[0]
    for fault, words in [
        ({"login": "KIM"}, "이미 쓰고 있는"),
        ({"again": "다른 비밀번호"}, "서로 달라요"),
        ({"password": "짧아요", "again": "짧아요"}, "10자"),
        ({"name": " \0"}, "비어 있어요"),
    ]:
        refused = client.post(link, data=FORM | fault)
        assert (refused.status_code, words in refused.text) == (422, True)
    assert client.post(link, data=FORM, follow_redirects=False).status_code == 303
    assert another_browser(client).get(link).status_code == 404


def test_a_new_password_and_logging_out_end_sessions(teacher_client, client, teacher, context):
    elsewhere = signed_in(client, teacher)
    form = {"old": PASSWORD, "password": "새로 정한 비밀번호", "again": "새로 정한 비밀번호"}
    assert teacher_client.post("/teach/account/password", data={**form, "old": "x"}).status_code == 422
    assert "바꿨어요" in teacher_client.post("/teach/account/password", data=form).text
    assert elsewhere.get("/teach/account").url.path == "/teach/login"
    secret = teacher_client.cookies["mundap_teacher"]
    teacher_client.post("/teach/logout")
    assert teachers.identify(context, secret) is None


def test_the_command_line_adds_lists_and_resets(tmp_path, monkeypatch, capsys):
    path = tmp_path / "mundap.db"

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(["teacher", *arguments, "--database", str(path)])

    assert run("add", "lee", "--name", "이기하", typed="short\n") == 1
    assert run("add", "lee", "--name", "이기하", typed=f"{PASSWORD}\r\n") == 0
    assert run("reset", "nobody", typed=PASSWORD) == 1
    with Classroom.open(path) as context:
        add_teacher(context, "kim")
        secret = teachers.log_in(context, "lee", PASSWORD, "here")
        assert run("reset", "lee", typed="another password\n") == 0
        assert teachers.identify(context, secret) is None
        assert teachers.log_in(context, "lee", "another password", "here")
        with pytest.raises(Unauthorised):
            teachers.log_in(context, "lee", PASSWORD, "here")
    capsys.readouterr()
    assert run("list") == 0
    assert capsys.readouterr().out == "lee\t이기하\nkim\t김수학\n"


def test_other_peoples_guesses_do_not_keep_a_teacher_out(client, teacher_client, context):
    teacher_client.post("/teach/logout")
    for _ in range(11):
        refused = client.post("/teach/login", data={"login": "kim", "password": "x"})
    assert refused.status_code == 429
    form = {"login": "kim", "password": PASSWORD}
    assert teacher_client.post("/teach/login", data=form, follow_redirects=False).status_code == 303
    assert teachers.log_in(context, "kim", PASSWORD, "another address")
    assert teachers.identify(context, teacher_client.cookies["mundap_browser"]) is None
