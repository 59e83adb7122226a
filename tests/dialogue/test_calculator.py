import pytest

AREA = "steps: [{id: a, ask: '넓이는요?', answer: 20}]"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("=4*5", "= 20$"),
        ("= 4*5=?", "= 20$"),
        ("= 4*5 = 20", "= 20$"),
        ("= 20 = 4*5", "= 20$"),
        ("＝4*5는 얼마예요?", "= 20$"),
        ("= 4*5 계산해 주세요", "= 20$"),
        ("= 4*5\n= 20", "= 20$"),
        ("= 6*2, 4*5", "(12, 20)"),
        ("계산 1/3+1", r"\approx 1.33333"),
        ("=1/0", "없어요"),
        ("= 4*5 하고 나서는", "없어요"),
    ],
)
def test_a_calculation_is_worked_out_and_never_graded(chat, text, shown):
    talk = chat(AREA)
    assert talk(text) == "help"
    assert shown in talk.said


@pytest.mark.parametrize("text", ["= 20", "= 20이요", "계산 결과는 20이에요", "계산하면 20", "계산 결과는 4*5예요"])
def test_an_answer_is_not_mistaken_for_a_calculation(chat, text):
    assert chat(AREA)(text) == "correct"
