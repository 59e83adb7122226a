"""Commits the turns that arrive during one disk flush together in the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from tutor.store import conversations
from tutor.store.conversations import TurnRecord
from tutor.store.database import Database

MAX_GROUP = 200
GATHER_SECONDS = 0.008
"""After a flush that others had to wait for. A flush costs about as much as judging a short answer does."""


class GroupCommit:
    """For use on one event loop."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._writer = ThreadPoolExecutor(1, "mundap-commit")
        self._waiting: list[tuple[TurnRecord, asyncio.Future[bool]]] = []
        self._flusher: asyncio.Task[None] | None = None

    def append(self, record: TurnRecord) -> asyncio.Future[bool]:
        """Resolves once the turn is durable, or to False if it lost a race."""
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[bool] = loop.create_future()
        self._waiting.append((record, outcome))
        if self._flusher is None or self._flusher.done():
            self._flusher = loop.create_task(self._flush())
        return outcome

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting[:MAX_GROUP], self._waiting[MAX_GROUP:]
            records = [record for record, _ in group]
            try:
                results = await loop.run_in_executor(self._writer, conversations.append, self._db, records)
            except Exception as error:
                for _, outcome in group:
                    if not outcome.done():
                        outcome.set_exception(error)
            else:
                for (_, outcome), stored in zip(group, results, strict=True):
                    if not outcome.done():
                        outcome.set_result(stored)
            if self._waiting or len(group) > 1:
                await asyncio.sleep(GATHER_SECONDS)

    def close(self) -> None:
        self._writer.shutdown()
