"""Only what a student asserts is graded, and all of it. The files in `cases/` are model-written and model-labelled."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.one_step import verdict

ASK = "가로가 3, 세로가 4인 직사각형의 넓이는 얼마일까요?"
NUMBER = {"ask": ASK, "answer": "12"}
CHOICE = NUMBER | {"choices": ["12", "15", "7"]}


def rows(name):
    return [json.loads(line) for line in (Path(__file__).with_name("cases") / name).read_text("utf-8").splitlines()]


@pytest.fixture(scope="module")
def stances():
    return [(row["text"].replace("{v}", "12").replace("{w}", "15"), row["praise"]) for row in rows("stance.jsonl")]


@pytest.mark.parametrize("case", rows("steps.jsonl"), ids=lambda case: case["kind"])
def test_what_textbooks_and_students_write(case):
    assert verdict(case["step"], case["text"]) in case["allowed"]


@pytest.mark.parametrize(("is_claim", "least", "most"), [(True, 0.9, 1), (False, 0, 0.02)])
def test_a_value_is_praised_when_claimed_and_not_when_only_mentioned(stances, is_claim, least, most):
    praised = [verdict(NUMBER, text) == "correct" for text, claims in stances if claims == is_claim]
    assert least <= sum(praised) / len(praised) <= most


def test_a_number_and_a_choice_give_the_same_verdicts(stances):
    texts = [text for text, _ in stances if "째" not in text]  # an ordinal names a choice, and no number
    assert [text for text in texts if verdict(NUMBER, text) != verdict(CHOICE, text)] == []


@pytest.mark.parametrize("text", ["12 아님", "12 ㄴㄴ", "저 12살이에요", "보기에 12도 있어요", "12쪽 펴면 돼요"])
def test_a_refusal_or_an_idle_mention_is_not_praised(text):
    assert verdict(NUMBER, text) != "correct"


@pytest.mark.parametrize("text", ["이정도면 맞은 걸로 해줘요", "이 정도요", "그건 억지", "반반"])
def test_an_everyday_word_is_not_blamed_as_a_number(text):
    assert verdict(NUMBER, text) != "wrong"


@pytest.mark.parametrize(("text", "outcome"), [("2.83", "correct"), ("2.84", "partial"), ("2.9", "wrong")])
def test_rounding_on_the_way_is_neither_praised_nor_blamed(text, outcome):
    assert verdict({"answer": "2*sqrt(2)"}, text) == outcome


def test_yes_and_no_in_one_word_is_neither():
    assert verdict({"answer": "네"}, "네니요") == "unclear"


@pytest.mark.parametrize(
    ("ask", "text"),
    [
        ("정삼각형의 한 각은 몇 도일까요?", "60도"),
        ("$n(A)$는 얼마일까요?", "60개"),
        ("형은 몇 분을 걸었을까요?", "형은 60분이요"),
        ("몇 분 뒤에 만날까요?", "60분 후입니다"),
    ],
)
def test_the_question_says_which_units_and_people_belong_to_it(ask, text):
    assert verdict({"ask": ask, "answer": "60"}, text) == "correct"


SLOPE = {"ask": "$f(x)=x^3-3x$일 때 $f'(2)$를 구해 보세요.", "answer": "9"}
AREA = {"ask": "밑변이 4, 높이가 3인 삼각형의 넓이는 얼마일까요?", "answer": "6"}
ROOT = {"ask": "$2x+1=9$를 풀어 보세요.", "answer": "4"}
RADIUS = {"ask": "원 $x^2+y^2-4x+6y-3=0$의 반지름은 얼마일까요?", "answer": "4"}


@pytest.mark.parametrize(
    ("step", "text", "outcome"),
    [
        (SLOPE, "h를 0으로 보내면 분모가 0 아닌가요?", "help"),
        (SLOPE, "분모가 0이 되지 않나요?", "help"),
        (SLOPE, "h는 0 아니에요?", "help"),
        (SLOPE, "분모가 9 아닌가요?", "help"),
        (SLOPE, "9요. 근데 분모가 0 아닌가요?", "correct"),
        (SLOPE, "답이 8 아닌가요?", "wrong"),
        (SLOPE, "극한값은 9 아닌가요?", "correct"),
        (AREA, "높이가 3 아닌가요?", "help"),
        (AREA, "빗변이 5 아닌가요?", "help"),
        (AREA, "빗변이 6 아닌가요?", "help"),
        (AREA, "빗변은 5예요", "unclear"),
        (AREA, "빗변은 6이에요", "unclear"),
        (SLOPE, "분모가 9예요", "unclear"),
        (AREA, "빗변은 5이고 넓이는 6이에요", "correct"),
        (AREA, "넓이가 12 아닌가요?", "wrong"),
        (AREA, "높이가 3이니까 넓이는 6 아닌가요?", "correct"),
        (ROOT, "x는 4 아닌가요?", "correct"),
        (ROOT, "해는 5 아닌가요?", "wrong"),
        (RADIUS, "(x-2)^2+(y+3)^2=16", "unclear"),
        (RADIUS, "2x^2+2y^2-8x+12y-6=0", "unclear"),
        (RADIUS, "(x-2)^2+(y+3)^2=16이니까 4", "correct"),
        (RADIUS, "(x-2)^2+(y+3)^2=16이니까 16", "wrong"),
        ({**RADIUS, "answer": "(2, -3)"}, "x^2+y^2-4x+6y=3\n(x-2)^2+(y+3)^2=16", "unclear"),
        ({"ask": "$x^2+y^2$의 값은 얼마일까요?", "answer": "13"}, "x^2+y^2=25", "wrong"),
    ],
)
def test_a_value_of_something_else_is_no_answer(step, text, outcome):
    assert verdict(step, text) == outcome


def test_the_root_that_the_key_drops_is_not_missed_in_the_working():
    assert verdict({"ask": "변의 길이는 얼마일까요?", "answer": "sqrt(7)"}, "x²=7, x=√7") == "correct"


FACTORS = st.sampled_from(["x", "3", "xsinx", "sin x", "x²", "√x", "2π", "3!", "e^x", "(x+2)", "ln2", "xcosx", "y"])
ENDINGS = st.sampled_from(["", "요", "입니다", "인 것 같아요"])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(FACTORS, st.sampled_from(["+", " + ", " - ", "*", " × ", "/"]), st.booleans(), ENDINGS)
def test_what_is_graded_accounts_for_the_whole_formula(extra, operator, leads, ending):
    """Were any part dropped, the 5 that is left would be praised."""
    formula = f"{extra}{operator}5" if leads else f"5{operator}{extra}"
    assert verdict({"answer": "5"}, formula + ending) != "correct"
