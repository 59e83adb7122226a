"""A message that the tutor can't read costs nothing, and a lesson still ends whatever is typed."""

import pytest

from tutor.dialogue import State
from tutor.dialogue.phrases import STOCK

STEPS = {
    "number": ("ask: 정사각형의 변은 몇 개죠, answer: 4", "4"),
    "yes-no": ("ask: 정사각형의 변은 모두 같나요, answer: 네", "네"),
    "choice": ("ask: 정사각형은 어떤 도형이죠, choices: [삼각형, 사각형], answer: 사각형", "사각형"),
    "hidden": ("ask: 정사각형은 어떤 도형이죠, choices: [삼각형, 사각형], answer: 사각형, buttons: false", "사각형"),
}


def lesson(kind):
    return f"steps: [{{id: a, {STEPS[kind][0]}, hints: [첫 힌트]}}]"


@pytest.mark.parametrize("kind", STEPS)
def test_unread_messages_spend_no_hint_and_no_mark(chat, kind):
    talk = chat(lesson(kind))
    for text in ("바나나", "ㅁㄴㅇㄹ", "어제 본 영화", "@#$", "바나나"):
        assert talk(text) == "unclear"
        assert "첫 힌트" not in talk.said
    assert STOCK["last try"][0] in talk.said
    talk(STEPS[kind][1])
    result = talk.state.results["a"]
    assert (result.outcome, result.hints, result.misses) == ("alone", 0, 0)


def test_they_do_not_hasten_the_hint_after_a_wrong_answer(chat):
    talk = chat(lesson("number"))
    talk("바나나", "바나나", "9")
    assert "첫 힌트" not in talk.said


def test_hidden_choices_are_offered_the_second_time(chat):
    talk = chat(lesson("hidden"))
    assert [talk("바나나") and talk.turn.messages[-1].choices for _ in range(2)] == [(), ("삼각형", "사각형")]


@pytest.mark.parametrize("kind", STEPS)
def test_gibberish_reaches_the_end(chat, kind):
    talk = chat(lesson(kind))
    talk(*["ㅁㄴㅇㄹ", "고마워요"] * 6)
    assert talk.outcome("a") == "shown"


def test_a_real_try_that_stays_unread_is_left_to_the_teacher(chat):
    talk = chat(lesson("number"))
    talk(*["정사각형의 변은 강아지 다리만큼 있어요"] * 6)
    assert talk.outcome("a") == "waiting"


@pytest.mark.parametrize(
    ("text", "said"),
    [("등차수열 공차 직선 기울기 일정", "only words"), ("등차수열의 점이 직선 위에 놓이니까요", "restated")],
)
def test_an_explanation_that_explains_nothing_is_told_so_and_earns_no_wait(chat, text, said):
    talk = chat("""
    steps:
      - id: a
        ask: 등차수열의 점은 왜 직선 위에 놓일까요?
        ideas: {same: {label: 공차가 일정해요., means: [공차가 일정하다]}}
    """)
    assert talk(text) == "unclear"
    assert talk.said in STOCK[said]
    talk(*[text] * 5)
    assert talk.outcome("a") == "shown"


def test_a_state_stored_by_the_release_goes_on(chat):
    talk = chat(lesson("number"))
    stored = '{"open":[{"step":"a","stalls":3,"unclear":2,"prompted":true,"terms":["변"]}],"cursor":1}'
    talk.turn = type(talk.turn)(State.load(stored), ())
    assert talk("바나나", "4") == "correct"
