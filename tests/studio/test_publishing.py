import pytest

from tests.studio.school import LESSON, UNREADABLE, Student, publish, rewrite, write
from tutor.classroom import Invalid, NotFound, Stale, drafts, publishing


def shifts(room, teacher, draft):
    found = publishing.review(room, teacher, draft).shifts
    return [(shift.text, shift.count, shift.before, shift.after) for shift in found]


def test_a_draft_with_an_error_is_not_published(room, teacher):
    draft = write(room, teacher, LESSON.replace("answer: 2*n", "anser: 2*n"))
    with pytest.raises(Invalid, match="번 줄"):
        publish(room, teacher, draft)
    with pytest.raises(NotFound):
        room.catalogue.listing("double")


def test_an_error_on_a_variant_alone_also_stops_it(room, teacher):
    draft = write(room, teacher, LESSON.replace("ask: <<n>>", "ask: <<n>>, <<1/(n-5)>>"))
    with pytest.raises(Invalid):
        publish(room, teacher, draft)


def test_only_the_reviewed_revision_is_published(room, teacher):
    draft = write(room, teacher)
    reviewed = publishing.review(room, teacher, draft).revision
    rewrite(room, teacher, draft, "2*n", "4*n")
    with pytest.raises(Stale):
        publishing.publish(room, teacher, draft, reviewed)


def test_a_lesson_id_has_one_origin(room, teacher, colleague):
    first = publish(room, teacher)
    publishing.withdraw(room, teacher, first)
    for author, lesson in [(colleague, "double"), (teacher, "double"), (teacher, "sample"), (teacher, "three-piles")]:
        with pytest.raises(Invalid, match="이미 쓰고"):
            publish(room, author, write(room, author, LESSON.replace("id: double", f"id: {lesson}")))
    rewrite(room, teacher, first, "id: double", "id: other")
    with pytest.raises(Invalid, match="바꿀 수 없어요"):
        publish(room, teacher, first)


def test_students_in_mid_lesson_keep_their_version(room, teacher):
    draft = publish(room, teacher)
    early = Student(room)
    assert rewrite(room, teacher, draft, "2*n", "4*n").status == "changed"
    assert Student(room, "6").verdicts == ["correct"]
    publish(room, teacher, draft)
    assert (early.say("6"), Student(room, "6").verdicts) == ("correct", ["wrong"])


def test_rolling_back_adds_to_the_history_and_leaves_the_draft(room, teacher):
    draft = publish(room, teacher)
    rewrite(room, teacher, draft, "2*n", "4*n")
    publish(room, teacher, draft)
    opened = publishing.roll_back(room, teacher, draft, 1)
    assert (opened.status, "4*n" in opened.draft.text) == ("changed", True)
    assert Student(room, "6").verdicts == ["correct"]
    assert [each.number for each in publishing.history(room, teacher, draft).publications] == [3, 2, 1]
    assert publishing.restore(room, teacher, draft, opened.draft.revision, number=1).status == "published"
    with pytest.raises(NotFound):
        publishing.roll_back(room, teacher, draft, 9)


def test_a_withdrawn_lesson_can_be_finished_and_published_again(room, teacher):
    draft = publish(room, teacher)
    early = Student(room)
    assert publishing.withdraw(room, teacher, draft).status == "withdrawn"
    with pytest.raises(NotFound):
        Student(room)
    assert early.say("6") == "correct"
    publish(room, teacher, draft)
    assert Student(room, "6").verdicts == ["correct"]


def test_the_replay_lists_the_verdicts_that_would_change(room, teacher):
    draft = publish(room, teacher)
    for texts in (["12", "9"], ["12", UNREADABLE, "힌트"], ["6"]):
        Student(room, *texts)
    assert shifts(room, teacher, draft) == []
    rewrite(room, teacher, draft, "answer: 2*n", "answer: 4*n")
    assert shifts(room, teacher, draft) == [
        ("12", 2, ("wrong", None), ("correct", None)),
        ("6", 1, ("correct", None), ("wrong", None)),
    ]
    review = publishing.review(room, teacher, draft)
    assert (review.replayed, review.left_out) == (6, 0)


def test_the_replay_compares_with_what_is_published_now(room, teacher):
    draft = publish(room, teacher)
    Student(room, "12")
    rewrite(room, teacher, draft, "answer: 2*n", "answer: 4*n")
    publish(room, teacher, draft)
    assert shifts(room, teacher, draft) == []
    rewrite(room, teacher, draft, "answer: n^2", "answer: 4*n + 0")
    rewrite(room, teacher, draft, "answer: 4*n\n", "answer: 2*n\n")
    assert shifts(room, teacher, draft) == [("12", 1, ("correct", None), ("wrong", "제곱함"))]


def test_an_answer_given_in_parts_and_own_numbers_do_not_look_changed(room, teacher):
    draft = publish(room, teacher)
    assert Student(room, "6", "사과 두 개", "감 네 개").verdicts == ["correct", "partial", "correct"]
    assert Student(room, "6", variant=True).verdicts == ["wrong"]
    rewrite(room, teacher, draft, "내 메모", "다른 메모")
    assert shifts(room, teacher, draft) == []


def test_the_replay_holds_only_what_the_teacher_may_see(room, teacher, colleague):
    Student(room, "12", lesson="sample", teacher=teacher)
    Student(room, "열둘", lesson="sample", teacher=colleague)
    draft = drafts.copy(room, colleague, "sample").id
    rewrite(room, colleague, draft, "twice: 2*n", "twice: 4*n")
    assert [text for text, *_ in shifts(room, colleague, draft)] == ["열둘"]


def test_the_replay_says_what_it_left_out(room, teacher, monkeypatch):
    draft = publish(room, teacher)
    Student(room, "12", "12", "13")
    monkeypatch.setattr(publishing, "MAX_REPLAYED", 1)
    review = publishing.review(room, teacher, draft)
    assert (review.replayed, review.left_out) == (2, 1)
