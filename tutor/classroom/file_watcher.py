"""A server's background work: following the teachers' folders, and computing ahead of the students."""

import gc
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain

from tutor.classroom.context import Classroom
from tutor.dialogue import respond, start
from tutor.grading import judge
from tutor.lessons.bundle import Bundle
from tutor.lessons.figures.drawing import FigureError, draw_figure
from tutor.lessons.quantities.scope import QuantityError, scope_for
from tutor.store import StoreError

POLL_SECONDS = 0.2
STOP_SECONDS = 2
"""A file that is still being checked after this long is left for the next start."""
WARMED_LESSONS = 20

log = logging.getLogger("mundap")


class FileWatcher:
    """Publishes the lesson files now, and again whenever one is saved, until `close`."""

    def __init__(self, context: Classroom, warm: bool) -> None:
        self._catalogue = context.catalogue
        self._stopping = threading.Event()
        self._stamp: object = None
        self._faults: dict[str, str] = {}
        self._refresh()
        jobs = [self._watch] * bool(self._catalogue.folders) + [self._warm] * warm
        self._threads = [threading.Thread(target=job, daemon=True) for job in jobs]
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        self._stopping.set()
        for thread in self._threads:
            thread.join(STOP_SECONDS)

    def _watch(self) -> None:
        """Polling also works where change notices don't, as on network drives and in mounted volumes."""
        while not self._stopping.wait(POLL_SECONDS):
            try:
                self._refresh()
            except Exception:
                log.exception("publish_failed")
                self._stopping.wait(1)

    def _refresh(self) -> None:
        stamp = self._catalogue.content.stamp()
        if stamp == self._stamp:
            return
        faults = self._catalogue.publish_files()
        for lesson, fault in faults.items() - self._faults.items():
            log.warning("lesson_broken", extra={"fields": {"lesson": lesson, "detail": fault}})
        log.info("lessons_read", extra={"fields": {"broken": len(faults)}})
        self._stamp, self._faults = stamp, faults

    def _warm(self) -> None:
        """Do once what the first student would wait for: the default numbers, each step's grader, notes and figures."""
        with suppress(StoreError):
            bundles = [self._catalogue.bundle(listing.version) for listing in self._catalogue.listings()]
            for job in chain.from_iterable(map(_first_uses, bundles[:WARMED_LESSONS])):
                if self._stopping.is_set():
                    return
                with suppress(QuantityError, FigureError):
                    job()
            gc.freeze()
            log.info("warm")


def _first_uses(bundle: Bundle) -> Iterator[Callable[[], object]]:
    scope, lesson = scope_for(bundle), bundle.lesson
    yield from (partial(scope.value, quantity) for quantity in bundle.problem.quantities)
    yield from (partial(judge, scope, step, "아마 0") for step in lesson.by_id.values())
    yield lambda: respond(scope, start(scope).state, "이걸 왜 배워요?")
    yield from (partial(draw_figure, scope, figure, {}, ()) for figure in lesson.figures)
