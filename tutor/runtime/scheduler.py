"""Keeps an event loop free: quick work stays on it, and slow work goes to threads, one for each owner."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from threading import Event, Semaphore
from typing import TypeVar

from tutor.runtime import effort
from tutor.runtime.errors import Throttled

K = TypeVar("K")
T = TypeVar("T")

THREADS = 200
COMPUTING_THREADS = 4
"""More would take the interpreter from the loop. The others wait, most of them for the pool."""
STARTING_THREADS = 8
"""Those that wait for their first permit. Further work waits on the loop: a thread that has read Korean keeps 2 MB."""
MAX_WAITING = 200
REMEMBERED = 5000
QUICK_SECONDS = 0.025
BARRED_SECONDS = 30


def remember(recent: OrderedDict[K, T], key: K, value: T, most: int = REMEMBERED) -> None:
    recent[key] = value
    if len(recent) > most:
        recent.popitem(last=False)


class Queues:
    """One first-come, first-served queue for each key, which lasts while someone stands in it."""

    def __init__(self) -> None:
        self._locks: dict[Hashable, asyncio.Lock] = {}
        self._lengths: dict[Hashable, int] = {}

    @asynccontextmanager
    async def wait(self, key: Hashable) -> AsyncIterator[None]:
        if key not in self._locks:
            self._locks[key], self._lengths[key] = asyncio.Lock(), 0
        if self._lengths[key] >= MAX_WAITING:
            raise Throttled("앞서 보낸 요청을 아직 처리하고 있어요. 잠시 뒤에 다시 보내 주세요.")
        self._lengths[key] += 1
        try:
            async with self._locks[key]:
                yield
        finally:
            self._lengths[key] -= 1
            if not self._lengths[key]:
                del self._locks[key], self._lengths[key]


class Scheduler:
    """Runs work on behalf of `effort.owner`."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "mundap-slow")
        self._permits = Semaphore(COMPUTING_THREADS)
        self._starting = asyncio.Semaphore(STARTING_THREADS)
        self._stopping = Event()
        self._owners = Queues()
        self._line = asyncio.Lock()
        self._barred: OrderedDict[str, float] = OrderedDict()

    async def wait_in_line(self) -> None:
        """Lets one caller go on in each round of the loop, in order.

        A reply needs several rounds after its commit. Those stay short, however many messages are waiting.
        """
        await self._line.acquire()
        asyncio.get_running_loop().call_soon(self._line.release)

    async def run(self, work: Callable[[], T]) -> T:
        """Pure work, on the loop unless it calls `expect_slow`. An owner who holds the loop up is kept off it."""
        if self._barred.get(owner := effort.owner.get(), 0) < time.monotonic():
            began = time.thread_time()
            try:
                with suppress(effort.SlowWork), effort.quick_only():
                    return work()
            finally:
                if time.thread_time() - began > QUICK_SECONDS:
                    remember(self._barred, owner, time.monotonic() + BARRED_SECONDS)
        return await self.run_slow(work)

    async def run_slow(self, work: Callable[[], T]) -> T:
        async with self._owners.wait(owner := effort.owner.get()):
            await self._starting.acquire()
            loop, queued = asyncio.get_running_loop(), asyncio.Future[None]()
            queued.add_done_callback(lambda _: self._starting.release())
            try:
                leave_queue = partial(loop.call_soon_threadsafe, queued.cancel)
                return await loop.run_in_executor(self._threads, self._in_thread, owner, work, leave_queue)
            finally:
                queued.cancel()

    def _in_thread(self, owner: str, work: Callable[[], T], leave_queue: Callable[[], object]) -> T:
        effort.owner.set(owner)
        effort.permits.set(self._permits)
        effort.stopping.set(self._stopping)
        with self._permits:
            leave_queue()
            return work()

    def close(self) -> None:
        self._stopping.set()
        self._threads.shutdown(cancel_futures=True)
