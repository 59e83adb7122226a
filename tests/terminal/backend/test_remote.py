import io
import json
import re
from pathlib import Path

import httpx
import pytest

from tests.course.player import EXCHANGES, assert_transcript, load
from tests.support.images import colour_of, write_lesson
from tests.support.servers import Server, free_port
from tutor.terminal.backend.remote import RemoteBackend, TokenFile, server_origin
from tutor.terminal.chat import Chat
from tutor.terminal.client import Client
from tutor.terminal.ui.keyboard import TerminalKeyboard
from tutor.terminal.ui.screen import Screen


@pytest.fixture
def network(monkeypatch):
    """Lets a test stand between the client and the server, with no waiting between tries."""
    monkeypatch.setattr("tutor.terminal.backend.remote.PAUSES", (0, 0))
    real = httpx.HTTPTransport.handle_request

    def intercept(handler):
        def handle(transport, request):
            return handler(request, lambda: real(transport, request))

        monkeypatch.setattr(httpx.HTTPTransport, "handle_request", handle)

    return intercept


def test_an_exchange_plays_through_a_server(chat, server):
    lesson = EXCHANGES[1]
    output = chat(*(line.student for line in load(lesson)), lesson=lesson, server=server.url)
    assert_transcript(lesson, output)
    assert "그리지 못했어요" not in output


def test_both_ways_print_the_same_figure(chat, server, sample_content):
    remote = chat("6", "/값 3", lesson="sample", server=server.url)
    local = chat("6", "/값 3", lesson="sample", content=sample_content)
    assert "a = 3" in remote
    assert remote.partition("/값 3\n")[2] == local.partition("/값 3\n")[2]


def test_the_token_is_private_and_resumes(chat, server, tmp_path):
    chat("6", lesson="sample", server=server.url)
    path = TokenFile(tmp_path / "data", server.url).path
    assert path.stat().st_mode & 0o077 == path.parent.stat().st_mode & 0o077 == 0
    assert "이어서 해요. (1/3)" in chat(lesson="sample", server=f"{server.url}/some/page")


def test_a_token_that_the_server_has_forgotten_starts_afresh(chat, server, tmp_path):
    TokenFile(tmp_path / "data", server.url).write("forgotten")
    assert "두 배는 얼마" in chat(lesson="sample", server=server.url)


def test_code_logout_login_export_and_delete(chat, server, tmp_path):
    output = chat("6", "/로그아웃", "/코드", "/로그아웃", lesson="sample", server=server.url)
    assert "먼저 /코드로" in output
    assert "1/3" not in output.rpartition("로그아웃했어요")[2]
    code = re.search(r"개인 코드: (\S+)", output)[1]

    lines = ["/로그인 틀린코드", f"/로그인 {code.lower()}", "/내보내기 a.json", "/삭제", "삭제"]
    output = chat(*lines, lesson=None, server=server.url)
    assert "코드가 맞지 않아요" in output
    assert "1/3" in output
    assert json.loads((tmp_path / "a.json").read_bytes())["conversations"][0]["lesson"] == "sample"
    assert not TokenFile(tmp_path / "data", server.url).path.exists()


def test_a_lost_reply_is_asked_for_again_and_counts_once(chat, server, network):
    sent = []

    def lose_first_reply(request, forward):
        response = forward()
        if request.url.path.endswith("/turns"):
            sent.append(json.loads(request.content)["request_id"])
            if len(sent) == 1:
                response.close()
                raise httpx.ReadError("dropped")
        return response

    network(lose_first_reply)
    output = chat("5", "/기록", lesson="sample", server=server.url)
    assert sent == [sent[0]] * 2
    assert output.partition("대화 기록")[2].count("나: 5") == 1


def test_an_answer_to_a_question_that_has_passed_is_not_graded(chat, server, network):
    def answer_elsewhere_first(request, forward):
        if request.url.path.endswith("/turns") and (said := json.loads(request.content))["text"] == "9":
            elsewhere = {**said, "text": "6", "request_id": "elsewhere"}
            httpx.post(request.url, json=elsewhere, headers={"Cookie": request.headers["Cookie"]}).raise_for_status()
        return forward()

    network(answer_elsewhere_first)
    output = chat("9", "/결과", lesson="sample", server=server.url)
    assert "방금 쓴 말은 보내지 않았어요" in output
    assert "결과 1/3" in output


def test_a_pipe_stops_at_a_turn_that_was_not_delivered(chat, server, network):
    network(lambda request, forward: httpx.Response(502) if request.url.path.endswith("/turns") else forward())
    output = chat("6", "9", lesson="sample", server=server.url, status=1)
    assert "답하지 못해요" in output
    assert "나: 9" not in output


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (httpx.Response(200, text="<html>"), "문답 서버의 답으로 읽을 수 없어요"),
        (httpx.Response(404, json={"detail": "Not Found"}), "문답 서버의 답으로 읽을 수 없어요"),
        (httpx.Response(308, headers={"Location": "https://127.0.0.1/"}), "https://127.0.0.1/"),
        (httpx.Response(403, json={"detail": "\x1b[2J안 돼요.", "retry": False}), "\ufffd[2J안 돼요."),
    ],
)
def test_an_odd_server_gives_one_clear_message(chat, network, response, message):
    network(lambda request, forward: response)
    assert message in chat(lesson=None, server=f"http://127.0.0.1:{free_port()}", status=1)


def test_no_server_and_no_scheme(chat, network):
    assert "연결할 수 없어요" in chat(server=f"http://127.0.0.1:{free_port()}", status=1)
    assert "http://" in chat(server="localhost:8000", status=1)


def test_one_server_has_one_origin():
    assert server_origin("HTTPS://Tutor.example:443/chat?x") == server_origin("https://tutor.example")


def test_on_a_terminal_an_undelivered_answer_is_kept_and_counts_once(server, network, tmp_path):
    sent, drafts = [], []

    def lose_three_replies(request, forward):
        response = forward()
        if request.url.path.endswith("/turns"):
            sent.append(json.loads(request.content)["request_id"])
            if len(sent) <= 3:
                response.close()
                raise httpx.ReadTimeout("slow")
        return response

    class Student(TerminalKeyboard):
        def read(self, *, draft="", **_):
            drafts.append(draft)
            if len(drafts) > 2:
                raise EOFError
            return draft or "5"

    network(lose_three_replies)
    screen = Screen.on(io.StringIO())
    with httpx.Client(base_url=server.url) as http:
        client = Client(RemoteBackend(http, TokenFile(tmp_path, server.url), screen.notice), screen, Student(screen))
        chat = Chat(client)
        chat.open("sample")
        chat.run()
        assert client.lesson.refresh().turn == 1
    assert drafts == ["", "5", ""]
    assert sent == [sent[0]] * 4


def test_an_image_is_fetched_with_the_students_token_and_saved(chat, network, tmp_path, monkeypatch):
    """A browser that opened its address might not be signed in, and a private lesson's image would be refused."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    cookies = []

    def note_cookie(request, forward):
        if request.url.path.startswith("/images/"):
            cookies.append(request.headers.get("cookie"))
        return forward()

    with Server(tmp_path / "served.db", write_lesson(tmp_path)) as served:
        network(note_cookie)
        output = chat(lesson="pictured", server=served.url)
    assert cookies and all(cookies)
    assert colour_of(Path(re.search(r"보기: file://(.*)", output)[1]).read_bytes()) == (255, 0, 0)
