"""Takes turns on an event loop: quick work stays on it, slow work goes to threads, and commits are grouped."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from tutor.classroom import conversations, learners
from tutor.classroom.actors import Actor
from tutor.classroom.records import Reply
from tutor.classroom.refusals import Throttled
from tutor.classroom.room import Classroom
from tutor.effort import SlowWork, quick_only
from tutor.store.group_commit import GroupCommit

T = TypeVar("T")

SLOW_THREADS = 4
MAX_WAITING = 200


class Lines:
    """One first-come, first-served line for each key, which lasts while someone stands in it."""

    def __init__(self) -> None:
        self._locks: dict[str | None, asyncio.Lock] = {}
        self._lengths: dict[str | None, int] = {}

    @asynccontextmanager
    async def wait(self, key: str | None) -> AsyncIterator[None]:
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


class Desk:
    def __init__(self, room: Classroom) -> None:
        self._room = room
        self._commits = GroupCommit(room.db)
        self._readers = ThreadPoolExecutor(8, "mundap-read")
        self._workers = ThreadPoolExecutor(SLOW_THREADS, "mundap-slow")
        self._conversations = Lines()
        self._learners = Lines()

    async def identify(self, secret: str | None) -> Actor:
        return await self._read(partial(learners.identify, self._room, secret))

    async def take_turn(self, actor: Actor, conversation: str, text: str, request_id: str, step: str | None) -> Reply:
        """As `conversations.take_turn`."""
        said = conversations.hear(text, request_id, step)
        async with self._conversations.wait(f"{actor.learner}/{conversation}"):
            for _ in range(conversations.MAX_RACES):
                found = await self._read(partial(conversations.look_up, self._room, actor, conversation, request_id))
                play = partial(conversations.play, self._room, found, said)
                try:
                    with quick_only():
                        record, reply = play()
                except SlowWork:
                    record, reply = await self.compute(actor, play)
                if record is None or await self._commits.append(record):
                    return reply
        raise conversations.crowded()

    async def compute(self, actor: Actor, work: Callable[[], T]) -> T:
        """Run slow work in a thread. A learner gets one thread at a time, and so can't crowd out the others."""
        async with self._learners.wait(actor.learner):
            return await asyncio.get_running_loop().run_in_executor(self._workers, work)

    async def _read(self, query: Callable[[], T]) -> T:
        """A keyed read of SQLite is quicker than the hand-over to a thread. One over the network is not."""
        if self._room.db.shared:
            return await asyncio.get_running_loop().run_in_executor(self._readers, query)
        return query()

    def close(self) -> None:
        self._workers.shutdown(cancel_futures=True)
        self._readers.shutdown()
        self._commits.close()
