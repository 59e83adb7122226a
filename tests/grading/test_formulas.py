"""Bare formulas against answer keys: `readings` reads them, and `answers_of` and `Case` judge the trees."""

import json
from functools import cache

import pytest

from tutor.dialogue import respond, start
from tutor.grading import judge
from tutor.grading.maths.question import question_for
from tutor.grading.maths.rules import Case
from tutor.grading.maths.values import answers_of
from tutor.lessons.content import Content
from tutor.lessons.quantities.keys import key_value, unit_name
from tutor.lessons.quantities.scope import Scope
from tutor.notation import NotationError, readings

BY_CREDIT = ["wrong", "unclear", "partial", "correct"]
GENERAL = {"answer": "{2n*pi + pi/6, 2n*pi + 5pi/6}", "variables": {"n": "정수"}}
ESTIMATE = {"answer": "50.08 <= mu <= 57.92", "ask": "모평균 m의 신뢰구간을 구하세요."}

# Each row: the key, the answers by the verdict that they must get (parted by " ¦ "), and a note.
TABLE = [
    (
        "35",
        {
            "correct": r"7C3 ¦ ₇C₃ ¦ 7c3 ¦ _7C_3 ¦ {}_{7}\mathrm{C}_{3} ¦ \binom73 ¦ {7 \choose 3} ¦ C(7,3) ¦ nCr(7,3)"
            r" ¦ 5H3 ¦ ₅H₃ ¦ 7P3/3! ¦ 7*6*5/3! ¦ 210/3! ¦ 7!/(3!4!) ¦ \frac{7!}{3!4!} ¦ 6C2+6C3 ¦ 35! ¦ 35!! ¦ 7C3=35",
            "wrong": "7P3 ¦ 7H3 ¦ ₇Π₃ ¦ 7C2 ¦ 3C7 ¦ 7!/3! ¦ 34!",
        },
        "counting",
    ),
    ("9", {"correct": r"₃Π₂ ¦ 3Π2 ¦ {}_3\Pi_2 ¦ 3C1x3C2", "wrong": "₂Π₃"}, "the order of n and r matters"),
    ("120", {"correct": "5! ¦ 120! ¦ 5!=120 ¦ P(5,5)"}, "a closing ! is a factorial or an exclamation"),
    ("70", {"unclear": "210/3!"}, "a factorial is never dropped in silence"),
    ("4/3", {"correct": "4/3!"}, "a finished value may be exclaimed"),
    ("n(n-1)/2", {"correct": "nC2 ¦ ₙC₂ ¦ (n-1)H2 ¦ ₙP₂/2! ¦ n!/(2!(n-2)!)", "wrong": "nP2 ¦ ₙ₊₁C₂"}, "with letters"),
    ("5C2 * 3!", {"correct": "60"}, "a key may count too"),
    ("2*C1", {"correct": "2C1 ¦ 2C₁", "wrong": "2"}, "C1 is a variable here"),
    ({"answer": "35", "form": "evaluated"}, {"partial": "7C3 ¦ 210/3!", "correct": "35!"}, "counting left undone"),
    (
        "x*sin(x) + cos(x) + C",
        {"correct": "xsinx + cosx + C ¦ cosx+xSinx+c ¦ xsinx+cosx+K (K는 적분상수)", "wrong": "sinx+cosx+C"},
        "names run together",
    ),
    ("1", {"wrong": "xsinx + 1 ¦ xlnx + 1 ¦ 2xcos2x+1"}, "no part is dropped"),
    ("2x*cos(2x) + ln(abs(x))", {"correct": "2xcos2x + ln abs x ¦ 2xcos2x+ln|x|"}, "functions of functions"),
    ("a*sin(x) + sin(h)/h", {"correct": "asin(x)+sinh/h ¦ asinx + sin h/h"}, "a and h are variables"),
    ("asin(x/a)", {"correct": "asin(x/a)"}, "and asin may still be the inverse"),
    (
        "12cm",
        {
            "correct": r"12cm ¦ 12 ¦ 120mm ¦ 0.12 m ¦ 12\mathrm{~cm} ¦ 12~\text{cm} ¦ 12{\rm cm} ¦ 12센티",
            "wrong": "12 m ¦ 0.12 ¦ 12kg ¦ 12cm²",
        },
        "a unit in the key",
    ),
    ("3시간", {"correct": "3시간 ¦ 3 ¦ 180분", "wrong": "3분 ¦ 10800"}, "in Korean"),
    (
        "1시간 30분",
        {"correct": "90분 ¦ 1.5시간 ¦ 1시간 30분 ¦ 90", "wrong": "1시간"},
        "two units",
    ),
    ({"answer": "12m", "ask": "몇 m일까요?"}, {"correct": "12 ¦ 12m ¦ 1200cm"}, "m is metres when it is asked for"),
    (
        {"answer": "5sqrt(2) m", "ask": "높이는 몇 m일까요?"},
        {"correct": "5√2 ¦ 5루트2 m ¦ 7.07m", "wrong": "5√2 cm"},
        "after a closed form too",
    ),
    ({"answer": "4pi h", "ask": "부피는 몇 cm³일까요?"}, {"correct": "4πh", "wrong": "4π"}, "h is no volume"),
    ({"answer": "12m", "ask": "몇 m까지 올라갈까요?"}, {"correct": "12 ¦ 1200cm"}, "whatever its particle"),
    ({"answer": "6", "ask": "몇 킬로그램일까요?"}, {"correct": "6000g", "wrong": "6g"}, "a unit that holds a 로"),
    ({"answer": "12m", "ask": "3m+9m은?"}, {"correct": "12m", "wrong": "12"}, "and otherwise a variable"),
    (
        {"answer": "120", "ask": r"끈은 3 m예요. 남은 끈은 몇 $\mathrm{cm}$일까요?"},
        {"correct": "120 ¦ 120cm ¦ 1.2m", "wrong": "120m ¦ 1.2"},
        "the question's unit",
    ),
    (
        {"answer": "12", "ask": r"넓이는 몇 $\text{cm}^2$인가요?"},
        {"correct": "12cm² ¦ 12cm2 ¦ 12제곱센티미터 ¦ 12제곱센치 ¦ 12", "wrong": "12m²"},
        "a raised one",
    ),
    ({"answer": "3", "ask": "몇 만 원일까요?"}, {"correct": "3 ¦ 3만 원 ¦ 30000원", "wrong": "3원"}, "a multiple"),
    ({"answer": "1.5", "ask": "몇 시간 걸릴까요?"}, {"correct": "1시간 30분 ¦ 90분", "wrong": "1.5분"}, "a time"),
    ({"answer": "60", "ask": "시속 몇 km일까요?"}, {"correct": "60km/h ¦ 시속 60km"}, "a rate is no length"),
    ({"answer": "1/3", "ask": "몇 분의 몇일까요?"}, {"correct": "3분의 1"}, "a fraction is no time"),
    ({"answer": "6", "ask": "몇 km일까요?"}, {"correct": "6킬로 ¦ 6키로", "wrong": "6밀리"}, "a shortened unit"),
    ({"answer": "6000", "ask": "몇 g의 쌀일까요?"}, {"correct": "6킬로 ¦ 6000g", "wrong": "6000킬로"}, "of mass"),
    ({"answer": "60", "ask": "몇 km/h일까요?"}, {"correct": "60km ¦ 60킬로", "wrong": "60m"}, "of speed"),
    ({"answer": "1.02", "unit": "m"}, {"correct": "1m2cm ¦ 1m 2cm"}, "a 2 that raises nothing"),
    ({"answer": "5", "ask": "몇 %p 올랐을까요?"}, {"correct": "5%p ¦ 5% ¦ 5"}, "percentage points"),
    ({"answer": "7", "ask": "몇 명일까요?"}, {"correct": "7명 ¦ 7개"}, "a counter is no measure"),
    (
        {"answer": "52", "ask": "몇 퍼센트일까요?", "mistakes": {"share": {"answer": "0.52", "say": "100을 곱해요."}}},
        {"correct": "52 ¦ 52% ¦ 52퍼 ¦ 52프로", "wrong": "0.52% ¦ 0.52 ¦ 36%"},
        "a number of percent",
    ),
    ({"answer": "0.52", "ask": r"몇 $\%$일까요?"}, {"correct": "52% ¦ 0.52", "wrong": "0.52%"}, "a share"),
    ({"answer": "150%", "ask": "몇 %일까요?"}, {"correct": "150%", "wrong": "1.5%"}, "a share above one"),
    ({"answer": "3/2", "ask": "몇 %일까요?", "explain": "150%예요."}, {"correct": "150%"}, "as the solution says"),
    (
        {"answer": "0.5", "ask": "몇 %일까요?", "explain": "0.5%예요."},
        {"correct": "0.5% ¦ 0.5", "wrong": "50%"},
        "less than one percent",
    ),
    (
        "(sqrt(6) + sqrt(2))/4",
        {
            "correct": "4분의 루트6+루트2 ¦ 4분의 루트 6 더하기 루트 2",
            "wrong": "4분의 루트6-루트2 ¦ √6/4+√2",
        },
        "a spoken fraction of a sum",
    ),
    ("x/2 + 1", {"correct": "2분의 x+1"}, "or a sum with a fraction"),
    ("y = (x - 1)/(x + 1)", {"correct": "y = x+1분의 x-1", "wrong": "y = x-1분의 x+1"}, "sums on both sides"),
    ("2/3", {"wrong": "3분의 1+1 ¦ 2+1분의 2"}, "plain numbers stay apart"),
    ({"answer": "120cm", "unit": "m"}, {"correct": "1.2 ¦ 120cm", "wrong": "120"}, "the step's unit comes first"),
    ("[3cm, 4cm]", {"correct": "3, 4 ¦ 30mm, 4cm"}, "a list of measures"),
    ("6cm^2", {"correct": r"6 ¦ 6\mathrm{~cm}^{2} ¦ 600mm²", "wrong": "6cm"}, "a raised unit"),
    ("60km/h", {"correct": r"60 ¦ 60\mathrm{~km} / \mathrm{h}"}, "a unit in two wrappers"),
    ({"answer": "x > 150", "unit": "cm"}, {"correct": "x > 150cm ¦ x > 1.5m", "wrong": "x > 150kg"}, "in a range"),
    ({"answer": "x > 150cm", "unit": "cm"}, {"correct": "x > 1.5m"}, "in a range's key"),
    (
        {"answer": "x=4", "ask": "방정식을 풀어 보세요."},
        {"correct": "4 ¦ x=4 ¦ 4=x ¦ X=4 ¦ x=4!", "wrong": "5 ¦ x=-4", "unclear": "y=4 ¦ 2x=8 ¦ 2x+3=11"},
        "a solved equation as the key",
    ),
    ("x=1/3", {"correct": "0.33 ¦ x=0.333"}, "it may be rounded like any number"),
    (
        "x=1 or x=2",
        {"correct": "1, 2 ¦ x=2 또는 x=1 ¦ x=1\nx=2 ¦ x=1,2", "partial": "x=1", "wrong": "1, 3"},
        "or",
    ),
    (
        "x=2 and y=1",
        {"correct": "y=1, x=2 ¦ (2, 1) ¦ x=2\ny=1", "wrong": "y=2, x=1 ¦ (1, 2)", "unclear": "y=2"},
        "a solved system",
    ),
    (
        {"answer": "x=4", "ask": "대칭축의 방정식을 구하세요."},
        {"correct": "x=4 ¦ x-4=0", "wrong": "x=5", "unclear": "4"},
        "a line stays an equation",
    ),
    (
        {"answer": "factor(x^2-10x+25)", "form": "factored"},
        {
            "correct": "(x-5)^2 ¦ (5-x)² ¦ (x-5)(x-5)",
            "partial": "x(x-10+25/x) ¦ x^2-10x+25 ¦ (x^2-10x+25)(x-x+1) ¦ x(x^2-10x+25)/x ¦ x(x-10)+25",
        },
        "factors are polynomials",
    ),
    ({"answer": "factor(2x^2-6x)", "form": "factored"}, {"correct": "2x(x-3) ¦ -2x(3-x)", "partial": "x(2x-6)"}, "gcd"),
    (
        {"answer": "factor(18a-12)", "form": "factored"},
        {"correct": "6(3a-2) ¦ -6(2-3a) ¦ (3a-2)×6", "partial": "18a-12 ¦ 2(9a-6) ¦ 18(a-2/3) ¦ 6(3a-1)-6"},
        "the common number comes out",
    ),
    ({"answer": "factor(-18a-12)", "form": "factored"}, {"correct": "-6(3a+2)", "partial": "-(18a+12)"}, "negative"),
    ({"answer": "factor(x^2-1/4)", "form": "factored"}, {"correct": "(x-1/2)(x+1/2) ¦ (2x-1)(2x+1)/4"}, "fractions"),
    (
        {"answer": "4*sqrt(3)", "form": "evaluated"},
        {"correct": "4√3 ¦ √3×4", "partial": "2√12 ¦ √48 ¦ √3+3√3 ¦ 2×2√3 ¦ 2√2√6 ¦ 8√3/2"},
        "roots are gathered",
    ),
    ({"answer": "(1+sqrt(5))/2", "form": "evaluated"}, {"correct": "1/2+√5/2", "partial": "(2+2√5)/4"}, "cancelled"),
    ({"answer": "sqrt(48)", "form": "evaluated"}, {"correct": "√48 ¦ 4√3"}, "no more is asked than the key does"),
    (
        {"answer": "sqrt(2)/2", "form": "evaluated", "ask": "분모를 유리화하세요."},
        {"correct": "√2/2", "partial": "1/√2"},
        "rationalising",
    ),
    (
        "ln(abs(x-5)) + C",
        {
            "correct": "ln|x-5|+C ¦ ln|5-x|+c ¦ ln|2x-10|+C ¦ ln((x-5)^2)/2+C",
            "partial": "ln(x-5)+C ¦ ln(5-x)+C ¦ ln(x-5) ¦ ln|x-5|",
            "wrong": "ln|x+5|+C ¦ ln(x-4)+C",
        },
        "the key's bars widen the domain",
    ),
    ({"answer": "ln(abs(x)) + C", "variables": {"x": "양수"}}, {"correct": "ln x + C"}, "unless it is declared"),
    ("ln(x-5) + C", {"correct": "ln|x-5|+C ¦ ln(2x-10)+C"}, "a wider answer is right"),
    (
        "x^3/3 + C",
        {"correct": "x^3/3+2c ¦ x^3/3-C+1 ¦ (x^3+C)/3 ¦ x^3/3+ln C", "partial": "x^3/3+c^2 ¦ x^3/3+|C| ¦ x^3/3+e^C"},
        "the constant takes every value",
    ),
    (
        {"answer": "5/22", "form": "evaluated"},
        {
            "correct": r"0.2\dot{2}\dot{7} ¦ 0.22̇7̇ ¦ 0.2\overline{27} ¦ 0.22727... ¦ 0.2272727… ¦ 0.22727\cdots",
            "wrong": r"0.\dot{2}2\dot{7} ¦ 0.227̇",
        },
        "repeating decimals",
    ),
    ({"answer": "7/12", "form": "exact"}, {"correct": "0.58333...", "partial": "0.58333 ¦ 0.583..."}, "dots repeat"),
    ("2/sqrt(5)", {"correct": "0.8944... ¦ 0.89442…"}, "or only cut short"),
    (
        GENERAL,
        {
            "correct": "x=30°+360°n 또는 x=150°+360°n ¦ x = 2nπ+π/6 또는 x = 2nπ-7π/6 ¦ x = nπ+(-1)^n π/6"
            " ¦ x = 2kπ+π/6 또는 x = 2kπ+5π/6 (k는 정수) ¦ π/2±π/3+2mπ (단, m은 정수) ¦ 180°×n+(-1)^n×30°",
            "partial": "2nπ+π/6 ¦ x=2kπ-7π/6, k∈Z ¦ π/6, 5π/6 ¦ 4nπ+π/6, 4nπ+5π/6",
            "wrong": "2nπ±π/6 ¦ nπ+π/6, nπ+5π/6 ¦ 2n²π+π/6, 2n²π+5π/6",
        },
        "general solutions",
    ),
    (
        {"answer": "x = n*pi", "ask": "일반해를 구하세요."},
        {"correct": "2nπ, (2n+1)π ¦ x=(k-1)π ¦ 180°n", "partial": "2nπ", "wrong": "nπ/2"},
        "one family",
    ),
    ({"answer": "90° + 180° * n", "variables": {"n": "정수"}}, {"correct": "nπ-π/2 ¦ 360°n±90°"}, "in degrees"),
    ({"answer": "2n+1", "variables": {"n": "정수"}}, {"wrong": "2n-1"}, "a term of a sequence is no family"),
    ({"answer": "n*pi", "variables": {"n": "자연수"}}, {"wrong": "(n+1)π"}, "nor is this"),
    (
        "[1, -2]",
        {
            "correct": "(1,-2)^T ¦ v=[1, -2]^T ¦ (1,-2)ᵀ ¦ [1 -2] ¦ [1; -2] ¦ 1\n-2 ¦ P(1, -2) ¦ [1 -2]^{\\top}"
            r" ¦ \begin{pmatrix}1\\-2\end{pmatrix}",
            "wrong": "(-2,1)^T ¦ [1 2] ¦ P(1, 1)",
        },
        "vectors",
    ),
    ("[[1], [-2]]", {"correct": "(1, -2) ¦ [1; -2]"}, "a column as the key"),
    (
        "[[1, 1], [-2, 1]]",
        {
            "correct": "[1 1; -2 1] ¦ 1 1\n-2 1 ¦ [[1 1]\n [-2 1]] ¦ [1,1;-2,1] ¦ A = (1 1; -2 1) ¦ [1 -2; 1 1]^T"
            " ¦ 1/2[2 2; -4 2] ¦ 1, 1\r\n-2, 1",
            "wrong": "[1 -2; 1 1] ¦ [1 1; -2 1]^T",
        },
        "matrices",
    ),
    ("[-1, -1]", {"wrong": "[1 -2; 3 -4]"}, "the cells of a row are not subtracted"),
    ("-1", {"unclear": "1\n-2"}, "nor are lines"),
    ("x^2 + 2x", {"correct": "x^2\n+2x ¦ x^2 +\n2x"}, "but a line may carry on"),
    (
        ESTIMATE,
        {
            "correct": "54±3.92 ¦ m = 54 ± 1.96×2 ¦ 50.08 ≤ m ≤ 57.92 ¦ (50.08, 57.92) ¦ 50.08~57.92 ¦ 54±3.9"
            " ¦ 50.08<μ<57.92",
            "wrong": "54±1.96 ¦ 55±3.92",
        },
        "interval estimates",
    ),
    (
        {**ESTIMATE, "partial": {"open": {"answer": "50.08 < mu < 57.92", "say": "끝은요?"}}},
        {"correct": "54±3.92", "partial": "50.08 < m < 57.92"},
        "the author's rule on the ends comes first",
    ),
    ({**ESTIMATE, "answer": "[50.08, 57.92]"}, {"correct": "54±3.92 ¦ 50.08≤m≤57.92"}, "with a list as the key"),
    ("1 <= x <= 5", {"correct": "1≤t≤5", "wrong": "3±2", "unclear": "1≤y≤5"}, "elsewhere ± gives two numbers"),
    ({"answer": "k > 2", "ask": "x²+ax+k에서 k의 범위는?"}, {"unclear": "a > 2"}, "the question's letters are taken"),
    (
        {"answer": "[50, 4]", "ask": "표본평균의 평균과 분산을 차례로 구하세요."},
        {"correct": r"N(50, 4) ¦ N(50, 2²) ¦ \bar{X} \sim N(50, 4)", "wrong": "N(50, 2) ¦ N(50, 4^2)"},
        "a normal distribution",
    ),
    ({"answer": "[50, 2]", "ask": "평균과 표준편차는?"}, {"correct": "N(50, 2²)", "wrong": "N(50, 2)"}, "σ² is no σ"),
    ("N(50, 2^2)", {"correct": "N(50, 4) ¦ 50, 4"}, "as the key"),
]


@cache
def scope_of(key):
    step = {"id": "only", "ask": "답은 무엇일까요?", "explain": "풀이예요.", **json.loads(key)}
    lesson = {"format": 1, "id": "case", "title": "문제", "steps": [step]}
    return Scope(Content().draft(json.dumps(lesson, ensure_ascii=False)))


def verdict_on(key, text):
    scope = scope_of(json.dumps({"answer": key} if isinstance(key, str) else key))
    question = question_for(scope, scope.bundle.lesson.by_id["only"])
    try:
        answers = answers_of(readings(text, question.variables, question.unit is not None), question)
    except NotationError:
        return "unclear"
    return max((Case(question, answer, frozenset()).judge().verdict for answer in answers), key=BY_CREDIT.index)


@pytest.mark.parametrize(
    ("key", "text", "verdict"),
    [
        pytest.param(key, text, verdict, id=f"{note}: {text}")
        for key, answers, note in TABLE
        for verdict, texts in answers.items()
        for text in texts.split(" ¦ ")
    ],
)
def test_verdicts(key, text, verdict):
    assert verdict_on(key, text) == verdict


def test_a_key_and_its_mistakes_are_measured_in_its_unit():
    scope = scope_of(json.dumps({"answer": "12cm", "mistakes": {"half": {"answer": "60mm", "say": "절반이에요."}}}))
    mistaken = respond(scope, start(scope).state, "6")
    assert "절반이에요." in " ".join(message.text for message in mistaken.messages)
    step = scope.bundle.lesson.by_id["only"]
    assert (key_value(scope, step), unit_name(scope, step)) == (12, "cm")


def test_an_answer_is_shown_in_the_unit_that_the_question_names():
    scope = scope_of(json.dumps({"answer": "27", "ask": "부피는 몇 cm³일까요?"}))
    assert unit_name(scope, scope.bundle.lesson.by_id["only"]) == "cm³"


def test_a_remark_on_one_form_of_a_general_solution_is_kept_for_that_form():
    scope = scope_of(json.dumps({**GENERAL, "also": {"short": {"answer": "n*pi + (-1)^n * pi/6", "say": "짧네요."}}}))
    step = scope.bundle.lesson.by_id["only"]
    rules = [judge(scope, step, text).rule for text in ("nπ+(-1)^n π/6", "2nπ+π/6, 2nπ+5π/6")]
    assert rules == ["short", None]
