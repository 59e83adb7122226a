import asyncio
import os
import threading
import time
from contextlib import closing
from functools import partial

import pytest

from tests.support.runaways import spin
from tutor.runtime import effort, pool
from tutor.runtime.errors import Throttled
from tutor.runtime.scheduler import COMPUTING_THREADS, Scheduler


async def run_as(owner, scheduler, work):
    effort.owner.set(owner)
    return await scheduler.run(work)


def test_only_work_that_is_announced_as_slow_leaves_the_loop():
    def slow():
        effort.expect_slow()
        return threading.get_ident(), effort.owner.get()

    with closing(Scheduler()) as scheduler:
        assert asyncio.run(run_as("kim", scheduler, threading.get_ident)) == threading.get_ident()
        thread, owner = asyncio.run(run_as("kim", scheduler, slow))
    assert thread != threading.get_ident() and owner == "kim"


def test_owners_who_wait_for_the_pool_hold_up_nobody(tmp_path):
    endless = partial(pool.compute, partial(spin, until=tmp_path / "until"), 600)

    async def race(scheduler):
        waiting = asyncio.gather(*(run_as(f"busy {n}", scheduler, endless) for n in range(2 * COMPUTING_THREADS)))
        await asyncio.sleep(0.1)
        try:
            quick = run_as("classmate", scheduler, partial(pool.compute, partial(int, "7"), 1))
            assert await asyncio.wait_for(quick, 60) == 7
            assert not waiting.done()
        finally:
            (tmp_path / "until").touch()
        assert os.getpid() not in await waiting

    with closing(Scheduler()) as scheduler:
        asyncio.run(race(scheduler))


def test_a_closed_scheduler_starts_no_more_jobs_in_the_pool():
    begun = threading.Event()

    def work():
        effort.expect_slow()
        begun.set()
        while True:
            pool.compute(os.getpid, 1)

    async def close_meanwhile(scheduler):
        running = asyncio.create_task(run_as("kim", scheduler, work))
        await asyncio.to_thread(begun.wait)
        scheduler.close()
        await running

    with pytest.raises(Throttled):
        asyncio.run(close_meanwhile(Scheduler()))


def test_a_backlog_of_slow_work_waits_without_a_thread_each():
    async def main():
        scheduler = Scheduler()

        async def submit(owner):
            effort.owner.set(owner)
            return await scheduler.run_slow(lambda: time.sleep(0.002) or threading.get_ident())

        abandoned = [asyncio.ensure_future(submit(f"gone {number}")) for number in range(50)]
        await asyncio.sleep(0)
        for task in abandoned:
            task.cancel()
        threads = await asyncio.gather(*(submit(str(number)) for number in range(150)))
        scheduler.close()
        return set(threads)

    assert len(asyncio.run(main())) <= 40


def test_other_work_gets_rounds_of_the_loop_between_those_who_wait_in_line():
    order = []

    async def judge(scheduler, number):
        await scheduler.wait_in_line()
        order.append(number)

    async def reply():
        for _ in range(3):
            await asyncio.sleep(0)
        order.append("reply")

    async def main():
        with closing(Scheduler()) as scheduler:
            await asyncio.gather(*(judge(scheduler, number) for number in range(20)), reply())

    asyncio.run(main())
    assert order.index("reply") <= 3
    assert [entry for entry in order if entry != "reply"] == list(range(20))
