import os
import time

import pytest

from tutor.classroom import Invalid
from tutor.classroom.studio.workshop import Workshop
from tutor.lessons.content import Content


@pytest.fixture(scope="module")
def workshop():
    opened = Workshop()
    yield opened
    opened.close()


def test_jobs_run_in_another_process_that_comes_back_when_it_has_left(workshop):
    first = workshop.run(os.getpid)
    assert first == workshop.run(os.getpid) != os.getpid()
    os.kill(first, 9)
    assert workshop.run(os.getpid) != first


def test_a_lessons_fault_is_a_refusal_and_a_bug_is_not(workshop):
    with pytest.raises(Invalid, match="번 줄"):
        workshop.run(Content().draft, "steps: [")
    with pytest.raises(RuntimeError, match="ValueError"):
        workshop.run(int, "x")


def test_a_job_that_overruns_is_stopped():
    with pytest.raises(Invalid, match="너무 무거워서"):
        Workshop(seconds=0.1).run(time.sleep, 600)
