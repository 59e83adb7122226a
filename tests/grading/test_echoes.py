"""Replies to a yes/no question that repeat its predicate, with or without a change."""

import pytest

from tests.support.one_step import verdict

SAME = "두 식은 같은 식일까요?"
TWICE = "넓이는 두 배가 될까요?"
DIRECTION = "두 벡터는 같은 방향일까요?"


@pytest.mark.parametrize(
    ("ask", "text", "side"),
    [
        (SAME, "똑같은 식이에요", "네"),
        (SAME, "다른 식이 아니에요", "네"),
        (SAME, "다른 식이에요", "아니요"),
        (SAME, "같지 않은 식이에요", "아니요"),
        (SAME, "서로 다른 식 아닌가요?", "아니요"),
        (SAME, "달라요", "아니요"),
        ("두 삼각형은 같은 넓이를 가질까요?", "넓이가 달라요", "아니요"),
        ("두 직선은 평행한 직선일까요?", "평행하지 않은 직선이요", "아니요"),
        ("두 사건은 독립인 사건일까요?", "독립이에요", "네"),
        ("그래프는 y축에 대칭일까요?", "대칭이에요", "네"),
        ("두 직선은 한 점에서 만날까요?", "만나요", "네"),
        (TWICE, "2배 돼요", "네"),
        (DIRECTION, "다른 방향이에요", "아니요"),
    ],
)
def test_an_echo_takes_the_side_that_its_words_say(ask, text, side):
    verdicts = {answer: verdict({"ask": ask, "answer": answer}, text) for answer in ("네", "아니요")}
    assert verdicts == {answer: "correct" if answer == side else "wrong" for answer in verdicts}


@pytest.mark.parametrize("answer", ["네", "아니요"])
@pytest.mark.parametrize(
    ("ask", "text"),
    [
        (TWICE, "네 배가 돼요"),
        (TWICE, "3배가 돼요"),
        (DIRECTION, "수직 방향이에요"),
        ("그래프는 y축에 대칭일까요?", "원점에 대칭이에요"),
        ("그래프는 y축에 대칭일까요?", "원점 대칭"),
        ("x=1에서 극댓값을 가질까요?", "x=2에서 극댓값을 가져요"),
        ("두 직선은 한 점에서 만날까요?", "두 점에서 만나요"),
        ("두 직선은 한 점에서 만날까요?", "무수히 많은 점에서 만나요"),
        ("이 방정식은 서로 다른 두 실근을 가질까요?", "실근 하나를 가져요"),
        ("이 방정식은 실근이 있을까요?", "허근이 있어요"),
    ],
)
def test_an_echo_with_another_word_is_neither_praised_nor_blamed(ask, text, answer):
    assert verdict({"ask": ask, "answer": answer}, text) == "unclear"


@pytest.mark.parametrize(
    ("ask", "explain", "right", "wrong"),
    [
        (TWICE, "넓이는 4배가 돼요.", "네 배가 돼요", "세 배가 돼요"),
        (TWICE, "넓이는 4배가 돼요.", "아니요, 4배가 돼요", "아니요, 8배가 돼요"),
        (DIRECTION, "두 벡터는 반대 방향이에요.", "반대 방향이에요", "수직 방향이에요"),
    ],
)
def test_the_outcome_that_the_solution_names_is_a_no(ask, explain, right, wrong):
    step = {"ask": ask, "answer": "아니요", "explain": explain}
    assert (verdict(step, right), verdict(step, wrong)) == ("correct", "unclear")
