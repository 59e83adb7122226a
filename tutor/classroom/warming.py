"""Does once what the first student would wait for: the default numbers, each step's grader, notes and figures."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from tutor.classroom.context import Classroom
from tutor.dialogue import respond, start
from tutor.dialogue.questions.sources import library_for
from tutor.dialogue.what_if.subjects import subjects_of
from tutor.grading import judge
from tutor.korean.rules import compile_tables
from tutor.lessons.bundle import Bundle
from tutor.lessons.figures.drawing import FigureError, draw_figure
from tutor.lessons.quantities.scope import QuantityError, Scope, scope_for
from tutor.lessons.yaml.loading import forget_documents
from tutor.store import StoreError

WARMED_LESSONS = 40

_warmed: set[str] = set()
"""A forked worker skips these versions: going through them again would copy the memory that it shares."""


def warm_until(context: Classroom, stopped: Callable[[], bool]) -> None:
    compile_tables()
    catalogue = context.catalogue
    with suppress(StoreError):
        for listing in catalogue.listings()[:WARMED_LESSONS]:
            if listing.version in _warmed:
                continue
            for job in first_uses(catalogue.bundle(listing.version)):
                if stopped():
                    return
                with suppress(QuantityError, FigureError):
                    job()
            _warmed.add(listing.version)
            forget_documents()


def warm_for(context: Classroom, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    warm_until(context, lambda: time.monotonic() > deadline)


def warm_notes(scope: Scope) -> None:
    with suppress(QuantityError):
        library_for(scope)
        respond(scope, start(scope).state, "이걸 왜 배워요?")


def first_uses(bundle: Bundle) -> Iterator[Callable[[], object]]:
    scope, lesson = scope_for(bundle), bundle.lesson
    yield from (partial(scope.value, quantity) for quantity in bundle.problem.quantities)
    yield from (partial(judge, scope, step, "아마 0") for step in lesson.by_id.values())
    yield partial(warm_notes, scope)
    yield partial(subjects_of, scope)
    yield from (partial(draw_figure, scope, figure, {}, ()) for figure in lesson.figures)
