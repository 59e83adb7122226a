"""Keeps SQLite's main file up to date, so that a copy of it alone holds the work and the log holds no deleted text."""

import threading
import time
from contextlib import suppress
from functools import partial

from tutor.runtime.background import Background
from tutor.store.database import Database, StoreError

LOOK_SECONDS = 1
BUSY_SECONDS = 30
"""How long a database that is never idle goes without a checkpoint."""


class Checkpointer(Background):
    """Empties the log once nobody has written between two looks, until `close`."""

    def __init__(self, db: Database) -> None:
        super().__init__(partial(_keep_emptying, db))


def _keep_emptying(db: Database, stopping: threading.Event) -> None:
    seen, emptied = None, time.monotonic()
    while not stopping.wait(LOOK_SECONDS):
        before, seen = seen, db.log_stamp()
        if seen is None:
            emptied = time.monotonic()
        elif seen == before or time.monotonic() - emptied > BUSY_SECONDS:
            with suppress(StoreError):  # Requests report a failing database, and the next look tries again.
                if db.checkpoint():
                    emptied = time.monotonic()
