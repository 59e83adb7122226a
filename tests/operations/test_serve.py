import json
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import time
from contextlib import closing

import httpx
import psutil
import pytest

from tests.operations.load import Load, Student
from tests.support.servers import MUNDAP, Server, free_port, healthy, wait_for
from tutor.cli import main
from tutor.web.server import default_workers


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


def turns_in_a_copy(database):
    with closing(sqlite3.connect(shutil.copy(database, database.with_name(f"{time.monotonic()}.db")))) as copy:
        return copy.execute("SELECT COUNT(*) FROM turns WHERE sequence > 0").fetchone()[0]


def workers_of(server):
    return [each for each in psutil.Process(server.process.pid).children() if each.status() != psutil.STATUS_ZOMBIE]


def send_hang_up(server):
    server.process.send_signal(signal.SIGHUP)


def close_terminal(server):
    os.killpg(server.process.pid, signal.SIGHUP)


def press_ctrl_c(server):
    os.killpg(server.process.pid, signal.SIGINT)


@pytest.mark.parametrize(
    ("workers", "stop"), [("1", close_terminal), ("2", close_terminal), ("2", send_hang_up), ("2", press_ctrl_c)]
)
def test_stopping_leaves_all_the_work_in_one_file_and_no_process(tmp_path, sample_content, workers, stop):
    database = tmp_path / "mundap.db"
    with Server(database, sample_content, ["--lazy", "--workers", workers]) as server:
        Student(server.url).send("6")
        family = psutil.Process(server.process.pid).children(recursive=True)
        stop(server)
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.log() and '"error"' not in server.log()
    assert not psutil.wait_procs(family, 5)[1]
    assert [file.name for file in tmp_path.glob("mundap*")] == ["mundap.db"]
    assert turns_in_a_copy(database) == 1


def test_an_idle_server_keeps_the_work_in_the_file_and_no_deleted_text(tmp_path, sample_content):
    database, log = tmp_path / "mundap.db", tmp_path / "mundap.db-wal"
    with Server(database, sample_content) as server:
        student = Student(server.url)
        student.send("= 31415926")
        wait_for(lambda: not log.stat().st_size)
        assert turns_in_a_copy(database) == 1
        assert b"31415926" in database.read_bytes()
        del student.http.headers["Authorization"]
        student.http.delete("/api/me").raise_for_status()
        assert wait_for(lambda: b"31415926" not in log.read_bytes() + database.read_bytes(), 10)


def test_by_default_each_core_has_a_worker_that_shares_the_analyser_and_is_replaced(database, sample_content):
    count = max(2, default_workers(warm=True))
    options = [] if count == default_workers(warm=True) else ["--workers", "2"]
    with Server(database, sample_content, options) as server:
        wait_for(lambda: server.log().count('"warm"') == count)
        first = workers_of(server)
        assert len(first) == count
        assert psutil.Process(server.process.pid).num_threads() == 1
        assert all(worker.memory_full_info().uss < 150e6 for worker in first)
        assert all(child.memory_full_info().uss < 40e6 for worker in first for child in worker.children())
        student = Student(server.url)
        for worker in first:
            worker.kill()
        student.insist("이걸 왜 배워요?")
        student.audit()
        assert wait_for(lambda: len(set(workers_of(server)) - set(first)) == count)


@pytest.mark.parametrize("stop", [None, press_ctrl_c, send_hang_up])
def test_students_are_served_while_the_lessons_are_still_being_read(tmp_path, sample_content, stop):
    database, go_on = tmp_path / "mundap.db", tmp_path / "go-on"
    held = f"lambda *_: any(time.sleep(0.05) for _ in iter(pathlib.Path({str(go_on)!r}).exists, True))"
    program = f"import pathlib, time; from tutor.classroom import warming; warming.warm_for = {held}; {MUNDAP[-1]}"
    with Server(database, sample_content, ["--workers", "2"], program=[*MUNDAP[:-1], program]) as server:
        student = Student(server.url)
        student.send("6").raise_for_status()
        early = psutil.Process(server.process.pid).children(recursive=True)
        if stop:
            stop(server)
            assert server.process.wait(30) == 0
        else:
            go_on.touch()
            wait_for(lambda: server.log().count('"warm"') == 2)
            student.insist("힌트")
            student.audit()
        assert not psutil.wait_procs(early, 5)[1]
        assert "Traceback" not in server.log()
    assert turns_in_a_copy(database) == (1 if stop else 2)


def test_without_fork_workers_load_for_themselves_and_stop_cleanly(tmp_path, sample_content):
    """As on macOS and Windows."""
    program = f"from tutor.web.server import workers; workers.FORKS = False; {MUNDAP[-1]}"
    options = ["--lazy", "--workers", "2"]
    with Server(tmp_path / "mundap.db", sample_content, options, program=[*MUNDAP[:-1], program]) as server:
        Student(server.url).send("6").raise_for_status()
        assert sum("spawn_main" in " ".join(each.cmdline()) for each in workers_of(server)) == 2
        close_terminal(server)
        assert server.process.wait(30) == 0
    assert turns_in_a_copy(tmp_path / "mundap.db") == 1


def test_under_nohup_and_a_low_file_limit_with_a_log_that_nobody_reads_it_keeps_serving(tmp_path):
    port = free_port()
    command = ["prlimit", "--nofile=64:", "nohup", *MUNDAP, "serve", "--lazy", "--access-log", "--port", str(port)]
    command += ["--database", str(tmp_path / "mundap.db")]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, pipesize=4096) as server:
        try:
            wait_for(lambda: healthy(f"http://127.0.0.1:{port}"))
            server.send_signal(signal.SIGHUP)
            idle = [socket.create_connection(("127.0.0.1", port)) for _ in range(100)]
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=10) as client:
                assert all(client.get("/healthz").is_success for _ in range(200))
            for connection in idle:
                connection.close()
            server.terminate()
            assert server.wait(30) == 0
        finally:
            server.kill()


def test_start_up_faults_are_one_clear_message(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1]), "--database", str(tmp_path / "a.db")]) == 1
    assert "--port" in capsys.readouterr().err
    assert main(["serve", "--port", str(free_port()), "--database", str(tmp_path)]) == 1
    assert "폴더가 아니라" in capsys.readouterr().err
