import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tests.classes.school import Course
from tests.classroom.playing import play
from tests.support.teaching import add_teacher
from tutor.classroom import (
    Actor,
    Invalid,
    NotFound,
    Throttled,
    Unauthorised,
    classes,
    conversations,
    coursework,
    learners,
    oversight,
    practice,
    register,
)


def test_joining_keeps_earlier_work_and_gives_a_code(course):
    room, student = course.room, learners.admit(course.room)[0]
    earlier = play(room, student)
    door = register.knock(room, student, f" {course.group.code.lower()} ", "here")
    code = register.join(room, student, door, unicodedata.normalize("NFD", " 박  하늘\u200b"), "０２０３ 01")
    assert (course.member("020301").name, door.teacher) == ("박 하늘", "김수학")
    assert register.join(room, student, door, "딴 이름", "999") is None
    elsewhere, _ = learners.login(room, Actor(), code, "there")
    assert [card.id for card in practice.overview(room, elsewhere).conversations] == [earlier]
    assert [each.number for each in coursework.enrolments(room, elsewhere)] == ["020301"]


def test_a_number_is_taken_once_and_opens_nothing(course):
    students = [learners.admit(course.room)[0] for _ in range(4)]

    def join(student, number):
        with suppress(Invalid):
            course.enrol("박하늘", number, student)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(join, students, ["a2027-1", "A20271", "A2027-1", "a 2027 1"]))
    assert sorted(len(coursework.enrolments(course.room, student)) for student in students) == [0, 0, 0, 1]


def test_a_reissued_code_shuts_out_the_old_code_and_devices(course):
    room = course.room
    student, cookie = learners.admit(room)
    course.enrol(actor=student)
    old = learners.issue_code(room, student)
    token = conversations.issue_token(room, student, course.attempt(student, "twice"))
    new = register.reissue_code(room, course.teacher, course.member().id)
    assert learners.identify(room, cookie) == learners.identify(room, token) == Actor()
    with pytest.raises(Unauthorised):
        learners.login(room, Actor(), old, "here")
    assert course.score(learners.login(room, Actor(), new, "here")[0]) == 33.3


def test_the_teacher_amends_and_removes(course):
    room, student = course.room, course.enrol()
    course.enrol("이바다", "9")
    conversation = course.attempt(student, "twice")
    with pytest.raises(Invalid):
        register.amend(room, course.teacher, course.member().id, "박하늘", "9")
    register.amend(room, course.teacher, course.member().id, "박하늘", "10")
    assert [each.member.number for each in course.dashboard().students] == ["9", "10"]
    register.remove(room, course.teacher, course.member("10").id)
    assert coursework.enrolments(room, student) == []
    assert conversations.transcript(room, student, conversation).turn == 1
    with pytest.raises(NotFound):
        course.attempt(student)


def test_a_class_can_stop_admitting_and_change_its_code(course):
    classes.configure(course.room, course.teacher, course.group.id, "2반", "UTC", admitting=False)
    with pytest.raises(Invalid, match="참여할 수 없어요"):
        course.enrol()
    classes.replace_join_code(course.room, course.teacher, course.group.id)
    with pytest.raises(NotFound):
        course.enrol()


def test_guessing_join_codes_is_throttled(room):
    student = learners.admit(room)[0]
    for _ in range(10):
        with pytest.raises(NotFound):
            register.knock(room, student, "AAAAAA", "here")
    with pytest.raises(Throttled):
        register.knock(room, student, "AAAAAA", "here")


def test_who_sees_which_conversation(course):
    room, keeper = course.room, course.teacher
    other = Course(room, add_teacher(room))
    assistant = add_teacher(room)
    classes.add_assistant(room, other.teacher, other.group.id, assistant.login)
    both, theirs = other.enrol(actor=course.enrol()), other.enrol(number="2")
    talks = {
        "our assignment": course.attempt(both),
        "their assignment": other.attempt(both),
        "shared student's practice": play(room, both, ()),
        "their student's assignment": other.attempt(theirs),
        "their student's practice": play(room, theirs, ()),
        "stranger": play(room, learners.admit(room)[0], ()),
    }

    def seen(teacher):
        names = set()
        for name, conversation in talks.items():
            with suppress(NotFound):
                oversight.review(room, teacher, conversation)
                names.add(name)
        return names

    assert seen(keeper) == {"our assignment", "shared student's practice"}
    assert seen(other.teacher) == seen(assistant) == talks.keys() - {"our assignment", "stranger"}
    classes.remove_assistant(room, other.teacher, other.group.id, assistant.id)
    assert seen(assistant) == set()


def test_a_reissued_code_opens_no_other_teachers_class_until_the_student_reunites_the_record(course):
    room, other = course.room, Course(course.room, add_teacher(course.room))
    student, cookie = learners.admit(room)
    other.enrol(actor=course.enrol(actor=student))
    ours, theirs = course.attempt(student, "twice"), other.attempt(student, "twice", "square")
    code = register.reissue_code(room, course.teacher, course.member().id)

    holder, holders_cookie = learners.login(room, Actor(), code, "staff room")
    assert [card.id for card in practice.overview(room, holder).conversations] == [ours]
    with pytest.raises(NotFound):
        other.attempt(holder)
    phone = learners.identify(room, cookie)
    assert [card.id for card in practice.overview(room, phone).conversations] == [theirs]
    assert (course.score(holder), other.score(phone)) == (33.3, 66.7)

    whole, _ = learners.login(room, phone, code, "home")
    assert sorted(each.assignments[0].score for each in coursework.enrolments(room, whole)) == [33.3, 66.7]
    assert learners.identify(room, holders_cookie) == Actor()
    with pytest.raises(Unauthorised):
        learners.login(room, Actor(), code, "staff room")

    learners.login(room, whole, learners.issue_code(room, course.enrol("이바다", "2")), "the next student")
    assert course.member().learner == whole.learner


def test_a_reissued_code_does_not_follow_the_student_into_another_class(course):
    room, other = course.room, Course(course.room, add_teacher(course.room))
    course.enrol()
    code = register.reissue_code(room, course.teacher, course.member().id)
    (_, teachers_cookie), (student, cookie) = (learners.login(room, Actor(), code, "here") for _ in range(2))
    own = register.join(room, student, register.knock(room, student, other.group.code, "here"), "하늘", "1", cookie)
    assert (learners.identify(room, teachers_cookie), learners.identify(room, cookie)) == (Actor(), student)
    assert learners.login(room, Actor(), own, "here")[0] == student
    with pytest.raises(Unauthorised):
        learners.login(room, Actor(), code, "here")
