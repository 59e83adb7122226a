from tutor.classroom.grades import corrections, trends


def counts(found):
    return [(trend.title, len(trend.students), trend.steps) for trend in found]


def test_questions_are_counted_by_student_and_pleas_are_not_questions(course):
    course.attempt(course.enrol("가", "1"), "제곱이 뭐예요?", "제곱이 뭐예요?", "= 1+1", "힌트 주실래요?")
    course.attempt(course.enrol("나", "2"), "twice", "제곱이 뭐예요?", "어떻게 풀어요?")
    course.attempt(course.enrol("다", "3"), "제곱이 무슨 뜻이에요", "모르겠어요", "답이 뭐예요?", "건너뛰기")
    found = trends.of_dashboard(course.context, course.dashboard())
    assert counts(found.questions) == [("제곱이 뭐예요?", 3, [1, 2]), ("어떻게 풀어요?", 1, [2])]


def test_like_questions_are_one_entry(course):
    for number, text in enumerate(
        ["왜 부호를 바꿔요?", "부호는 왜 바꾸나요?", "왜 부호를 바꿔요?", "분모는 어떻게 구해요?"]
    ):
        course.attempt(course.enrol(number=str(number)), text)
    found = trends.of_dashboard(course.context, course.dashboard())
    assert counts(found.questions) == [("왜 부호를 바꿔요?", 3, [1]), ("분모는 어떻게 구해요?", 1, [1])]


def test_slips_leave_out_named_misconceptions_and_answers_marked_right(course):
    for number, texts in enumerate([("1000", "1000"), ("1000",), ("777",), ("squared",)]):
        course.attempt(course.enrol(number=str(number)), *texts)
    corrections.correct(course.context, course.teacher, [(course.attempt(course.enrol(), "555"), 1)], "correct")
    assert counts(trends.of_dashboard(course.context, course.dashboard()).slips) == [("1000", 2, [1]), ("777", 1, [1])]
