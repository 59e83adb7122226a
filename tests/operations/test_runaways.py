"""A real server with work that would never end."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import httpx
import psutil

from tests.support.runaways import RUNAWAY_LESSON, RUNAWAY_LINE
from tests.support.servers import Server, wait_for
from tutor.cli import main


def save(folder, name, text):
    (folder / "dialogues").mkdir(exist_ok=True)
    (folder / "dialogues" / f"{name}.yaml").write_text(text, encoding="utf-8")


def test_check_refuses_a_runaway_quantity_with_its_line(tmp_path, capsys):
    save(tmp_path, "heavy", RUNAWAY_LESSON)
    assert main(["check", str(tmp_path)]) == 1
    assert f"heavy.yaml:{RUNAWAY_LINE}:10: 오류" in capsys.readouterr().out


def test_a_runaway_file_is_logged_and_the_next_is_published(tmp_path):
    with Server(tmp_path / "mundap.db", tmp_path) as server:
        save(tmp_path, "heavy", RUNAWAY_LESSON)
        save(tmp_path, "light", RUNAWAY_LESSON.replace("heavy", "light").replace("^200", "^2"))
        wait_for(lambda: f"heavy.yaml:{RUNAWAY_LINE}:" in server.log())
        wait_for(lambda: "light" in [lesson["id"] for lesson in httpx.get(f"{server.url}/api/lessons").json()])
        assert httpx.post(f"{server.url}/api/conversations", json={"lesson": "heavy"}).status_code == 404


def test_sigterm_ends_a_server_and_its_pool_in_the_middle_of_a_runaway(tmp_path):
    with Server(tmp_path / "mundap.db", tmp_path) as server:
        save(tmp_path, "heavy", RUNAWAY_LESSON)
        children = wait_for(psutil.Process(server.process.pid).children)
    assert server.process.returncode == 0
    wait_for(lambda: not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in children))


class Student:
    """At the step of two-gaussians that asks for a critic."""

    def __init__(self, server):
        self.client = httpx.Client(base_url=server.url, timeout=120)
        reply = self.client.post("/api/conversations", json={"lesson": "two-gaussians"}).json()
        self.path = f"/api/conversations/{reply['id']}"
        while reply["step"] != "best-critic":
            reply = self.submit("건너뛰기")

    def submit(self, text):
        return self.client.post(f"{self.path}/turns", json={"text": text, "request_id": uuid4().hex}).json()

    def draw(self, critic):
        return self.client.get(f"{self.path}/figures/critic-pad", params={"critic": critic})


def test_a_classmates_critic_is_judged_ahead_of_four_runaway_figures(tmp_path):
    with Server(tmp_path / "mundap.db") as server, ThreadPoolExecutor(4) as threads:
        first, classmate, *abusers = (Student(server) for _ in range(6))
        assert first.submit("1 - |x|")["verdict"] == "correct"
        nested = ["|x-" * 22 + f"{number}" + "|" * 22 for number in range(2, 6)]
        figures = [threads.submit(each.draw, critic) for each, critic in zip(abusers, nested, strict=True)]
        wait_for(lambda: len(psutil.Process(server.process.pid).children()) == 2)
        assert classmate.submit("2 - |x|")["verdict"] == "correct"
        assert sum(figure.done() for figure in figures) < 2
        assert [figure.result().status_code for figure in figures] == [200] * 4
