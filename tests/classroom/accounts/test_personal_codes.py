"""What a personal code opens, and what becomes of the work on the device where it is entered."""

import pytest

from tests.classroom.playing import play
from tests.support.classes import Course
from tests.support.teaching import add_teacher
from tutor.classroom import Actor, Forbidden, NotFound, Unauthorised
from tutor.classroom.accounts import learners
from tutor.classroom.classes import coursework, joining, management, roster
from tutor.classroom.conversations import practice, starting, transcripts
from tutor.classroom.errors import Undecided
from tutor.classroom.grades import reports


@pytest.fixture
def other(course):
    other = Course(course.context, add_teacher(course.context))
    management.configure(other.context, other.teacher, other.group.id, "물리", "UTC", admitting=True)
    return other


def enter(context, code, device=None, work=None):
    return learners.login(context, device or Actor(), code, "here", work)


def classes_of(context, cookie):
    return {each.class_name for each in coursework.enrolments(context, learners.identify(context, cookie))}


def talks(context, actor):
    return {card.id for card in practice.overview(context, actor).conversations}


def reissue(course, teacher=None):
    return roster.reissue_code(course.context, teacher or course.teacher, course.member().id)


def test_a_teachers_code_opens_only_what_that_teacher_can_read(course, other):
    context, student = course.context, learners.create(course.context)[0]
    practised = play(context, student)
    other.enrol(actor=course.enrol(actor=student))
    ours, theirs = course.attempt(student, "twice"), other.attempt(student, "twice")
    holder, cookie = enter(context, reissue(course))
    assert (classes_of(context, cookie), talks(context, holder)) == ({"미적분 2반"}, {practised, ours})
    assert starting.begin(context, holder, "sample", resume=True).id == ours
    assert {each["id"] for each in learners.export(context, holder)["conversations"]} == {practised, ours}
    for reach in (lambda: other.attempt(holder), lambda: transcripts.transcript(context, holder, theirs)):
        with pytest.raises(NotFound):
            reach()
    with pytest.raises(Forbidden):
        learners.delete(context, holder)
    assert classes_of(context, enter(context, learners.issue_code(context, holder))[1]) == {"미적분 2반"}


def test_a_reissued_code_lives_on_after_the_students_phone_takes_it(course, other):
    context, (student, cookie) = course.context, learners.create(course.context)
    practised = play(context, student)
    other.enrol(actor=course.enrol(actor=student))
    code = reissue(course)
    assert classes_of(context, cookie) == {"물리"}
    phone, cookie = enter(context, code, learners.identify(context, cookie), "ask")
    assert classes_of(context, cookie) == {"미적분 2반", "물리"}
    assert classes_of(context, enter(context, code)[1]) == {"미적분 2반"}
    assert [card.id for card in reports.profile(context, course.teacher, course.member().id).practice] == [practised]
    assert classes_of(context, enter(context, learners.issue_code(context, phone))[1]) == {"미적분 2반", "물리"}


def test_a_teachers_code_does_not_follow_the_student_into_another_class(course, other):
    context = course.context
    course.enrol()
    code = reissue(course)
    (_, teachers_cookie), (student, cookie) = enter(context, code), enter(context, code)
    own = joining.join(context, student, joining.find_by_code(context, student, other.group.code, ""), "하늘", "1")
    assert classes_of(context, cookie) == classes_of(context, enter(context, own)[1]) == {"미적분 2반", "물리"}
    assert classes_of(context, teachers_cookie) == classes_of(context, enter(context, code)[1]) == {"미적분 2반"}


def test_a_device_from_a_teachers_code_follows_nobody_once_that_code_is_replaced(course, other):
    context = course.context
    course.enrol()
    holder, cookie = enter(context, reissue(course))
    other.enrol(actor=holder)
    Course(context, add_teacher(context)).enrol(actor=enter(context, reissue(course))[0])
    assert classes_of(context, cookie) == {"물리"}


def test_the_students_own_code_and_devices_follow_them(course, other):
    context, student = course.context, course.enrol()
    code = learners.issue_code(context, student)
    laptop = enter(context, code)[1]
    other.enrol(actor=student)
    assert classes_of(context, laptop) == classes_of(context, enter(context, code)[1]) == {"미적분 2반", "물리"}


def test_a_removed_assistant_keeps_nothing_of_a_code_that_they_issued(course):
    context, assistant = course.context, add_teacher(course.context)
    management.add_assistant(context, course.teacher, course.group.id, assistant.login)
    conversation = course.attempt(course.enrol(), "twice")
    holder, cookie = enter(context, reissue(course, assistant))
    token, derived = starting.issue_token(context, holder, conversation), learners.issue_code(context, holder)
    course.enrol("이바다", "2")
    unused = roster.reissue_code(context, assistant, course.member("2").id)
    management.remove_assistant(context, course.teacher, course.group.id, assistant.id)
    assert learners.identify(context, cookie) == learners.identify(context, token) == Actor()
    for code in (derived, unused):
        with pytest.raises(Unauthorised):
            enter(context, code)
    assert [slip.name for slip in roster.issue_slips(context, course.teacher, course.group.id)] == ["이바다", "박하늘"]


def test_a_new_code_signs_out_the_other_devices(context):
    student, here = learners.create(context)
    elsewhere = enter(context, learners.issue_code(context, student))[1]
    learners.issue_code(context, student)
    assert (learners.identify(context, here), learners.identify(context, elsewhere)) == (student, Actor())


def test_the_work_on_a_shared_browser_is_merged_only_by_choice(context, student):
    code, browser = learners.issue_code(context, student), learners.create(context)[0]
    assert enter(context, code, browser, "ask")[0] == student
    earlier = play(context, browser)
    with pytest.raises(Undecided, match="대화가 1개"):
        enter(context, code, browser, "ask")
    assert talks(context, enter(context, code, browser, "leave")[0]) == set()
    assert talks(context, enter(context, code, browser, "bring")[0]) == {earlier}


def test_codes_from_two_teachers_become_one_record_and_each_still_opens_its_own_class(course, other):
    context = course.context
    course.attempt(course.enrol(), "twice"), other.attempt(other.enrol(), "twice", "square")
    first, second = reissue(course), reissue(other)
    phone = enter(context, first)[0]
    with pytest.raises(Undecided, match="박하늘"):
        enter(context, second, phone, "ask")
    phone = enter(context, second, phone, "bring")[0]
    assert sorted(each.assignments[0].score for each in coursework.enrolments(context, phone)) == [33.3, 66.7]
    assert [classes_of(context, enter(context, code)[1]) for code in (first, second)] == [{"미적분 2반"}, {"물리"}]


def test_two_named_students_are_never_merged(course, other):
    context, first, second = course.context, course.enrol(), other.enrol("이바다")
    assert enter(context, learners.issue_code(context, second), first, "bring")[0] == second
    assert course.member().learner == first.learner
