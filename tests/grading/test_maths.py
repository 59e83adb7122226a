import pytest

from tests.support.one_step import verdict
from tutor.grading.maths import judge_maths
from tutor.grading.maths.proof import prove
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import Scope
from tutor.notation import Match, parse
from tutor.runtime.effort import SlowWork, quick_only

LESSON = """
format: 1
id: reading
title: 읽기
steps:
  - id: spread
    ask: 폭이 2와 5예요. 표준편차는 얼마일까요?
    answer: sqrt(7)
    partial: {grid: {answer: '2.65001'}}
    mistakes: {variance: {answer: 7}, halved: {answer: sqrt(7)/2}}
  - {id: third, ask: '평균은 얼마일까요?', answer: -5/3}
  - {id: fare, ask: '요금은 몇천 원일까요?', answer: 45, unit: 천 원}
  - {id: walk, ask: '거리는 얼마일까요?', answer: 1.5, unit: km}
  - {id: area, ask: '넓이는요?', answer: 15, unit: cm²}
  - {id: crop, ask: '수확은요?', answer: 12, unit: 상자/일}
  - {id: chance, ask: '확률은요?', answer: 9/58}
  - {id: angle, ask: '각은요?', answer: 30, unit: 도}
  - {id: angles, ask: '해는요?', answer: '{pi/6, 5pi/6}'}
  - {id: speed, ask: '속력은요?', answer: 72, unit: km/h}
  - {id: primitive, ask: '부정적분은요?', answer: x^2 + C}
  - {id: product, ask: '인수분해하면요?', answer: 'x(x-2)(x-3)', form: factored}
  - {id: square, ask: '전개하면요?', answer: x^2 + 2x + 1, form: expanded}
  - {id: point, ask: '교점은요?', answer: [2, 1]}
  - {id: punctured, ask: '해는요?', answer: x != 1}
  - {id: common, ask: '값은요?', answer: 'log(2, 10)'}
  - {id: power, ask: '$2^{10}$의 값은요?', answer: 2^10}
  - {id: times, ask: '$A$는 $B$의 몇 배일까요?', answer: 4}
  - {id: sum, ask: '$1/2 + 5/6$을 계산해 주세요.', answer: 4/3, form: evaluated}
  - {id: closed, ask: '정확한 꼴은요?', answer: sqrt(3/pi), form: exact}
  - {id: fine, ask: '네 자리까지 구해 주세요.', answer: pi, digits: 4}
  - {id: sampled, ask: '표본으로 재면요?', answer: 0.5, tolerance: 0.01}
  - {id: line, ask: '$n$의 식으로 쓰면요?', answer: 5n, variables: {n: n > 0}, mistakes: {added: {answer: 5 + n}}}
  - {id: roots, ask: '근을 모두 구해 주세요.', answer: ±sqrt(a/3), variables: {a: a > 0}}
  - id: pair
    ask: 길이가 4일 때와 7일 때 넓이는 각각 얼마일까요?
    answer: [16, 49]
    mistakes: {doubled: {answer: '[8, 14]'}}
  - {id: outside, ask: '어디에서 기울기가 1을 넘을까요?', answer: abs(x) > 3, variables: {x: 실수}}
  - id: even
    ask: 원점을 지나는 꺾인 우함수를 하나 적어 주세요.
    answer: abs(x)
    accept: student(2) = student(-2) and student(1) != student(2)
    variables: {x: 실수}
  - {id: law, ask: '직선의 방정식은요?', answer: y = 2x + 1}
"""


@pytest.fixture(scope="module")
def judge():
    scope = Scope(Content().draft(LESSON))
    return lambda step, text, covered=frozenset(): judge_maths(scope, scope.bundle.lesson.by_id[step], text, covered)


VERDICTS = {
    "spread": {
        "correct": [
            "루트 7이요",
            "2.6",
            "2.64",
            "2.646 아닌가요?",
            "이 점 육오 아니겠어요?",
            "분산이 7이라서 표준편차는 약 2.65입니다",
            "표준편차 2.65, 분산 7",
            "2.65요. 분산은 7이고요",
            "7이 아니라 √7",
            "7인 줄 알았는데 2.65네요",
            "7이요 아 루트 씌워야지 2.65",
            "7에 루트 씌운 값이요",
            "σ = √7 ≈ 2.6",
            "√7 (약 2.65)",
            "오 2.65 이요",
            "5.292/2",
        ],
        "variance": [
            "√7였나... 루트는 필요 없으니까 7이요",
            "√7인가 싶다가 7로 할게요",
            "7",
            "2.65가 아니라 7이에요",
            "2.65쯤 되는 그거 아닌 일곱",
            "2.65 아 아니다 칠",
        ],
        "halved": ["1.32쯤"],
        "grid": ["2.65001"],
        "wrong": ["2.8", "3", "-2.65", "2.66", "√7.1"],
        "unclear": [
            "σ는 2.65, σ²은 7",
            "2.65요. 제곱해야 하니까 7이요",
            "7인 것 같기도 하고 2.65 같기도 해요",
            "7 아니면 2.65",
            "7, 2.65, 3 중 하나",
            "2.65는 아니에요",
            "5분만요",
            "7에 뭘 곱해야 할 텐데",
            "네",
        ],
    },
    "third": {
        "correct": ["마이너스 삼분의 오", "-1.66", "-1.67", "-1과 2/3", "음의 5/3", "(1-6)/3", "-5를 3으로 나눈 값"],
        "wrong": ["5/3", "1.67", "-2", "-1.68"],
    },
    "fare": {
        "correct": [
            "45",
            "45천 원",
            "45,000원",
            "45000",
            "4만 5천원이요",
            "4.5만 원",
            "사만 오천",
            "5포대×9km=45(천 원)",
        ],
        "wrong": ["사만 오천이", "45원", "45만 원", "4500원", "45 kg"],
    },
    "walk": {"correct": ["1.5", "1500m", "일 점 오 킬로미터", "1km 500m"], "wrong": ["1500", "1.5 m"]},
    "area": {"correct": ["15cm²", "15 cm^2요", "15㎠", "0.0015m²", "십오 제곱센티미터"], "wrong": ["15cm", "15m²"]},
    "crop": {"correct": ["12상자/일이요", "12"], "wrong": ["13 상자/일"]},
    "chance": {
        "correct": ["약 16%", "15.5%", "0.16", "P(A|B)=9/58", "P(B | A) = 18/116 = 9/58"],
        "unclear": ["15.5"],
        "wrong": ["17%", "16", "P(A|B)=0.9"],
    },
    "angle": {"correct": ["30도", "30°", "π/6", "파이/6 라디안"], "wrong": ["60도", "π/3"]},
    "angles": {
        "correct": ["30도, 150도", "x=π/6 또는 x=5π/6"],
        "wrong": ["30, 150"],
        "unclear": ["2x-1=0", "두 근 사이요"],
    },
    "speed": {"correct": ["시속 72km", "초속 20미터"], "wrong": ["72m/s"]},
    "primitive": {"correct": ["x^2+K", "x^2+1+C"], "partial": ["x^2"], "wrong": ["2x^2+C"]},
    "product": {"correct": ["(x-3)(x-2)x"], "partial": ["x(x^2-5x+6)", "x^3-5x^2+6x"]},
    "square": {"correct": ["1+2x+x²"], "partial": ["(x+1)^2", "x^2+x+x+1"]},
    "point": {"correct": ["y=1, x=2", "(2, 1)"], "wrong": ["y=2, x=1"]},
    "punctured": {
        "correct": ["1을 제외한 모든 실수", "x≠1인 모든 실수"],
        "wrong": ["항상 성립해요"],
        "unclear": ["판별식이 0보다 작아야 해요"],
    },
    "common": {"correct": ["log2", "0.301"], "wrong": ["ln 2"]},
    "power": {"correct": ["1024", "32*32"], "unclear": ["2^10"]},
    "times": {"correct": ["네 배", "네, 4배요", "A = 4B", "B의 4배"], "wrong": ["두 배요", "절반"]},
    "sum": {"correct": ["4/3", "1과 1/3", "1.33"], "partial": ["8/6", "3/6 + 5/6"], "unclear": ["1/2 + 5/6"]},
    "closed": {"correct": ["√(3/π)", "루트 파이분의 3", "√(3/π) ≈ 0.977"], "partial": ["0.9772"], "wrong": ["√3/π"]},
    "fine": {"correct": ["3.142", "3.141", "파이"], "partial": ["3.14"], "wrong": ["3", "3.143"]},
    "sampled": {"correct": ["0.507", "0.49"], "wrong": ["0.52"]},
    "line": {
        "correct": ["5n", "N의 다섯 배", "n x 5", "5|n|", "2일 때 10이었으니까 5n"],
        "added": ["5에 n을 더한 값", "5 에다가 n 을 더해요", "5n! 아 5+n 🙂"],
        "wrong": ["5", "n/5"],
        "unclear": ["길이의 n배", "5 × 길이 1이요", "5n인가 n+5인가"],
    },
    "roots": {
        "correct": ["±√(a/3)", "플마 루트 삼분의 a", "x=√(a/3), x=-√(a/3)", "√(a/3)과 그 음수", "0은 아니고 ±√(3a)/3"],
        "partial": ["-√(a/3)"],
        "wrong": ["0, ±√(a/3)", "±a/3", "그런 근은 없어요"],
    },
    "pair": {
        "correct": ["16, 49", "16 49", "16/49", "7이면 49고 4면 16", "4일 때 16, 7일 때 49", "16 14 아 두 번째는 49"],
        "partial": ["16", "7일 때는 49"],
        "doubled": ["8이랑 14요", "두 번째는 14"],
        "wrong": ["49, 16", "4일 때는 49", "둘 다 16"],
    },
    "outside": {
        "correct": [
            "|x|>3",
            "x<-3, x>3",
            "x가 3보다 크거나 -3보다 작을 때요",
            "절댓값이 3을 넘는 곳",
            "(-∞,-3)∪(3,∞)",
            "-3과 3 사이 바깥",
            "|x|>3에서 기울기가 1을 넘어요",
        ],
        "partial": ["x>3", "|x|≥3"],
        "wrong": ["-3<x<3", "x>1", "모든 실수"],
    },
    "even": {"correct": ["x^2", "-|x| + C", "절댓값 t", "x<0이면 -x, x≥0이면 x"], "wrong": ["x", "x^3"]},
    "law": {"correct": ["2x - y + 1 = 0", "y = 1 + 2x요"], "wrong": ["y = 2x"], "unclear": ["2x + 1"]},
}


@pytest.mark.parametrize(
    ("step", "outcome", "text"),
    [(step, outcome, text) for step, table in VERDICTS.items() for outcome, texts in table.items() for text in texts],
)
def test_verdicts(judge, step, outcome, text):
    judgement = judge(step, text)
    assert (judgement.rule or judgement.verdict) == outcome


@pytest.mark.parametrize(
    ("step", "first", "second"), [("roots", "√(a/3)", "-√(a/3)"), ("pair", "49", "16"), ("outside", "x>3", "x<-3")]
)
def test_parts_add_up_over_messages(judge, step, first, second):
    covered = judge(step, first).covered
    assert judge(step, first, covered).verdict == "partial"
    assert judge(step, second, covered).verdict == "correct"


def test_a_rounding_is_marked_and_the_exact_form_beside_it_wins(judge):
    assert judge("spread", "2.65").rounded
    assert not judge("spread", "√7 ≈ 2.65").rounded


def test_the_reading_that_was_taken_is_shown(judge):
    assert judge("closed", "루트 파이분의 3").reading == "√(3/π)"


def test_brackets_after_a_spoken_operator_hold_no_remark(judge):
    assert judge("spread", "2분의 (루트7 + 루트7)").verdict == "correct"


@pytest.mark.parametrize("text", ["1시간 반", "한시간 반이요"])
def test_half_an_hour_more_is_read(text):
    assert verdict({"ask": "몇 시간 걸릴까요?", "answer": "1.5"}, text) == "correct"


TERMS = {"ask": "제2항과 제5항은 얼마일까요?", "answer": "(7, 16)"}
BUDGET = {"ask": "부등식으로 나타내 볼까요?", "answer": "3x + 200 <= 5000"}
LENGTH = {"ask": "나무의 높이는 몇 m일까요?", "answer": "9"}


@pytest.mark.parametrize(
    ("step", "right", "wrong"),
    [
        (TERMS, "제2항은 7이고 제5항은 16이에요", "제5항은 7이고 제2항은 16이에요"),
        (TERMS, "제5항은 16 제2항은 7", "제5항은 7 제2항은 16"),
        (BUDGET, "3x+200이 5000 이하", "3x+100이 5000 이하"),
        (LENGTH, "1.5:2=x:12 2x=18 x=9", "x=8"),
        (LENGTH, "2x=18 풀면 x=9", "2x=9 풀면 x=4.5"),
        ({"answer": "1/5000"}, "1 : 5,000", "1 : 500"),
        ({"answer": "9/16"}, "3²:4² = 9:16", "3:4"),
    ],
)
def test_ways_of_answering_a_word_problem(step, right, wrong):
    assert (verdict(step, right), verdict(step, wrong)) == ("correct", "wrong")


def test_a_wrong_unit_gets_its_own_note(judge):
    assert "단위" in judge("fare", "45원").note
    assert judge("fare", "46천 원").note is None


def test_a_broken_formula_is_pointed_at_and_not_graded_by_a_fragment(judge):
    judgement = judge("third", "-5/3 + (1")
    assert judgement.verdict == "unclear"
    assert "`-5/3 + ▶(1`" in judgement.note


@pytest.mark.parametrize(
    "text", ["9^9^9^9", "(10^9)!", "(" * 1000, "√" * 999 + "2", "1/0", "1e99999", "1" + "+1" * 499], ids=lambda t: t[:9]
)
def test_hostile_text_gets_a_polite_note(judge, text):
    judgement = judge("spread", text)
    assert judgement.verdict == "unclear"
    assert judgement.note is None or judgement.note.endswith("요.")


def test_a_closed_form_is_proved_off_the_event_loop_and_remembered(judge):
    with quick_only(), pytest.raises(SlowWork):
        judge("closed", "3/√(3π)")
    proved = judge("closed", "3/√(3π)")
    assert any("SymPy가 같음을 증명" in line for line in proved.evidence)
    with quick_only():
        assert judge("closed", "3/√(3π)") == proved


def test_the_prover_gives_up_on_time_and_recovers():
    assert prove(parse("(a+b+c+x+y+sin(z))^60"), parse("(a+b+c+x+y+cos(z))^60"), ()) is Match.UNDECIDED
    assert prove(parse("√2"), parse("1.4142135623730951"), ()) is Match.DIFFERENT


def test_a_final_two_is_not_lost_to_the_copula(judge):
    assert judge("third", "삼분의이요").reading == "2/3"


def test_only_one_is_not_ten_thousand(judge):
    assert judge("times", "하나만 볼게요").reading != "10000"


def test_every_point_listed_for_a_range_is_read(judge):
    assert judge("outside", "x=-3, 3").reading == "x = -3, x = 3"
    assert judge("outside", "x=-3, 3").verdict != "correct"
