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


def has(talk, kind):
    return any(phrase in talk.said for phrase in STOCK[kind])


def test_a_reply_to_a_counter_question_is_led_back_once(chat):
    talk = chat(RANGE)
    assert talk("x <= 3", "아니요") == "unclear"
    assert has(talk, "carry on")
    assert "범위는요?" in talk.said
    talk("바나나")
    assert has(talk, "unclear")


def test_so_is_a_reply_to_a_hint_that_asks(chat):
    talk = chat(RANGE + "    hints: 그래프가 어디에 있나요?")
    talk("힌트", "위쪽이요")
    assert has(talk, "carry on")


def test_slips_of_form_do_not_hurry_the_answer_out_and_the_answer_comes_without_a_request_to_retry(chat):
    talk = chat(RANGE)
    talk("7", "8", "9", "10")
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
