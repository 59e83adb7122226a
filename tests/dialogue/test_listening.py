"""The tutor listens for the answer to its own leading question."""

import pytest

from tutor.dialogue.phrases import STOCK

AREA = """
steps:
  - id: a
    ask: 가로 4, 세로 7인 직사각형의 넓이는요?
    answer: 28
    mistakes:
      added: {answer: 11, say: '더한 값 아닌가요?'}
      around: {answer: 22, say: '그건 둘레인가요, 넓이인가요?'}
      squared: {answer: 16, say: '한 줄에 네 칸씩, 몇 줄이 있죠?'}
    hints:
      - 칸을 그려 보면 무슨 모양인가요?
      - {id: rows, ask: '몇 줄이죠?', answer: 7}
      - 마지막 힌트
"""


@pytest.mark.parametrize(
    ("first", "reply", "said"),
    [
        ("11", "네", "‘네’라고 봤군요."),
        ("22", "둘레요", "‘둘레’라고 봤군요."),
        ("힌트", "바둑판처럼 생겼어요", "원래 질문"),
    ],
)
def test_a_reply_in_words_is_taken_up_and_not_graded(chat, first, reply, said):
    talk = chat(AREA)
    assert talk(first, reply) == "help"
    assert said in talk.said
    assert talk.turn.messages[-1].kind == "ask"
    assert talk("바나나") == "unclear"


def test_a_value_that_a_sub_question_confirms_is_credited_and_not_asked_again(chat):
    talk = chat(AREA)
    assert talk("16", "7이요") == "partial"
    talk("힌트", "힌트")
    assert talk.said == "마지막 힌트"


def test_another_value_is_no_miss_where_a_value_was_asked_for(chat):
    talk = chat(AREA)
    assert talk("16", "6") == "unclear"
    assert talk.turn.messages[0].text in STOCK["not that question"]
    assert talk.state.open[0].misses == 1


@pytest.mark.parametrize(("reply", "verdict"), [("30", "wrong"), ("28", "correct"), ("ㅁㄴㅇㄹ", "unclear")])
def test_what_cannot_answer_the_leading_question_is_for_the_first(chat, reply, verdict):
    assert chat(AREA)("11", reply) == verdict


def test_a_value_that_comes_with_the_yes_or_no_asked_for_is_not_blamed(chat):
    assert chat(AREA)("11", "아니요 4요") == "unclear"
    assert chat(AREA)("11", "4요") == "wrong"
