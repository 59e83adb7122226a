"""Explanations that have an idea's words, and are wrong by one of them."""

import pytest

from tutor.grading import judge
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import Scope

LESSON = """
format: 1
id: near
title: 비슷한 말
steps:
  - id: parallel
    ask: 두 직선은 왜 만나지 않을까요?
    ideas: {slope: {label: 기울기가 같아요., means: [기울기가 같다]}}
  - id: gap
    ask: 수열 2, 8, 14, 20은 왜 등차수열일까요?
    ideas: {same: {label: 차가 일정해요., means: [차가 일정하다]}}
    explain: 차가 6으로 일정해요.
  - id: random
    ask: 표본평균은 왜 확률변수일까요?
    ideas: {varies: {label: 뽑을 때마다 달라져요., means: [뽑을 때마다 달라진다]}}
  - id: area
    ask: 곡선이 퍼지면 왜 낮아질까요?
    ideas: {one: {label: 넓이는 1이에요., means: [넓이가 1이다]}}
  - id: primitive
    ask: $x^3$은 왜 $3x^2$의 부정적분일까요?
    ideas: {derivative: {label: 도함수가 $3x^2$이에요.}}
  - id: signs
    ask: 두 식의 값은 왜 다를까요?
    ideas:
      with: {label: 괄호가 있으면 부호까지 제곱해요., means: [부호까지 제곱한다]}
      without: {label: 괄호가 없으면 숫자만 제곱해요., means: [숫자만 제곱한다]}
  - {id: ratio, ask: 2:1 내분은 무슨 뜻일까요, ideas: {twice: {label: AP가 PB의 두 배예요.}}}
  - {id: similar, ask: 왜 삼각비가 같을까요, ideas: {ratio: {label: 변의 비가 같아요.}}}
  - {id: half, ask: 사다리꼴은 왜 2로 나눌까요, ideas: {half: {label: 평행사변형의 절반이에요.}}}
  - {id: equal, ask: '마름모의 두 대각선은 언제나 같을까요?', answer: 아니요}
  - id: zero
    ask: 왜 0을 넣을 수 없을까요?
    ideas: {divide: {label: 0으로 나눌 수 없어요.}}
  - id: people
    ask: 형과 동생의 식을 왜 등호로 이을까요?
    ideas: {same: {label: 두 사람이 걸은 거리가 같아요.}}
  - {id: constant, ask: '7, 7, 7도 등차수열일까요?', answer: 네, explain: 공차가 0인 등차수열이에요.}
  - {id: angle, ask: '어떤 삼각형인가요?', choices: [예각삼각형, 직각삼각형], answer: 직각삼각형}
  - id: extremum
    ask: $y=x^3$은 왜 $x=0$에서 극값을 갖지 않을까요?
    ideas: {sign: {label: 부호가 바뀌지 않아요.}}
  - {id: geometric, ask: 잔액이 등비수열인 까닭은 무엇일까요?, ideas: {ratio: {label: 비가 일정해요.}}}
  - {id: formula, ask: '이때는 공식을 쓸 수 없어요. 왜 그럴까요?', ideas: {zero: {label: 분모가 0이에요.}}}
  - {id: dot, ask: '내적은 왜 0일까요?', ideas: {right: {label: 두 벡터가 수직이에요.}}}
  - {id: rising, ask: '함수가 왜 증가하는지 설명해 보세요.', ideas: {slope: {label: 도함수가 양수예요.}}}
  - {id: divide, ask: '왜 3!로 나눌까요?', ideas: {twice: {label: 같은 것을 여러 번 세요., means: [중복을 없앤다]}}}
  - id: roots
    ask: 두 근을 더하면 왜 근호가 없을까요?
    ideas: {cancel: {label: 부호가 반대라 상쇄돼요., means: [상쇄된다]}}
  - id: lines
    ask: 역행렬이 없으면 해는 어떻게 될까요?
    ideas: {none: {label: 해가 없어요.}, many: {label: 해가 무수히 많아요.}}
    explain: 두 직선이 평행하면 해가 없고, 일치하면 해가 무수히 많아요.
  - id: low
    ask: 양성인 사람이 환자일 확률은 왜 낮을까요?
    ideas: {healthy: {label: 건강한 사람이 많아요.}}
  - {id: product, ask: '곱은 왜 음수일까요?', ideas: {signs: {label: 부호가 달라요.}}}
  - {id: cause, ask: '날씨를 원인이라고 할 수 없는 까닭은요?', ideas: {other: {label: 다른 원인이 있어요.}}}
  - {id: both, ask: '해가 왜 하나 더 있을까요?', ideas: {negative: {label: 음수도 돼요.}}}
  - {id: enough, ask: '4의 배수인 것은 짝수이기 위한 충분조건일까요?', answer: 네, explain: 4의 배수는 모두 짝수예요.}
  - id: shadow
    ask: 그림자는 왜 길어지지 않을까요?
    ideas: {factor: {label: 1보다 작거나 같은 수를 곱해요.}}
  - {id: settles, ask: '수열은 수렴할까요?', answer: 네, explain: 0으로 수렴해요.}
  - {id: which, ask: '수열은 어떻게 될까요?', choices: [수렴, 발산], answer: 수렴, explain: 0으로 수렴해요.}
  - {id: multiple, ask: '$15^2-1$은 7의 배수일까요?', answer: 네, explain: 14가 7의 배수예요.}
  - {id: square, ask: '실수의 제곱은 언제나 양수일까요?', answer: 아니요, explain: 0의 제곱은 0이에요.}
  - {id: quarter, ask: '변을 절반으로 줄이면 넓이도 절반일까요?', answer: 아니요, explain: '넓이는 $\\frac14$이에요.'}
  - {id: minus, ask: '$-k$는 항상 음수일까요?', answer: 아니요, explain: '$k=-1$이면 $-k=1$로 양수예요.'}
  - id: equal
    ask: 두 삼각형의 넓이는 반드시 같을까요?
    answer: 아니요
    explain: 밑변과 높이의 곱이 일치해야 넓이가 같아요.
  - id: shares
    ask: 두 학교를 왜 비율로 비교할까요?
    ideas: {sizes: {label: 학생 수가 달라요.}}
  - id: cylinder
    ask: 원기둥의 부피는 높이보다 반지름에 왜 더 민감할까요?
    ideas: {squared: {label: 반지름을 제곱해요.}}
  - id: density
    ask: 질량을 부피로 미분하면 왜 밀도가 될까요?
    ideas: {rate: {label: 질량의 변화율이에요.}}
    explain: 밀도는 부피에 대한 질량의 변화율이에요.
"""
PAIRS = [
    ("parallel", "기울기가 같아서요", "y절편이 같아서요"),
    ("parallel", "기울기 같음", "기울기가 같아서요. 농담이에요"),
    ("parallel", "둘의 기울기가 똑같거든요", "답지에는 기울기가 같대요"),
    ("gap", "차가 6으로 일정해서요", "차가 8로 일정해서요"),
    ("random", "뽑을 때마다 표본평균이 달라져서요", "뽑을 때마다 모평균이 달라져서요"),
    ("area", "넓이가 1이라서요", "넓이가 1보다 작아져서요"),
    ("primitive", "도함수가 3x^2이라서요", "3x^2을 미분하면 x^3이 돼서요"),
    (
        "signs",
        "괄호가 있으면 부호까지 제곱해요. 괄호가 없으면 숫자만 제곱해요",
        "괄호가 없으면 부호까지 제곱해요. 괄호가 있으면 숫자만 제곱해요",
    ),
    ("similar", "변의 비는 똑같으니까요", "변의 비가 달라서요"),
    ("half", "사다리꼴은 평행사변형의 절반이라서요", "평행사변형이 사다리꼴의 절반이라서요"),
    ("equal", "아니라고 생각해요", "아니라고는 못 하죠"),
    ("equal", "같다고 할 수는 없어요", "아니라고 할 수는 없어요"),
    ("angle", "예각삼각형만 빼고요", "직각삼각형만 빼고요"),
    ("ratio", "AP가 PB의 두 배예요", "PB가 AP의 두 배예요"),
    ("zero", "0으로는 못 나눠요", "0으로 나눌 수 있어요"),
    ("people", "두 사람이 걸은 거리가 같아서요", "두 사람이 걸은 거리가 달라서요"),
    ("constant", "네 공차가 0이니까요", "네 공차가 7이니까요"),
    ("angle", "직각삼각형이에요", "직각삼각형은 함정이에요"),
    ("angle", "직각삼각형 같아요", "직각삼각형이 되려면 각이 달라야 해요"),
    # A right reason for the opposite of what the question states.
    ("extremum", "부호가 안 바뀌니까 극값이 아니에요", "부호가 안 바뀌니까 극값이 맞아요"),
    ("extremum", "극값이 없어요. 부호가 안 바뀌니까요", "극값을 가져요. 부호가 안 바뀌니까요"),
    ("extremum", "부호가 바뀌어야 극값인데 부호가 안 바뀌어요", "부호가 안 바뀌면 극값이에요"),
    ("extremum", "부호가 안 바뀌어서 변곡점을 가져요", "부호가 안 바뀌어서 극값이 생기죠"),
    ("parallel", "기울기가 같아서 안 만나요", "기울기가 같아서 만나요"),
    ("geometric", "비가 일정해서 등비수열이 맞아요", "비가 일정해서 등비수열이 아니에요"),
    ("geometric", "비가 일정해서 등차수열이 아니에요", "비가 일정해서 등차수열이에요"),
    ("formula", "분모가 0이라서 못 써요", "분모가 0이라서 쓸 수 있어요"),
    ("dot", "두 벡터가 수직이라 내적은 0이에요", "두 벡터가 수직이라 내적은 1이에요"),
    ("rising", "도함수가 양수라서 증가해요", "도함수가 양수라서 감소해요"),
    ("divide", "중복을 없애니까 나눠야 해요", "중복을 없애니까 나눌 필요 없어요"),
    ("low", "건강한 사람이 많아서 양성도 많아요", "건강한 사람이 많아서 확률이 높아요"),
    ("product", "부호가 달라요. 하나는 양수예요", "부호가 달라서 곱은 양수예요"),
    ("cause", "다른 원인이 있어요", "다른 원인이 있으니까 날씨가 원인이에요"),
    # Keywords that nothing ties together.
    ("divide", "같은 경우 중복", "순서 중복 나누기 같은 경우"),
    ("divide", "중복 제거", "같은 경우 중복 순서 나누기"),
    ("geometric", "잔액 비 일정", "잔액 일정한 비 공차 이자"),
    # One word in another's place.
    ("roots", "부호가 달라서 상쇄돼요", "부호가 같아서 상쇄돼요"),
    ("lines", "평행하면 해가 없고 일치하면 해가 무수히 많아요", "평행하면 해가 무수히 많고 일치하면 해가 없어요"),
    ("shadow", "1보다 작은 수가 곱해져서요", "1보다 큰 수가 곱해져서요"),
    ("both", "음수도 되니까요", "음수가 되니까요"),
    ("enough", "네 4의 배수는 전부 짝수니까요", "네 짝수는 전부 4의 배수니까요"),
    ("settles", "네 0으로 수렴해요", "네 5로 수렴해요"),
    ("which", "0으로 수렴해요", "5로 수렴해요"),
    ("multiple", "네 14가 7의 배수니까요", "네 15가 7의 배수니까요"),
    ("square", "아뇨 0의 제곱은 0이잖아요", "아뇨 음수의 제곱은 음수잖아요"),
    ("quarter", "아니요 4분의 1이에요", "아니요 8분의 1이에요"),
    ("quarter", "아뇨 반의반이에요", "아뇨 3분의 1이요"),
    ("quarter", "아니요 더 작아져요", "아니요 넓이는 똑같아요"),
    ("minus", "아뇨 k가 -7이면 7이에요", "네 k가 7이면 -7이에요"),
    ("equal", "밑변과 높이의 곱이 일치할 때만 넓이가 같아요", "넓이는 같아요"),
    ("equal", "아뇨 밑변과 높이의 곱이 일치할 때만 넓이가 같아요", "아뇨 둘레가 길 때만 넓이가 같아요"),
    ("equal", "아뇨", "아뇨 합동이 아닐 때만 넓이가 같아요"),
    ("shares", "학생 수가 달라서요", "학생 수가 같을 때는 비교를 못 해서요"),
    ("cylinder", "반지름을 제곱하니까요", "높이를 제곱하니까요"),
    ("density", "밀도는 부피에 대한 질량의 변화율이라서요", "밀도는 질량에 대한 부피의 변화율이라서요"),
]


@pytest.fixture(scope="module")
def verdict():
    scope = Scope(Content().draft(LESSON))
    return lambda step, text: judge(scope, scope.bundle.lesson.by_id[step], text).verdict


@pytest.mark.parametrize(("step", "right", "wrong"), PAIRS)
def test_the_right_sentence_is_praised_and_its_near_miss_is_not(verdict, step, right, wrong):
    assert verdict(step, right) == "correct"
    assert verdict(step, wrong) not in ("correct", "partial")


def test_to_show_what_goes_wrong_is_no_denial_that_it_cannot_be_done(verdict):
    assert verdict("zero", "0으로 나누게 돼서요") != "wrong"


@pytest.mark.parametrize(
    ("step", "text"),
    [
        ("minus", "음수 넣으면 양수 나와요"),
        ("shares", "학생 수가 같을 때만 그냥 비교가 되잖아요"),
        ("shares", "학생 수가 같은지는 확인을 해야 하니까요"),
    ],
)
def test_what_is_only_supposed_is_not_blamed(verdict, step, text):
    assert verdict(step, text) != "wrong"


def test_praise_for_the_right_side_does_not_cover_a_reason_that_was_not_checked():
    scope = Scope(Content().draft(LESSON))
    step = scope.bundle.lesson.by_id["constant"]
    assert [judge(scope, step, text).unchecked for text in ("네", "네 항이 홀수예요")] == [False, True]
