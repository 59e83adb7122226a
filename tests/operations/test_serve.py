import json
import signal
import socket
import time

import httpx

from tests.operations.load import Load, Student
from tests.support.servers import Server, free_port, wait_for
from tutor.cli import main


def refuses_connections(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def test_a_turn_under_way_is_finished_at_shutdown_and_the_log_keeps_no_secret(tmp_path, sample_content):
    with Server(tmp_path / "mundap.db", sample_content, ["--lazy", "--access-log"]) as server:
        student = Student(server.url)
        student.send("= 31415926")

        def slow_body():
            yield b'{"text": "6", '
            time.sleep(0.2)
            server.process.send_signal(signal.SIGTERM)
            wait_for(lambda: refuses_connections(server.port))
            yield b'"request_id": "last"}'

        headers = {"Content-Type": "application/json"}
        assert student.http.post(f"{student.path}/turns", content=slow_body(), headers=headers).json()["turn"] == 2
        assert server.process.wait(30) == 0
        log = server.log()
    assert not (tmp_path / "mundap.db-wal").exists()
    events = [json.loads(line) for line in log.splitlines() if line.startswith("{")]
    assert sum(event.get("route") == "/api/conversations/{id}/turns" for event in events) == 2
    for secret in ("31415926", student.http.headers["Authorization"].split()[1], student.http.cookies["mundap"]):
        assert secret not in log


def test_workers_share_their_work_and_die_with_their_supervisor(tmp_path, sample_content):
    options, env = ["--lazy", "--workers", "2"], {"MUNDAP_METRICS_TOKEN": "watcher"}
    with Server(tmp_path / "mundap.db", sample_content, options, env) as server:
        with Load(server.url) as load:
            load.progress()
        metrics = httpx.get(f"{server.url}/metrics", headers={"Authorization": "Bearer watcher"}).text
        server.kill()
    turns = sum(len(student.acknowledged) for student in load.students)
    assert f'mundap_turns_total{{verdict="help"}} {turns}.0' in metrics
    assert wait_for(lambda: refuses_connections(server.port))


def test_start_up_faults_are_one_clear_message(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1]), "--database", str(tmp_path / "a.db")]) == 1
    assert "--port" in capsys.readouterr().err
    assert main(["serve", "--port", str(free_port()), "--database", str(tmp_path)]) == 1
    assert "폴더가 아니라" in capsys.readouterr().err
