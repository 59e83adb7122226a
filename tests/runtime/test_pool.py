import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module

import psutil
import pytest

from tests.support.runaways import hoard, spin, spin_within, stick
from tests.support.servers import wait_for
from tutor.runtime import effort
from tutor.runtime.errors import Overrun
from tutor.runtime.pool import Worker

FOR_EVER = 600


@pytest.fixture
def worker():
    back = Worker(megabytes=150)
    front = Worker(megabytes=150, overflow=back)
    yield front
    front.stop()
    back.stop()


def run_as(owner, worker, job):
    effort.owner.set(owner)
    return worker.run(job, FOR_EVER)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_jobs_share_a_process_that_comes_back_when_it_has_gone(worker):
    first = worker.run(os.getpid, 1)
    assert first == worker.run(os.getpid, 1) != os.getpid()
    psutil.Process(first).kill()
    assert worker.run(os.getpid, 1) != first


def test_an_idle_process_leaves():
    worker = Worker(megabytes=150, idle_seconds=0.5)
    first = worker.run(os.getpid, 1)
    wait_for(lambda: not psutil.pid_exists(first))
    assert worker.run(os.getpid, 1) != first


def test_a_jobs_error_is_raised_and_its_printing_is_harmless(worker):
    with pytest.raises(ValueError, match="invalid literal"):
        worker.run(partial(int, "x"), 1)
    assert worker.run(partial(os.write, 1, b"noise"), 1) == 5


@pytest.mark.parametrize(("job", "seconds", "survives"), [(spin, 0.2, True), (stick, 0.2, False), (hoard, 5, False)])
def test_a_job_past_a_limit_is_interrupted_or_else_killed(worker, job, seconds, survives):
    before = worker.run(os.getpid, 1)
    with pytest.raises(Overrun):
        worker.run(job, seconds)
    assert (worker.run(os.getpid, 1) == before) is survives


def test_a_job_that_ends_its_process_is_an_overrun(worker):
    with pytest.raises(Overrun):
        worker.run(partial(os._exit, 1), 1)


def test_the_nearer_of_two_limits_ends_the_work(worker):
    assert worker.run(partial(spin_within, 0.05), FOR_EVER) == "gave up"
    with pytest.raises(Overrun):
        worker.run(partial(spin_within, FOR_EVER), 0.05)


def test_imports_are_not_counted(worker, tmp_path, monkeypatch):
    (tmp_path / "slow_to_load.py").write_text("import time\nwhile time.process_time() < 1: pass\ndef job(): return 7")
    monkeypatch.syspath_prepend(tmp_path)
    assert worker.run(import_module("slow_to_load").job, 0.3) == 7


@pytest.mark.parametrize("job", [spin, stick])
def test_a_long_job_makes_way_and_is_finished_elsewhere(worker, tmp_path, job):
    started, until = tmp_path / "started", tmp_path / "until"
    with ThreadPoolExecutor(2) as threads:
        long = threads.submit(run_as, f"long {job}", worker, partial(job, started, until))
        wait_for(started.exists)
        if job is stick:  # It does not look again, so only its second start can end.
            until.touch()
        quick = threads.submit(run_as, f"quick {job}", worker, os.getpid).result(60)
        until.touch()
        assert long.result(60) != quick


def test_a_busy_process_ends_with_its_parent(tmp_path):
    script = (
        "import os, sys, pathlib, functools; from tests.support.runaways import spin; from tutor.runtime import pool;"
        "print(pool.compute(os.getpid, 1), flush=True);"
        "pool.compute(functools.partial(spin, pathlib.Path(sys.argv[1])), 600)"
    )
    with subprocess.Popen([sys.executable, "-c", script, tmp_path / "started"], stdout=subprocess.PIPE) as parent:
        child = int(parent.stdout.readline())
        wait_for((tmp_path / "started").exists)
        parent.kill()
    wait_for(lambda: has_ended(child))


def test_a_script_without_a_main_guard_runs_once(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("import sympy\nfrom tutor import solver\nprint(solver.check_slope(sympy.Symbol('x')).verdict)")
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (run.stdout, run.stderr) == ("allowed\n", "")
