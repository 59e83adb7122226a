"""Loads what reading Korean takes while a check waits for the pool, whose process needs half a second to start."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Semaphore

from tutor.grading.vocabulary import lesson_senses
from tutor.lessons.bundle import Bundle
from tutor.lessons.likeness import ranked_facts
from tutor.runtime import effort


@contextmanager
def reading_ahead(bundle: Bundle) -> Iterator[None]:
    """Starts when the block first waits for another process, or else at its end. The two never compute at once.

    Only a lesson with an explanation step is sure to need all of it. A failure is left for the check to meet again.
    """
    permit = Semaphore(0)

    def load() -> None:
        with permit:
            if any(step.ideas for step in bundle.lesson.by_id.values()):
                # The facts come first: the pool needs a moment to send its job, and the analyser's load holds the GIL.
                ranked_facts("", "")
                lesson_senses(bundle)

    token = effort.permits.set(permit)
    with ThreadPoolExecutor(1) as helper:
        helper.submit(load)
        try:
            yield
        finally:
            effort.permits.reset(token)
            permit.release()
