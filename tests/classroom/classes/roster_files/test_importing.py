import pytest

from tutor.classroom import Actor, Invalid, Unauthorised
from tutor.classroom.accounts import learners
from tutor.classroom.classes import roster
from tutor.classroom.classes.roster_files import importing

ROWS = "20302 김나래\n20301 박하늘\n20401 이바다"


def bring_in(course, rows=ROWS, **choices):
    about = (course.context, course.teacher, course.group.id)
    importing.enrol(*about, importing.read(*about, rows), **choices)


def names(course):
    return [each.member.name for each in course.dashboard().students]


def test_the_preview_changes_nothing_and_says_what_would_change(course):
    course.enrol("박하늘", "20301"), course.enrol("딴 사람", "20401"), course.enrol("청강생", "9")
    about = (course.context, course.teacher, course.group.id)
    preview = importing.preview(*about, importing.read(*about, ROWS))
    assert [line.change for line in preview.lines] == ["new", "none", "clash"]
    assert ([member.name for member in preview.absent], len(names(course))) == (["청강생"], 3)
    bring_in(course)
    assert names(course) == ["김나래", "박하늘", "딴 사람", "청강생"]


def test_later_rows_go_last_and_a_wrong_file_can_be_undone(course):
    bring_in(course, groups=["2학년 3반"])
    bring_in(course, "20300 전학생")
    assert names(course) == ["김나래", "박하늘", "전학생"]
    course.enrol("박하늘", "20301")
    bring_in(course, "30101 새 학생", drop_absent=True)
    assert names(course) == ["박하늘", "새 학생"]


def test_only_those_on_the_roster_can_join_and_only_once(course):
    bring_in(course)
    for name, number in (("박하늘", "99999"), ("지어낸 이름", "20301")):
        with pytest.raises(Invalid, match="명단에서"):
            course.enrol(name, number)
    student = course.enrol("박 하늘", "2학년 3반 1번")
    assert (course.member().learner, course.member().name) == (student.learner, "박하늘")
    with pytest.raises(Invalid, match="이미 참여"):
        course.enrol()
    learners.delete(course.context, student)
    assert course.enrol().learner == course.member().learner


def test_slips_go_to_those_without_a_code_and_keep_others_out(course):
    context, about = course.context, (course.context, course.teacher, course.group.id)
    bring_in(course)
    course.enrol()
    used, unused = roster.issue_slips(*about)
    assert (used.name, unused.name, roster.issue_slips(*about)) == ("김나래", "이바다", [])
    with pytest.raises(Invalid, match="쪽지"):
        course.enrol("김나래", "20302")
    student, _ = learners.login(context, Actor(), used.code, "")
    course.attempt(student, "twice")
    assert course.score(student) == 33.3
    assert [slip.name for slip in roster.issue_slips(*about, again=True)] == ["이바다"]
    with pytest.raises(Unauthorised):
        learners.login(context, Actor(), unused.code, "")


def test_a_number_that_lost_its_zeros_is_the_same_student(course):
    padded, bare = course.enrol("박하늘", "00123"), course.enrol("김나래", "45")
    bring_in(course, "123 박하늘\n00045 김나래\n6 이바다")
    later = course.enrol("이바다", "00006")
    members = [(each.member.number, each.member.learner) for each in course.dashboard().students]
    assert members == [("00123", padded.learner), ("00045", bare.learner), ("6", later.learner)]
