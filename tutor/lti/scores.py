"""Sends the gradebook's scores through Assignment and Grade Services.

Nothing tells the queue of a change. Each link's fingerprint is looked at, and its scores are worked out again from
the gradebook when that differs, so no way of changing a score can be missed and a turn does no work for it.
"""

import json
import random
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from tutor.classroom.grades import gradebook
from tutor.classroom.grades.scoring import Result
from tutor.lti.calls import CallFailed, Outage, Outages
from tutor.lti.tool import SCORE_SCOPE, Tool
from tutor.store import assignments, classes, identities, lessons
from tutor.store.lti import courses, links, platforms, scores
from tutor.store.lti.links import Link
from tutor.store.lti.platforms import Platform
from tutor.store.lti.scores import Score

LEASE_SECONDS = 90
"""Longer than one score can take: a call, a new token and the call again."""
TURN_SECONDS = 20
"""How long one link may keep the others waiting."""
IDLE = 30
"""Unfinished work is settled after this many times `Tool.settle` without a message."""
LONGEST_WAIT = 3600
MAX_REFUSALS = 14
"""With the usual waits, which double, about three days."""
DAY = 24 * 3600
_NO_ATTEMPT_LEFT = "maximum number of allowed attempts"
"""Canvas's refusal of another submission, as when its answer to the first was lost. It still takes the score alone."""


class Report(NamedTuple):
    """What the LMS is told. It is sent again only when one of these changes."""

    score: float | None
    pending: bool
    done: bool

    @classmethod
    def of(cls, result: Result) -> "Report":
        return cls(result.score, bool(result.waiting), any(attempt.done for attempt in result.attempts))


def serve_link(tool: Tool, link_id: str, outages: Outages, stopping: Callable[[], bool]) -> None:
    """Bring a link's queue up to date and send what is due, unless another server is doing so."""
    db, holder, now = tool.context.db, identities.new_id(), tool.clock()
    with db.write() as session:
        if not links.claim(session, link_id, holder, now, now + LEASE_SECONDS):
            return
        link = links.find(session, link_id)
        course = link and courses.of_class(session, link.class_id)
        platform = course and platforms.find(session, course.platform)
    if not (link and platform):
        return
    _look(tool, link)
    with db.read() as session:
        due = scores.due(session, link.id, tool.clock())
    random.shuffle(due)  # So that one which always times out does not always come first.
    for score in due:
        if stopping() or tool.clock() > now + TURN_SECONDS or not _send(tool, platform, link, score, holder, outages):
            break
    with db.write() as session:
        links.hold(session, link.id, holder, 0)


def _look(tool: Tool, link: Link) -> None:
    """A link that has been quiet is looked at less often. Once a day its scores are worked out whatever it shows."""
    db, now = tool.context.db, tool.clock()
    with db.read() as session:
        assignment = assignments.find(session, link.assignment or "")
        related = lessons.relatives(session, assignment.lesson) if assignment else []
        seen = links.fingerprint(session, link, related)
    fingerprint = f"{seen} {(now + int(link.id[-6:], 16)) // DAY}"
    if fingerprint != link.fingerprint:
        _queue(tool, link, now)
    active = link.active if link.fingerprint.startswith(seen) else now
    wait = min(max((now - active) / 20, tool.settle / 4), 10 * tool.settle)
    with db.write() as session:
        links.note_look(session, link.id, fingerprint, active, now + wait)


def _queue(tool: Tool, link: Link, now: float) -> None:
    """Make the link's queue say what the gradebook does, of those who are students of the course."""
    with tool.context.db.snapshot() as session:
        assignment, group = assignments.find(session, link.assignment or ""), classes.find(session, link.class_id)
        students = [seat for seat in courses.seats(session, link.class_id).values() if seat.studies]
        members = classes.roster(session, link.class_id)
        extensions, queued = assignments.extensions(session, link.assignment or ""), scores.of_link(session, link.id)
    if not (assignment and group):
        return
    results, changed = gradebook.results(tool.context, assignment, members), []
    for seat in students:
        member, blank = seat.member or "", Score(link.id, seat.subject, link.line_item or "")
        result = results.get(member) or Result([], None, None)  # A teacher has taken them off the roster.
        old = queued.pop(blank.subject, blank)
        if old != blank or result.score is not None:
            deadline = assignment.extended(extensions.get(member)).due
            ready = 0 if group.archived else _settles(result, deadline, IDLE * tool.settle)
            new = _requeued(old if old.line_item == blank.line_item else blank, result, ready, now, tool.settle)
            changed += [new] * (new != old)
    with tool.context.db.write() as session:
        for score in changed:
            scores.save(session, score)
        for score in queued.values():
            scores.delete(session, score)


def _settles(result: Result, deadline: float, idle: float) -> float:
    """When work under way counts as left: after a pause or at the deadline, and only then if nothing is answered."""
    last = result.attempts[-1] if result.attempts else None
    if last is None or last.done or last.surplus or last.updated is None:
        return 0
    if last.updated > deadline:
        return last.updated + idle
    return min(last.updated + idle, deadline) if any(each.marks for each in result.attempts) else deadline


def _requeued(score: Score, result: Result, ready: float, now: float, settle: float) -> Score:
    wanted = json.dumps(Report.of(result))
    if wanted != score.wanted:
        worked = result.best.updated if result.best else None
        score = replace(score, wanted=wanted, changed=now, worked=worked, tries=0)
    if wanted == score.sent:
        return replace(score, due=None, failure=None)
    return score if score.tries else replace(score, due=max(ready, score.changed + settle))


def _send(tool: Tool, platform: Platform, link: Link, score: Score, holder: str, outages: Outages) -> bool:
    """False if the lease was lost. From the moment of asking, what the LMS holds is unknown until it says yes."""
    db, report = tool.context.db, Report(*json.loads(score.wanted))
    failure: CallFailed | None = outages.get(platform.id)
    if failure is None:
        with db.write() as session:
            if not links.hold(session, link.id, holder, tool.clock() + LEASE_SECONDS):
                return False
            scores.save(session, score := replace(score, sent=None))
        try:
            headers = {"Content-Type": "application/vnd.ims.lis.v1.score+json"}
            tool.call_service(platform, SCORE_SCOPE, "POST", _scores_url(score), headers, json=_body(score, report))
        except CallFailed as caught:
            failure = caught
    outages.note(platform.id, failure)
    if failure:
        score = replace(score, due=_next_try(tool, score, failure), tries=score.tries + 1, failure=failure.detail)
        score = replace(score, submitted=int(score.submitted or _NO_ATTEMPT_LEFT in failure.detail))
    else:
        submitted = int(score.submitted or report.done)
        score = replace(score, sent=score.wanted, due=None, tries=0, failure=None, submitted=submitted)
    with db.write() as session:
        scores.save(session, score)
    return True


def _next_try(tool: Tool, score: Score, failure: CallFailed) -> float | None:
    """An outage is waited out. A refusal is tried for some days, as the teacher may publish or unlock the activity."""
    wait = tool.settle / 2 * 2.0 ** min(score.tries, MAX_REFUSALS)
    if isinstance(failure, Outage):
        return tool.clock() + min(max(wait, failure.seconds), LONGEST_WAIT)
    return tool.clock() + wait if score.tries + 1 < MAX_REFUSALS else None


def _scores_url(score: Score) -> str:
    """Moodle's line items have a query, which must stay last."""
    try:
        parts = urlsplit(score.line_item)
    except ValueError:
        return ""
    return parts._replace(path=parts.path.rstrip("/") + "/scores").geturl()


def _body(score: Score, report: Report) -> dict[str, Any]:
    body: dict[str, Any] = {"userId": score.subject, "timestamp": _stamp(time.time())}
    if report.score is None:
        body |= {"activityProgress": "Initialized", "gradingProgress": "NotReady"}
    else:
        body |= {
            "scoreGiven": report.score,
            "scoreMaximum": 100,
            "activityProgress": "Completed" if report.done else "InProgress",
            # Moodle shows no score that is not FullyGraded, so unfinished work is that too.
            "gradingProgress": "PendingManual" if report.pending else "FullyGraded",
        }
    if report.done and score.worked:
        body["submission"] = {"submittedAt": _stamp(score.worked)}
    # Otherwise Canvas counts every score as another submission, and a late correction as late work.
    body["https://canvas.instructure.com/lti/submission"] = {"new_submission": report.done and not score.submitted}
    return body


def _stamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds")
