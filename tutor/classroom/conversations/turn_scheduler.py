"""Takes turns on an event loop: quick work stays on it, slow work goes to threads, and commits are grouped."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from tutor.classroom.accounts import learners
from tutor.classroom.accounts.actors import Actor
from tutor.classroom.context import Classroom
from tutor.classroom.conversations import turns
from tutor.classroom.conversations.records import Played, Position, Reply, Said
from tutor.classroom.errors import Throttled
from tutor.runtime.effort import SlowWork, quick_only
from tutor.store.group_commit import GroupCommit

K = TypeVar("K")
T = TypeVar("T")

SLOW_THREADS = 4
MAX_WAITING = 200
REMEMBERED = 2500
QUICK_LENGTH = 200
QUICK_SECONDS = 0.025
BENCH_SECONDS = 30


def _remember(recent: OrderedDict[K, T], key: K, value: T) -> None:
    recent[key] = value
    if len(recent) > REMEMBERED:
        recent.popitem(last=False)


class Lines:
    """One first-come, first-served line for each key, which lasts while someone stands in it."""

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


class TurnScheduler:
    def __init__(self, context: Classroom) -> None:
        self._context = context
        self._commits = GroupCommit(context.db)
        self._readers = ThreadPoolExecutor(8, "mundap-read")
        self._workers = ThreadPoolExecutor(SLOW_THREADS, "mundap-slow")
        self.requests = Lines()
        self._conversations = Lines()
        self._learners = Lines()
        self._positions: OrderedDict[str, Position] = OrderedDict()
        self._benched: OrderedDict[str | None, float] = OrderedDict()

    async def identify(self, secret: str | None) -> Actor:
        return await self._read(partial(learners.identify, self._context, secret))

    async def take_turn(self, actor: Actor, conversation: str, text: str, request_id: str, step: str | None) -> Reply:
        """As `turns.take_turn`.

        The first try starts from the position that this process last saw. If that is out of date, or the request is
        a repeat, the turn's keys are already taken and the next try asks the database.
        """
        said = turns.clean_message(text, request_id, step)
        look_up = partial(turns.find_position, self._context, actor, conversation, request_id)
        async with self._conversations.wait((actor.learner, conversation)):
            for _ in range(turns.MAX_RACES):
                at = self._positions.pop(conversation, None)
                if not (at and actor.owns(at.conversation)) or turns.refusal_for(at, said):
                    at = await self._read(look_up)
                played = await self._play(actor, at, said)
                if played.record is None:
                    return played.reply
                if await self._commits.append(played.record):
                    _remember(self._positions, conversation, played.after)
                    return played.reply
        raise turns.too_many_races()

    async def _play(self, actor: Actor, at: Position, said: Said) -> Played:
        """A learner whose message held up the loop without warning is kept off it for a while."""
        play = partial(turns.judge_turn, self._context, at, said)
        if len(said.text) <= QUICK_LENGTH and self._benched.get(actor.learner, 0) < time.monotonic():
            began = time.thread_time()
            try:
                with quick_only():
                    return play()
            except SlowWork:
                pass
            finally:
                if time.thread_time() - began > QUICK_SECONDS:
                    _remember(self._benched, actor.learner, time.monotonic() + BENCH_SECONDS)
        return await self.compute(actor, play)

    async def compute(self, actor: Actor, work: Callable[[], T]) -> T:
        """Run slow work in a thread. A learner gets one thread at a time, and so can't crowd out the others."""
        async with self._learners.wait(actor.learner):
            return await asyncio.get_running_loop().run_in_executor(self._workers, work)

    async def _read(self, query: Callable[[], T]) -> T:
        """A keyed read of SQLite is quicker than the hand-over to a thread. One over the network is not."""
        if self._context.db.shared:
            return await asyncio.get_running_loop().run_in_executor(self._readers, query)
        return query()

    def close(self) -> None:
        self._workers.shutdown(cancel_futures=True)
        self._readers.shutdown()
        self._commits.close()
