"""The background work: rosters and scores that are due. Every server does it, each job under a claim."""

import logging
import random
import threading
from collections.abc import Callable, Iterator
from functools import partial

from tutor.lti import rosters, scores
from tutor.lti.calls import Outages
from tutor.lti.tool import Tool
from tutor.runtime.background import Background
from tutor.store import StoreError
from tutor.store.lti import courses, links, platforms
from tutor.store.lti.courses import Course

log = logging.getLogger("mundap")


def run_round(tool: Tool, stopping: Callable[[], bool] = bool) -> None:
    """Do all that is due. A fault in one course does not hold up the others."""
    for job in _jobs(tool, stopping):
        if stopping():
            return
        try:
            job()
        except StoreError:
            log.warning("lti_postponed")
        except Exception:
            log.exception("lti_failed")


def _jobs(tool: Tool, stopping: Callable[[], bool]) -> Iterator[Callable[[], None]]:
    """Rosters come first, so that no score goes out for a student who has left."""
    unread, unsent = Outages(), Outages()
    with tool.context.db.read() as session:
        due_courses = courses.rosters_due(session, tool.clock())
    random.shuffle(due_courses)  # So that one which always times out does not always come first.
    yield from (partial(_read_roster, tool, course, unread) for course in due_courses)
    with tool.context.db.read() as session:
        due_links = links.due(session, tool.clock())
    random.shuffle(due_links)
    yield from (partial(scores.serve_link, tool, link, unsent, stopping) for link in due_links)
    for platform, outage in (unread | unsent).items():
        log.warning("lti_platform_unavailable", extra={"fields": {"platform": platform, "detail": outage.detail}})


def _read_roster(tool: Tool, course: Course, outages: Outages) -> None:
    with tool.context.db.write() as session:
        platform = platforms.find(session, course.platform)
        if not (platform and courses.claim_roster(session, course, tool.clock() + rosters.INTERVAL_SECONDS)):
            return
    if platform.id in outages:
        rosters.postpone(tool, course, outages[platform.id])
    else:
        outages.note(platform.id, rosters.refresh(tool, platform, course))


class Worker(Background):
    """Runs rounds until `close`."""

    def __init__(self, tool: Tool) -> None:
        super().__init__(partial(_run_rounds, tool))


def _run_rounds(tool: Tool, stopping: threading.Event) -> None:
    while not stopping.wait(min(tool.settle / 4, 5)):
        try:
            run_round(tool, stopping.is_set)
        except StoreError:
            log.warning("lti_postponed")
