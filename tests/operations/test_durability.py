"""No acknowledged turn is lost or doubled. MUNDAP_KILLS=50 makes the longer run."""

import os
import random
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.operations.load import Load, Student
from tests.support.postgres import Cluster
from tests.support.servers import Server, healthy

KILLS = int(os.environ.get("MUNDAP_KILLS", 2))


def test_killing_the_server_under_load(database, sample_content):
    pauses = random.Random(0)
    with Server(database, sample_content) as server, Load(server.url) as load:
        for _ in range(KILLS):
            time.sleep(pauses.uniform(0, 0.1))
            server.kill()
            server.start()
            load.progress()
    print(f"{KILLS} kills, {sum(len(student.acknowledged) for student in load.students)} turns")


def test_racing_turns_through_two_replicas(database, sample_content):
    replicas = [Server(database, sample_content).launch() for _ in range(2)]
    with ExitStack() as stack, ThreadPoolExecutor(12) as pool:
        urls = [stack.enter_context(replica).url for replica in replicas]
        student = Student(urls[0])
        # Each request goes to both replicas at once, among other requests.
        replies = list(pool.map(lambda n: student.send(f"계산 {n // 2}+1", urls[n % 2]), range(80)))
        assert all(reply.is_success for reply in replies)
        assert [reply.json() for reply in replies[::2]] == [reply.json() for reply in replies[1::2]]

        rivals = pool.map(lambda n: student.send(["6", "6.0"][n], urls[n], step="twice"), range(2))
        assert sorted(reply.status_code for reply in rivals) == [200, 409]
        student.audit()


def assert_retryable(response):
    assert response.status_code == 503, response.text
    assert response.json()["retry"] and "다시 시도" in response.json()["detail"] and "retry-after" in response.headers


def test_restarting_postgresql_under_load(sample_content):
    with Cluster() as cluster, Server(cluster.create_database(), sample_content) as server:
        bystander = Student(server.url)
        with Load(server.url, students=4) as load:
            cluster.crash()
            assert_retryable(bystander.send("6"))
            cluster.start()
            load.progress()
        bystander.insist("6")
        bystander.audit()
        assert healthy(server.url)


def limit_files(pid, size, user=None):
    """Have the kernel refuse this process's writes past `size` bytes of a file, as it does on a full disk."""
    if shutil.which("prlimit") is None:
        pytest.skip("prlimit is not installed")
    subprocess.run(["prlimit", f"--pid={pid}", f"--fsize={size}:"], user=user, capture_output=True)


def test_sqlite_on_a_full_disk(tmp_path, sample_content):
    with Server(tmp_path / "mundap.db", sample_content) as server:
        student = Student(server.url)
        student.insist("6")
        limit_files(server.process.pid, (tmp_path / "mundap.db-wal").stat().st_size + 100)
        assert_retryable(student.send("9"))
        student.audit()
        limit_files(server.process.pid, "unlimited")
        assert student.send("9").json()["verdict"] == "correct"
        student.audit()


def test_postgresql_on_a_full_disk(sample_content):
    with Cluster() as cluster, Server(cluster.create_database(), sample_content) as server:
        student = Student(server.url)
        student.insist("6")
        main = (cluster.folder / "data" / "postmaster.pid").read_text().split()[0]
        for pid in [main, *Path(f"/proc/{main}/task/{main}/children").read_text().split()]:
            limit_files(pid, 8192, cluster.user)
        assert_retryable(student.send("9"))
        # PostgreSQL stops when it can't write its log. The operator frees space and starts it.
        cluster.crash()
        cluster.start()
        student.insist("9")
        student.audit()
