"""Takes turns on an event loop, in order within a conversation, and commits them in groups."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from tutor.classroom.accounts import learners
from tutor.classroom.accounts.actors import Actor
from tutor.classroom.context import Classroom
from tutor.classroom.conversations import turns
from tutor.classroom.conversations.records import Position, Reply
from tutor.runtime import effort
from tutor.runtime.scheduler import Queues, Scheduler, remember
from tutor.store.group_commit import GroupCommit

T = TypeVar("T")

QUICK_LENGTH = 200


class TurnScheduler(Scheduler):
    def __init__(self, context: Classroom) -> None:
        super().__init__()
        self._context = context
        self._commits = GroupCommit(context.db)
        self._readers = ThreadPoolExecutor(8, "mundap-read")
        self.requests = Queues()
        self._conversations = Queues()
        self._positions: OrderedDict[str, Position] = OrderedDict()

    async def identify(self, secret: str | None) -> Actor:
        """Whose secret this is. The rest of the request's work is counted as theirs."""
        actor = await self._read(partial(learners.identify, self._context, secret))
        effort.owner.set(actor.learner or "")
        return actor

    async def take_turn(
        self,
        actor: Actor,
        conversation: str,
        text: str,
        request_id: str,
        step: str | None,
        admit: Callable[[int], None] = lambda _: None,
    ) -> Reply:
        """As `turns.take_turn`. `admit` is given the turn's size in bytes before it is stored, and may refuse it.

        The first try starts from the position that this process last saw. If that is out of date, or the request is
        a repeat, the turn's keys are already taken and the next try asks the database.
        """
        effort.owner.set(actor.learner or "")
        run = self.run if len(text) <= QUICK_LENGTH else self.run_slow
        said = turns.clean_message(text, request_id, step)
        look_up = partial(turns.find_position, self._context, actor, conversation, request_id)
        async with self._conversations.wait((actor.learner, conversation)):
            for _ in range(turns.MAX_RACES):
                at = self._positions.pop(conversation, None)
                if not (at and actor.owns(at.conversation)) or turns.may_be_refused(at, said):
                    at = await self._read(look_up)
                await self.wait_in_line()
                played = await run(partial(turns.judge_turn, self._context, actor, at, said))
                if played.record is None:
                    return played.reply
                await self.run(partial(admit, played.record.size()))
                if await self._commits.append(played.record):
                    remember(self._positions, conversation, played.after)
                    return played.reply
        raise turns.too_many_races()

    async def _read(self, query: Callable[[], T]) -> T:
        """A keyed read of SQLite is quicker than the hand-over to a thread. One over the network is not."""
        if self._context.db.shared:
            return await asyncio.get_running_loop().run_in_executor(self._readers, query)
        return query()

    def close(self) -> None:
        super().close()
        self._readers.shutdown()
        self._commits.close()
