"""Deletes records that have been kept for their stated period."""

import logging
import threading
import time
from dataclasses import dataclass
from functools import partial

from tutor.classroom.context import Classroom
from tutor.runtime.background import Background
from tutor.store import classes, identities, images, notes, throttles

DAY = 24 * 3600
INTERVAL_SECONDS = 3600
BATCH = 50
"""Learners deleted in one transaction, so that turns never wait long for the database."""

log = logging.getLogger("mundap")


@dataclass(frozen=True, slots=True)
class Retention:
    """Periods in days. 0 keeps for ever."""

    idle_days: int
    """Since a learner who is in no class last wrote or signed in."""
    archived_days: int
    """Since a class was archived."""


def purge(context: Classroom, retention: Retention, stopping: threading.Event | None = None) -> dict[str, int]:
    """Delete what is due, and count the classes and learners. An archived class takes its attempts with it."""
    now, deleted = time.time(), {"classes": 0, "learners": 0}
    with context.db.write() as session:
        notes.delete_expired(session)
        throttles.delete_full(session)
        images.delete_unused(session)
    if retention.archived_days:
        before = now - retention.archived_days * DAY
        with context.db.read() as session:
            due = classes.archived_before(session, before)
        for class_id in due:
            with context.db.write() as session:
                deleted["classes"] += classes.delete_with_attempts(session, class_id, before)
    while retention.idle_days and not (stopping and stopping.is_set()):
        with context.db.write() as session:
            count = identities.delete_idle(session, now - retention.idle_days * DAY, BATCH)
        deleted["learners"] += count
        if count < BATCH:
            break
    return deleted


class Purger(Background):
    """Purges now and then every hour, until `close`."""

    def __init__(self, context: Classroom, retention: Retention) -> None:
        super().__init__(partial(_keep_purging, context, retention))


def _keep_purging(context: Classroom, retention: Retention, stopping: threading.Event) -> None:
    while not stopping.is_set():
        try:
            if any((deleted := purge(context, retention, stopping)).values()):
                log.info("purged", extra={"fields": deleted})
        except Exception:
            log.exception("purge_failed")
        stopping.wait(INTERVAL_SECONDS)
