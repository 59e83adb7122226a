import pytest

from tests.studio.school import LESSON, UNREADABLE, Student, publish, rewrite, write
from tutor.classroom import Invalid, NotFound, corrections, drafts, inbox, learners, oversight, publishing


def waiting(room, teacher):
    steps = inbox.read(room, teacher).steps
    return [[(item.pile.text.strip(), item.pile.count, item.pile.disputes) for item in items] for items in steps]


def dispute(student, sequence=1):
    corrections.dispute(student.room, student.actor, *student.turn(sequence))


def test_messages_are_grouped_by_step_and_frequency(room, teacher):
    publish(room, teacher)
    Student(room, "ㅋㅋ", "6", "구구단")
    for text in (UNREADABLE, f" {UNREADABLE} ", UNREADABLE):
        Student(room, text, "7")
    dispute(Student(room, "7"))
    assert waiting(room, teacher) == [[(UNREADABLE, 3, 0), ("7", 1, 1), ("ㅋㅋ", 1, 0)], [("구구단", 1, 0)]]
    shown = inbox.read(room, teacher)
    assert shown.shelves == [inbox.Shelf("double", "두 배", 6, 1)]
    first = shown.steps[0][0]
    assert (first.question, first.answer, first.mistakes) == ("3의 두 배는 얼마일까요?", "6", {"squared": "제곱함"})


def test_a_mark_corrects_now_and_rules_from_the_next_publish(room, teacher):
    draft = publish(room, teacher)
    same = [Student(room, UNREADABLE), Student(room, f"{UNREADABLE} ")]
    other_numbers = Student(room, UNREADABLE, variant=True)
    assert inbox.mark(room, teacher, same[0].turn(), "correct").corrected == 2

    for student in same:
        answer = student.first_answer()
        assert (answer.verdict, answer.correction.verdict) == ("unclear", "correct")
    assert other_numbers.first_answer().correction is None
    assert waiting(room, teacher) == [[(UNREADABLE, 1, 0)]]
    text = drafts.read(room, teacher, draft).draft.text
    assert [line for line in text.split("\n") if "rulings" not in line and UNREADABLE not in line] == LESSON.split("\n")
    assert [(shift.count, shift.after[0]) for shift in publishing.review(room, teacher, draft).shifts] == [
        (2, "correct")
    ]

    assert Student(room, UNREADABLE).verdicts == ["unclear"]
    publish(room, teacher, draft)
    assert Student(room, UNREADABLE).verdicts == ["correct"]
    assert Student(room, UNREADABLE, variant=True).verdicts == ["unclear"]


def test_students_who_did_not_dispute_get_the_same_correction(room, teacher):
    publish(room, teacher)
    loud, quiet, other = Student(room, "7"), Student(room, "7"), Student(room, "8")
    dispute(loud)
    inbox.mark(room, teacher, loud.turn(), "correct")
    assert [bool(student.first_answer().correction) for student in (loud, quiet, other)] == [True, True, False]


def test_the_same_text_to_a_changed_question_is_another_answer(room, teacher):
    draft = publish(room, teacher)
    before = Student(room, UNREADABLE)
    rewrite(room, teacher, draft, "두 배는 얼마일까요?\n    answer: 2*n", "네 배는 얼마일까요?\n    answer: 4*n")
    publish(room, teacher, draft)
    after = Student(room, UNREADABLE)
    marked = inbox.mark(room, teacher, before.turn(), "correct")
    assert (marked.corrected, after.first_answer().correction) == (1, None)
    assert "정답이 바뀌었어요" in marked.note
    assert UNREADABLE not in drafts.read(room, teacher, draft).draft.text


def test_marking_again_replaces_correction_and_ruling(room, teacher):
    draft = publish(room, teacher)
    students = [Student(room, UNREADABLE) for _ in range(2)]
    inbox.mark(room, teacher, students[0].turn(), "correct")
    assert [(item.pile.correction, item.pile.count) for item in inbox.read(room, teacher).decided] == [("correct", 2)]
    inbox.mark(room, teacher, students[0].turn(), "wrong", "squared")
    assert [student.first_answer().correction.verdict for student in students] == ["wrong", "wrong"]
    text = drafts.read(room, teacher, draft).draft.text
    assert (text.count(UNREADABLE), "verdict: squared" in text) == (1, True)
    with pytest.raises(Invalid):
        inbox.mark(room, teacher, students[0].turn(), "wrong", "no-such")


def test_a_students_text_stays_text_in_the_draft(room, teacher):
    draft = publish(room, teacher)
    text = '음\'} # <<n>> "$\\frac$":\n- 글쎄 | 흠'
    inbox.mark(room, teacher, Student(room, text).turn(), "correct")
    publish(room, teacher, draft)
    assert Student(room, text).verdicts == ["correct"]


def test_rulings_on_a_file_lesson_gather_in_one_copy(room, teacher):
    students = [Student(room, text, lesson="sample") for text in (UNREADABLE, "ㅋㅋ")]
    first, second = (inbox.mark(room, teacher, student.turn(), "correct") for student in students)
    assert (first.draft.id, second.in_copy) == (second.draft.id, True)
    publish(room, teacher, second.draft.id)
    copy = drafts.read(room, teacher, second.draft.id).draft.lesson
    assert [Student(room, UNREADABLE, lesson=name).verdicts[0] for name in (copy, "sample")] == ["correct", "unclear"]


def test_a_teacher_has_only_their_own_students_in_the_inbox(room, teacher, colleague):
    draft = publish(room, teacher)
    mine, theirs = Student(room, UNREADABLE, teacher=teacher), Student(room, UNREADABLE, teacher=colleague)
    assert waiting(room, teacher) == waiting(room, colleague) == [[(UNREADABLE, 1, 0)]]
    with pytest.raises(NotFound):
        inbox.mark(room, colleague, mine.turn(), "correct")
    with pytest.raises(NotFound):
        inbox.dismiss(room, colleague, mine.turn())

    marked = inbox.mark(room, colleague, theirs.turn(), "correct")
    assert (marked.corrected, marked.draft, "다른 선생님" in marked.note) == (1, None, True)
    assert (mine.first_answer().correction, inbox.read(room, teacher).decided) == (None, [])
    assert drafts.read(room, teacher, draft).draft.text == LESSON


def test_the_correction_stands_when_the_draft_cannot_take_the_ruling(room, teacher):
    draft = publish(room, teacher)
    student = Student(room, UNREADABLE)
    rewrite(room, teacher, draft, "id: twice", "id: renamed")
    assert "twice" in inbox.mark(room, teacher, student.turn(), "correct").note
    assert student.first_answer().correction.verdict == "correct"


def test_a_dismissed_message_comes_back_when_it_is_disputed(room, teacher):
    publish(room, teacher)
    student, _ = Student(room, "ㅋㅋ"), Student(room, "ㅋㅋ")
    inbox.dismiss(room, teacher, student.turn())
    assert (waiting(room, teacher), student.first_answer().correction) == ([], None)
    dispute(student)
    assert waiting(room, teacher) == [[("ㅋㅋ", 1, 1)]]
    inbox.dismiss(room, teacher, student.turn())
    assert waiting(room, teacher) == []
    learners.delete(room, student.actor)
    with pytest.raises(NotFound):
        inbox.dismiss(room, teacher, student.turn())


def test_a_prediction_takes_no_verdict(room, teacher):
    publish(
        room,
        teacher,
        write(room, teacher, LESSON.replace("steps:\n", "steps:\n  - {id: g, ask: 어때요, predict: true}\n")),
    )
    student = Student(room, "힌트", teacher=teacher)
    with pytest.raises(Invalid):
        inbox.mark(room, teacher, student.turn(), "correct")


def test_of_a_learner_in_no_class_only_the_inboxs_answers_are_open(room, teacher):
    publish(room, teacher)
    stranger = Student(room, UNREADABLE, "1000")
    assert inbox.read(room, teacher).readable == set()
    with pytest.raises(NotFound):
        oversight.review(room, teacher, stranger.conversation)
    with pytest.raises(NotFound):
        inbox.mark(room, teacher, stranger.turn(2), "correct")
    pupil = Student(room, "1000", teacher=teacher)
    dispute(pupil)
    assert inbox.read(room, teacher).readable == {pupil.conversation}


def test_a_dispute_is_announced_until_dealt_with_and_comes_with_its_problem(room, teacher, colleague):
    publish(room, teacher, write(room, teacher, LESSON.replace("steps:", "statement: 수는 <<n>>\nsteps:")))
    student = Student(room, "1000")
    dispute(student)
    assert (inbox.open_disputes(room, teacher), inbox.open_disputes(room, colleague)) == (1, 0)
    assert "3" in inbox.read(room, teacher).steps[0][0].statement
    inbox.dismiss(room, teacher, student.turn())
    assert inbox.open_disputes(room, teacher) == 0
