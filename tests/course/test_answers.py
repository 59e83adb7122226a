"""Replies that only a particular question makes sense of, and critics that are all but right or merely hostile."""

import pytest

from tutor.dialogue import respond, start
from tutor.grading import judge
from tutor.lessons.quantities.scope import scope_for

REPLIES = {
    ("alpha-dial", "target-exponent"): {"correct": ["p는 1 q는 0", "p는 1, q는 0"], "unclear": ["p는 0 q는 1"]},
    ("alpha-dial", "find-jump"): {
        "correct": ["0.34와 0.35 사이", "0.3~0.4", "0.34에서는 넓고 0.35에서는 좁아요"],
        "unclear": ["-1과 1 사이", "0.35 아니면 0.8"],
    },
    ("alpha-dial", "exponents"): {"partial": ["(1-α)/2+(1+α)/2"], "wrong": ["α"]},
    ("alpha-dial", "hellinger"): {"correct": ["D0=4H^2", "H²의 4배"], "wrong": ["H²=4D₀", "H²이 D0의 4배"]},
    ("alpha-dial", "empty-valley"): {"correct": ["비어 있어요", "골짜기라 드물어요"], "wrong": ["자주 가요"]},
    ("alpha-dial", "one-bowl"): {"correct": ["조금만 움직여요", "없어요"], "wrong": ["있어요"]},
    ("wgan-critic", "other-recipes"): {"correct": ["SGD만 멈췄어요", "제각각"], "wrong": ["다 멈춤"]},
    ("binomial-dial", "quartic"): {"partial": ["x^2=c/2"]},
    ("binomial-dial", "model-at-half"): {"wrong": ["1/3씩"]},
    ("binomial-dial", "quartic-slope"): {"correct": ["4x³-2cx=0"], "wrong": ["4x³-2c=0"], "unclear": ["4x3-2cx"]},
    ("three-piles", "pairing"): {
        "correct": ["0-1, 3-2, 4-6", "(0,1),(3,2),(4,6)", "4-6, 0-1, 3-2"],
        "wrong": ["3-1, 0-2, 4-6"],
    },
    ("rice-prices", "one-sack"): {"correct": ["5천원 이하"], "unclear": ["5천원 이상"]},
    ("slope-cap", "near-point"): {"correct": ["6000 이상"]},
    ("slope-cap", "rescale-rate"): {
        "correct": ["10으로 나눠요", "1/10을 곱해요", "10배 줄여요"],
        "wrong": ["10", "10을 곱해요", "10배"],
    },
    ("slope-cap", "gap-formula"): {
        "correct": ["거리의 K배", "바서슈타인 거리의 K배요", "K 곱하기 거리", "거리×K"],
        "wrong": ["거리 나누기 K", "거리의 2배"],
        "unclear": ["K배", "학습률의 K배"],
    },
    ("two-gaussians", "doubled-parabola"): {"correct": ["2배 돼서 3/2"], "unclear": ["두 배"]},
    ("two-gaussians", "best-critic"): {
        "correct": ["x<0이면 x, 아니면 -x", "-sqrt(x^2)", "-|x|+10^20"],
        "partial": ["-min(|x|,100)", "-sqrt(x^2+10^(-20))"],
        "wrong": ["x>0이면 x, 아니면 -x", "-|x|-max(0,|x|-1000)"],
        "unclear": ["exp(-10^300x^2)*10", "x*sin(e^(10^6))", "x*sqrt(2)^(10^9)", "x*2^(1/10^300)"],
    },
    ("wgan-critic", "js-change"): {
        "correct": ["안 줄어요", "그대로예요", "변화 없음", "둘 다 log2라서 안 변해요"],
        "unclear": ["그대로는 아니에요", "똑같지 않아요"],
    },
}


@pytest.mark.parametrize(("lesson", "step"), REPLIES)
def test_replies_get_their_verdicts(shipped, lesson, step):
    scope = scope_for(shipped.bundle(lesson), {})
    wanted = {text: verdict for verdict, texts in REPLIES[lesson, step].items() for text in texts}
    assert {text: judge(scope, scope.bundle.lesson.by_id[step], text).verdict for text in wanted} == wanted


@pytest.mark.parametrize("critic", ["|x-10^20|*2^x", "|x-1|*10^(10^7x)", "|x-1|^(10^9x)+|x-3|", "|x-1|+(x+10^9)!"])
def test_a_critic_that_is_huge_at_a_kink_is_not_computed_there(shipped, critic):
    scope = scope_for(shipped.bundle("two-gaussians"), {})
    assert judge(scope, scope.bundle.lesson.by_id["best-critic"], critic).verdict in ("unclear", "wrong")


@pytest.mark.parametrize(
    ("critic", "said"),
    [
        ("-x^2/4", r"$x < -2 \text{ 또는 } x > 2$에서 너무 가팔라요"),
        ("2cos(x)", "$x=1$에서 기울기가"),
        ("sign(x)/2", "$x=0$에서 끊기거나 값이 없어요"),
        ("-|x|/2", "약 50%"),
        ("-0.9999|x|", "아주 조금 못 미쳐요"),
        ("cos(1000x)/1000", "벌어지지 않아요"),
    ],
)
def test_a_critic_is_told_what_is_wrong_with_it(shipped, critic, said):
    scope = scope_for(shipped.bundle("two-gaussians"), {})
    turn = respond(scope, start(scope, at="best-critic").state, critic)
    assert said in "\n".join(message.text for message in turn.messages)
