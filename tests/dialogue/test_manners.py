"""The tutor's replies fit what it has just said and what it is about to do."""

import pytest

from tutor.dialogue.phrases import STOCK

RANGE = """
steps:
  - id: a
    ask: 범위는요?
    answer: x >= 3
    mistakes: {flipped: {answer: x <= 3, say: '0을 넣어도 성립하나요?'}}
    explain: 풀이예요.
"""
HINTED = RANGE + "    hints: [첫 힌트, 둘째 힌트]"


def has(talk, kind):
    return any(phrase in talk.said for phrase in STOCK[kind])


def after_the_step(talk):
    talk("x >= 3")
    return talk.outcome("a"), talk.state.results["a"].hints


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("고마워요!", "help"),
        ("힌트 고마워요", "help"),
        ("힌트 쓰면 감점이에요?", "help"),
        ("선생님 답 알죠?", "help"),
        ("이전 문제로 돌아갈래요", "help"),
        ("다시", "help"),
        ("아까 문제 뭐였죠", "help"),
        ("힌트 없이 해볼게요", "help"),
        ("답 알려주지 마세요", "help"),
        ("혼자 해볼게요", "help"),
        ("다음 질문 뭐예요?", "help"),
        ("그만할래요", "help"),
        ("맞는지 봐 주세요", "help"),
        ("그림이 안 보여요", "help"),
        ("몇 문제 남았어요", "unclear"),
        ("가" * 1001, "unclear"),
    ],
    ids=lambda value: value[:12],
)
def test_it_never_brings_a_hint_nearer_nor_moves_the_lesson_on(chat, text, verdict):
    talk = chat(HINTED)
    assert [talk(text) for _ in range(10)] == [verdict] * 10
    assert not has(talk, "unclear")
    talk("x >= 7")
    assert "첫 힌트" not in talk.said
    assert after_the_step(talk) == ("alone", 0)


@pytest.mark.parametrize(
    ("text", "feeling"),
    [
        ("아 진짜 하기 싫다", "frustrated"),
        ("모르겠어요 짜증나", "frustrated"),
        ("포기할래요 나 수학 못하나봐", "discouraged"),
    ],
)
def test_frustration_gets_a_human_word_and_a_smaller_step(chat, text, feeling):
    talk = chat(HINTED)
    assert talk(text) == "help"
    assert has(talk, feeling)
    assert talk.turn.messages[-1].text == "첫 힌트"


def test_frustration_alone_does_not_bring_the_answer(chat):
    talk = chat(RANGE)
    talk("짜증나")
    assert has(talk, "no hint left")
    assert after_the_step(talk) == ("alone", 0)


def test_an_answer_beside_a_feeling_or_a_goodbye_is_graded(chat):
    assert chat(RANGE)("아 짜증나 x >= 3") == "correct"
    talk = chat(RANGE)
    assert talk("x >= 3이요. 오늘은 여기까지 할게요") == "correct"
    assert talk.turn.messages[-1].kind == "goodbye"


def test_goodbye_leaves_the_question_open(chat):
    talk = chat(RANGE)
    talk("그만할래요")
    assert [(message.kind, "저장" in message.text) for message in talk.turn.messages] == [("goodbye", True)]
    assert talk.state.step == "a"


@pytest.mark.parametrize(("text", "said"), [("고마워요", "thanks"), ("안녕히 계세요", "farewell")])
def test_manners_are_answered_after_the_end(chat, text, said):
    talk = chat(RANGE)
    assert talk("x >= 3", text) == "help"
    assert has(talk, said)


@pytest.mark.parametrize(("text", "said"), [("아니 다 말했잖아요 ㅠㅠ", "missed it"), ("맞는데요?", "stands by it")])
def test_a_protest_is_told_what_was_read(chat, text, said):
    talk = chat(RANGE)
    assert talk("x >= 7", text) == "help"
    assert has(talk, said)
    assert "x ≥ 7" in talk.said


@pytest.mark.parametrize(("text", "said"), [("왜 못 알아들어요?", "missed it"), ("나 왜 이렇게 못하지", "discouraged")])
def test_a_complaint_in_the_form_of_a_question_is_not_passed_to_the_teacher(chat, text, said):
    talk = chat(RANGE)
    assert talk(text) == "help"
    assert has(talk, said)
    assert "no-answer" not in {message.kind for message in talk.turn.messages}


@pytest.mark.parametrize(
    "text",
    [
        "맞는데요?",
        "그거 이미 했잖아요",
        "맞는데요? 1000 곱하기 1000이잖아요",
        "합 아니고 곱인데요?? 1000이 가로고 1000이 세로",
    ],
)
def test_a_student_who_defends_a_false_line_is_shown_it_again(chat, text):
    talk = chat("steps: [{id: a, ask: '칸은 몇 개죠?', answer: 1000 * 1000}]")
    assert talk("1000*1000=100000", text) != "correct"
    assert "=100000’" in talk.said
    assert talk("1000000") == "correct"


def test_only_a_second_try_is_right_this_time(chat):
    talk = chat(HINTED)
    talk("힌트", "x >= 3")
    assert talk.turn.messages[0].text in STOCK["right with help"]


def test_a_figure_that_cannot_be_seen_is_put_into_words(chat):
    talk = chat("""
    figures: {f: {title: 직선, alt: 오른쪽 위로 가는 직선이에요., plots: {x: {from: 0, to: 1}, draw: [{curve: x}]}}}
    steps: [{id: a, say: {figure: f}, ask: '기울기는요?', answer: 1}]
    """)
    talk("그림이 안 보여요")
    assert "오른쪽 위로 가는 직선이에요." in talk.said


def test_picking_everything_where_several_are_right_is_not_asked_for_only_one(chat):
    talk = chat("steps: [{id: a, ask: '과일을 모두 골라요.', choices: [사과, 포도, 당근], answers: [사과, 포도]}]")
    assert talk("사과, 포도, 당근") == "unclear"
    assert "하나만" not in talk.said


def test_slips_of_form_do_not_hurry_the_answer_out_and_the_answer_comes_without_a_request_to_retry(chat):
    talk = chat(RANGE)
    talk("6", "7", "8", "9", "10")
    assert not talk.state.done
    assert "답해 주세요" in talk.said
    talk("11")
    assert talk.outcome("a") == "shown"
    assert "답해 주세요" not in talk.said


def test_nor_does_it_after_a_near_miss(chat):
    talk = chat(RANGE)
    talk("x > 3", "x > 3")
    assert talk.outcome("a") == "shown"
    assert "다시 적어" not in talk.said


@pytest.mark.parametrize(("text", "echoed"), [("x>=3", False), ("3 이상", True)])
def test_a_reading_is_shown_only_if_more_than_the_keyboard_differs(chat, text, echoed):
    talk = chat(RANGE)
    assert talk(text) == "correct"
    assert ("읽었어요" in talk.said) == echoed


@pytest.mark.parametrize(
    ("text", "verdict"),
    [("거짓", "correct"), ("거짓이요", "correct"), ("아니요", "correct"), ("X", "correct"), ("참입니다", "wrong")],
)
def test_true_or_false(chat, text, verdict):
    talk = chat("steps: [{id: a, ask: 소수는 모두 홀수예요. 참일까요?, answer: 거짓}]")
    assert talk.turn.messages[-1].choices == ("참", "거짓")
    assert talk(text) == verdict


@pytest.mark.parametrize(("unit", "shown"), [("명", "30명"), ("°", "30°"), ("km", "30 km")])
def test_only_a_unit_in_latin_letters_stands_apart(chat, unit, shown):
    talk = chat(f"steps: [{{id: a, ask: 얼마죠?, answer: 30, unit: {unit}}}]")
    talk("30")
    assert talk.state.results["a"].answer == shown
