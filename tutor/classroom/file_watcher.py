"""A server's background work: following the teachers' folders, and computing ahead of the students."""

import gc
import logging
from threading import Event

from tutor.classroom import warming
from tutor.classroom.context import Classroom
from tutor.runtime.background import Background

POLL_SECONDS = 0.2
STOP_SECONDS = 2
"""A file that is still being checked after this long is left for the next start."""

log = logging.getLogger("mundap")


class FileWatcher:
    """Publishes the lesson files now, and again whenever one is saved, until `close`."""

    def __init__(self, context: Classroom, warm: bool) -> None:
        self._context = context
        self._catalogue = context.catalogue
        self._faults: dict[str, str] | None = None
        self._refresh()
        jobs = [self._watch] * bool(self._catalogue.folders) + [self._warm] * warm
        self._jobs = list(map(Background, jobs))

    def close(self) -> None:
        for job in self._jobs:
            job.close(STOP_SECONDS)

    def _watch(self, stopping: Event) -> None:
        """Polling also works where change notices don't, as on network drives and in mounted volumes."""
        while not stopping.wait(POLL_SECONDS):
            try:
                self._refresh()
            except Exception:
                log.exception("publish_failed")
                stopping.wait(1)

    def _refresh(self) -> None:
        faults = self._catalogue.publish_saved_files()
        if faults is self._faults:
            return
        for lesson, fault in faults.items() - (self._faults or {}).items():
            log.warning("lesson_broken", extra={"fields": {"lesson": lesson, "detail": fault}})
        log.info("lessons_read", extra={"fields": {"broken": len(faults)}})
        self._faults = faults

    def _warm(self, stopping: Event) -> None:
        warming.warm_until(self._context, stopping.is_set)
        gc.freeze()
        log.info("warm")
