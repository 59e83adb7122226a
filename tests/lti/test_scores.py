"""The LMS gets the gradebook's scores: once, when they have settled, and whatever goes wrong on the way."""

import threading
import time
from dataclasses import replace
from itertools import pairwise

import pytest
from fastapi.responses import JSONResponse, Response

from tests.support.campus import RIGHT, TERMS
from tests.support.classes import leave_waiting
from tests.support.lms import LEARNER
from tutor.classroom.accounts import learners
from tutor.classroom.classes import archive, assignments, coursework, extensions, roster
from tutor.classroom.classes.terms import Terms
from tutor.classroom.grades import corrections
from tutor.lti import scores
from tutor.lti.tool import Tool
from tutor.lti.worker import run_round
from tutor.store import assignments as stored
from tutor.store.lti import links

CANVAS = "https://canvas.instructure.com/lti/submission"
HOUR = 3600


class Week:
    """A course with one activity, which its teacher has opened."""

    def __init__(self, campus):
        self.campus, self.context, self.course = campus, campus.context, campus.new_course()
        (self.activity,) = campus.pick(self.course)
        self.dashboard = campus.launch("prof", self.activity)
        self.teacher, self.browser = campus.teacher(self.dashboard), self.dashboard.browser
        (self.assignment,) = campus.board(self.course).card.assignments
        self.lms_page = f"/teach/lms/classes/{self.assignment.class_id}"

    def work(self, subject, *texts):
        self.page = self.campus.launch(subject, self.activity)
        return self.campus.say(self.page, *texts)

    def settled(self):
        """The LMS's grades, once they are known to be the gradebook's."""
        self.campus.settle()
        board, names = self.campus.board(self.course), {each["name"]: key for key, each in self.course.people.items()}
        book = {names[each.name]: board.results[self.assignment.id][each.id].score for each in board.members}
        assert self.activity.grades() == {subject: score for subject, score in book.items() if score is not None}
        return self.activity.grades()

    def fall_due(self, seconds=0):
        self.assignment = replace(self.assignment, due=time.time() + seconds)
        with self.context.db.write() as session:
            stored.save(session, self.assignment)


@pytest.fixture
def week(campus):
    return Week(campus)


@pytest.fixture
def either_week(either_campus):
    return Week(either_campus)


def test_a_finished_attempt_is_sent_once_it_has_stayed_the_same(week):
    week.work("a", *RIGHT)
    week.campus.wait()
    week.campus.wait(50)
    assert week.activity.scores == []
    week.campus.wait(11)
    (score,) = week.activity.scores
    assert score.items() >= {"userId": "a", "scoreGiven": 100, "scoreMaximum": 100}.items()
    assert (score["activityProgress"], score["gradingProgress"]) == ("Completed", "FullyGraded")
    assert score["submission"]["submittedAt"] <= score["timestamp"]
    week.campus.launch("a", week.activity)
    week.campus.wait(48 * HOUR)
    week.campus.settle()
    assert len(week.activity.scores) == 1


def test_every_kind_of_change_reaches_the_lms(either_week):
    week, context = either_week, either_week.context
    first = week.work("a", *RIGHT)
    student = week.campus.actor(week.page)
    assert week.settled() == {"a": 100}

    corrections.correct(context, week.teacher, [(first, 1)], "wrong")
    assert week.settled() == {"a": 66.7}
    assert [score[CANVAS]["new_submission"] for score in week.activity.scores] == [True, False]

    assignments.revise(context, week.teacher, week.assignment.id, Terms(**TERMS), {"twice": "2"})
    assert week.settled() == {"a": 50}

    week.assignment = assignments.find(context, week.teacher, week.assignment.id)[1]
    week.fall_due()
    week.work("b", *RIGHT)
    assert week.settled() == {"a": 50, "b": 50}

    late = next(each.id for each in week.campus.board(week.course).members if each.name == "이바다")
    extensions.extend(context, week.teacher, week.assignment.id, [late], "2199-01-01T09:00")
    assert week.settled() == {"a": 50, "b": 100}

    sent = len(week.activity.scores)
    learners.delete(context, student)
    assert week.settled() == {"a": 50, "b": 100}
    assert len(week.activity.scores) == sent


def test_a_waiting_step_is_pending_until_it_is_marked(week):
    conversation = week.work("a", "twice", "square")
    turn = leave_waiting(week.context, conversation, "잘 설명하기 어려워요")
    assert week.settled() == {"a": 100}
    corrections.correct(week.context, week.teacher, [(conversation, turn)], "correct")
    assert week.settled() == {"a": 100}
    assert [score["gradingProgress"] for score in week.activity.scores] == ["PendingManual", "FullyGraded"]


def test_a_step_that_can_no_longer_be_marked_is_not_left_pending(week):
    leave_waiting(week.context, week.work("a", "twice", "square"), "잘 설명하기 어려워요")
    learners.delete(week.context, week.campus.actor(week.page))
    assert week.settled() == {"a": 73.3}
    assert week.activity.scores[-1]["gradingProgress"] == "FullyGraded"


def test_unfinished_work_waits_for_a_pause_and_a_mere_look_for_the_deadline(week):
    week.fall_due(5 * HOUR)
    week.work("a", "twice")
    week.work("b")
    week.campus.settle()
    assert week.activity.scores == []
    week.campus.wait(HOUR)
    assert week.activity.grades() == {"a": 33.3}
    assert (week.activity.scores[0]["activityProgress"], week.activity.scores[0][CANVAS]) == (
        "InProgress",
        {"new_submission": False},
    )
    week.campus.wait(4 * HOUR)
    assert week.settled() == {"a": 33.3, "b": 0}


def test_archiving_settles_what_is_under_way(week):
    week.work("a")
    archive.set_archived(week.context, week.teacher, week.assignment.class_id, True)
    assert week.settled() == {"a": 0}


def test_a_change_that_is_undone_in_time_and_a_worse_attempt_send_nothing(week):
    conversation = week.work("a", *RIGHT)
    week.settled()
    corrections.correct(week.context, week.teacher, [(conversation, 1)], "wrong")
    week.campus.wait(601)
    corrections.correct(week.context, week.teacher, [(conversation, 1)], "correct")
    coursework.attempt(week.context, week.campus.actor(week.page), week.assignment.id)
    week.campus.wait(HOUR)
    assert len(week.activity.scores) == 1


def test_an_outage_is_waited_out_with_longer_and_longer_pauses(either_week):
    week, lms = either_week, either_week.campus.lms
    week.work("a", *RIGHT)
    week.work("b", *RIGHT)
    lms.replies["/items"] = Response(None, 503)
    week.campus.wait()
    tries = []
    for second in range(0, 600, 10):
        lms.calls.clear()
        week.campus.wait(10)
        tries += [second for path in lms.calls if path.endswith("/scores")]
    assert [later - earlier for earlier, later in pairwise(tries)] == [30, 60, 120, 240]
    for path in ("/teach", f"/teach/classes/{week.assignment.class_id}", week.dashboard.url.path):
        assert "점수 2개" in week.browser.get(path).text
    assert "HTTP 503" in week.browser.get(week.lms_page).text

    lms.replies.clear()
    week.browser.post(f"{week.lms_page}/resend")
    week.campus.wait()
    assert week.activity.grades() == {"a": 100, "b": 100}
    assert "보냄 2명" in week.browser.get(week.lms_page).text
    assert "점수 2개" not in week.browser.get(week.dashboard.url.path).text


def test_a_platform_that_asks_for_a_pause_gets_it(week):
    week.work("a", *RIGHT)
    week.campus.lms.replies["/items"] = Response(None, 429, {"Retry-After": "900"})
    week.campus.settle()
    week.campus.lms.replies.clear()
    week.campus.wait(890)
    assert week.activity.scores == []
    week.campus.wait(11)
    assert week.activity.grades() == {"a": 100}


def test_a_refused_score_holds_up_no_other_and_is_given_up_after_some_days(week):
    week.campus.lms.replies["/members"] = Response(None, 503)
    week.work("a", *RIGHT)
    week.work("b", *RIGHT)
    week.course.people["a"]["roles"] = []
    for _ in range(scores.MAX_REFUSALS + 3):
        week.campus.wait(48 * HOUR)
    assert week.activity.grades() == {"b": 100}
    assert sum(path.endswith("/scores") for path in week.campus.lms.calls) == scores.MAX_REFUSALS + 1
    page = week.browser.get(week.lms_page).text
    assert all(part in page for part in ("is not a student", "박하늘", "더는 저절로 보내지 않아요"))

    week.course.people["a"]["roles"] = LEARNER
    week.browser.post(f"{week.lms_page}/resend")
    week.campus.wait()
    assert week.activity.grades() == {"a": 100, "b": 100}


def test_an_activity_that_breaks_the_platform_holds_up_no_other(week):
    others = [week.course.add(week.activity.custom) for _ in range(3)]
    for activity in (week.activity, *others):
        week.campus.say(week.campus.launch("a", activity), *RIGHT)
    week.campus.lms.replies[f"/items/{week.activity.id}"] = Response(None, 500)
    week.campus.settle()
    assert [each.grades() for each in others] == [{"a": 100}] * 3


def test_a_student_whom_the_teacher_takes_off_the_roster_loses_the_score_there_too(week):
    week.work("a", *RIGHT)
    week.settled()
    roster.remove(week.context, week.teacher, week.campus.board(week.course).members[0].id)
    week.campus.settle()
    assert week.activity.grades() == {"a": None}


def test_a_score_that_may_have_arrived_is_put_right_even_by_the_earlier_value(week):
    conversation = week.work("a", *RIGHT)
    week.settled()
    corrections.correct(week.context, week.teacher, [(conversation, 1)], "wrong")
    week.campus.lms.replies["/items"] = Response(None, 504)
    week.campus.settle()
    week.campus.lms.replies.clear()
    corrections.correct(week.context, week.teacher, [(conversation, 1)], "correct")
    week.settled()
    assert [score["scoreGiven"] for score in week.activity.scores] == [100, 100]


def test_a_score_goes_without_a_submission_once_canvas_takes_no_more(week):
    week.work("a", *RIGHT)
    said = {"errors": {"message": "The maximum number of allowed attempts has been reached for this submission"}}
    week.campus.lms.replies["/items"] = JSONResponse(said, 422)
    week.campus.settle()
    week.campus.lms.replies.clear()
    assert week.settled() == {"a": 100}
    assert [score[CANVAS]["new_submission"] for score in week.activity.scores] == [False]


def test_replicas_send_each_score_once(either_week):
    week = either_week
    for subject in "ab":
        week.work(subject, *RIGHT)
    week.campus.wait()
    tools = [Tool(week.context, clock=lambda: time.time() + 100) for _ in range(4)]
    threads = [threading.Thread(target=run_round, args=(tool,)) for tool in tools]
    for step in (threading.Thread.start, threading.Thread.join):
        for thread in threads:
            step(thread)
    for tool in tools:
        tool.close()
    assert sorted(score["userId"] for score in week.activity.scores) == ["a", "b"]


def test_a_dead_server_s_link_is_taken_over_when_its_lease_ends(week):
    week.work("a", *RIGHT)
    week.campus.wait()
    with week.context.db.write() as session:
        (link,), now = links.of_class(session, week.assignment.class_id), week.campus.tool.clock() + 61
        assert links.claim(session, link.id, "dead", now, now + scores.LEASE_SECONDS)
    week.campus.wait(62)
    assert week.activity.scores == []
    week.campus.wait(scores.LEASE_SECONDS)
    assert week.activity.grades() == {"a": 100}


def test_a_token_that_has_stopped_working_is_replaced(week):
    week.work("a", *RIGHT)
    week.settled()
    week.campus.lms.use_key(1)
    week.work("b", *RIGHT)
    assert week.settled() == {"a": 100, "b": 100}


def test_a_refused_token_is_shown_with_the_platform_s_reason(week):
    week.work("a", *RIGHT)
    week.campus.lms.replies["/token"] = JSONResponse({"error": "invalid_client <b>"}, 400)
    week.campus.settle()
    assert "invalid_client &lt;b&gt;" in week.browser.get(week.lms_page).text


def test_a_teacher_can_send_everything_again(week):
    week.work("a", *RIGHT)
    week.settled()
    with week.context.db.read() as session:
        (link,) = links.of_class(session, week.assignment.class_id)
    week.browser.post(f"{week.lms_page}/resend?link={link.id}")
    week.campus.wait()
    assert len(week.activity.scores) == 2


def test_an_activity_without_a_grade_gets_its_scores_once_it_has_one(week):
    week.activity.graded = False
    week.work("a", *RIGHT)
    week.campus.settle()
    assert week.activity.scores == []
    assert "성적 칸이 없어서" in week.browser.get(week.lms_page).text
    week.activity.graded = True
    week.campus.launch("prof", week.activity)
    assert week.settled() == {"a": 100}


def test_a_dropped_student_s_score_is_kept_and_sent_when_they_come_back(week):
    week.work("a", *RIGHT)
    week.campus.wait()
    person = week.course.people.pop("a")
    week.campus.wait(HOUR)
    assert not [path for path in week.campus.lms.calls if path.endswith("/scores")]
    week.course.people["a"] = person
    week.campus.wait(HOUR)
    assert week.settled() == {"a": 100}


def test_another_lesson_in_the_same_activity_clears_the_old_scores(week):
    week.work("a", *RIGHT)
    week.settled()
    week.activity.custom = week.campus.pick(week.course, "alpha-dial")[0].custom
    week.campus.launch("prof", week.activity)
    week.campus.settle()
    assert week.activity.grades() == {"a": None}
    assert len(week.campus.board(week.course).card.assignments) == 2


def test_a_line_item_elsewhere_is_not_called(week):
    elsewhere = f"http://localhost:{week.campus.lms.port}"
    claims = {"https://purl.imsglobal.org/spec/lti-ags/claim/endpoint": {"lineitem": f"{elsewhere}/items/1"}}
    week.campus.say(week.campus.launch("a", week.activity, claims=claims), *RIGHT)
    week.campus.settle()
    assert not [path for path in week.campus.lms.calls if path.startswith("/items")]
    assert f"접속하지 않았어요: {elsewhere}" in week.browser.get(week.lms_page).text
