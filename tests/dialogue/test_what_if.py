import pytest

from tutor.authoring.check import check_text
from tutor.dialogue import respond, start
from tutor.lessons.content import Content
from tutor.lessons.figures.drawing import FigureError, draw_figure
from tutor.lessons.quantities.scope import scope_for
from tutor.lessons.quantities.supposing import figure_id

UNNAMED = """
format: 1
id: team
title: 대표 뽑기
problem:
  givens: {m: 4, w: 3, sigma: 2}
  require: m + w >= 3
  quantities: {people: m + w, se: sigma / 2}
statement: 남학생 <<m>>명과 여학생 <<w>>명이 있어요.
intro: [{figure: crowd}]
steps:
  - {id: count, title: 전체 인원, ask: 모두 몇 명일까요?, answer: people}
  - {id: ways, title: 경우의 수, ask: 대표 3명을 뽑는 경우의 수는 얼마일까요?, answer: 'choose(people, 3)'}
  - {id: cost, title: 회비, ask: 한 사람이 k원씩 내면 회비는 얼마일까요?, answer: people * k, variables: {k: 실수}}
  - {id: error, title: 표준오차, ask: 표준오차는 얼마일까요?, answer: se}
figures:
  crowd:
    title: 인원
    alt: 남학생 <<m>>명
    controls: {w: {label: 여학생, from: 0, to: 9, step: 1, answers: count}}
    plots: {draw: {bars: '[(1, m), (2, w)]'}}
"""
NAMED = (
    UNNAMED
    + """
names:
  m: {called: [남학생 수, 남자], unit: 명, when: m >= 0, otherwise: 사람 수는 음수일 수 없어요.}
  w: {called: [여학생 수, 여자], unit: 명, always: true}
  people: {called: [전체 인원, 사람], unit: 명}
"""
)
ALL = ("7", "35", "7k", "1")


def chat(text, *said):
    scope = scope_for(Content().draft(text), {})
    turn = start(scope)
    for message in said:
        turn = respond(scope, turn.state, message)
    return scope, turn


def answer(text, *said):
    return " ".join(message.text for message in chat(text, *said)[1].messages if message.kind == "answer")


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("m=6이면 경우의 수는요?", "남학생이 6명이라면, ‘경우의 수’의 답은 84예요."),
        ("여학생이 2명 늘면 전체 인원은요?", "여학생이 5명이라면, ‘전체 인원’의 답은 9예요."),
        ("시그마가 10이면 se는?", r"$\sigma$가 10이라면, se는 5예요."),
        ("k=100이면 회비는 얼마예요?", "$k$가 100이라면, ‘회비’의 답은 700이에요."),
        ("m=0, w=1이면 경우의 수는요?", "그 값으로는 구할 수 없어요. 이 문제의 조건을 벗어나요."),
    ],
)
def test_a_lesson_with_no_names_goes_by_its_own_symbols_and_words(question, reply):
    assert answer(UNNAMED, *ALL, question) == reply


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("남자가 10명이면 사람은 몇 명이에요?", "남학생 수가 10명, 여학생 수가 3명이라면, 전체 인원은 13명이에요."),
        ("남자랑 여자가 5명씩이면요?", "남학생 수가 5명, 여학생 수가 5명이라면, 전체 인원은 10명이에요."),
        ("남자가 -1명이면요?", "그 값으로는 구할 수 없어요. 사람 수는 음수일 수 없어요."),
        ("8명이면 전체 인원은요?", "어느 값을 바꿀까요? 남학생 수, 여학생 수 가운데 하나를 넣어서 다시 물어봐 주세요."),
        ("남자가 10명이면 버스는 몇 대예요?", ""),
        ("남자가 10km면 전체 인원은요?", ""),
        ("남자가 9^9^9^9명이면 전체 인원은요?", ""),
    ],
)
def test_a_lesson_with_names_goes_by_them(question, reply):
    assert answer(NAMED, *ALL, question) == reply


def test_a_what_if_costs_nothing_and_leaves_the_lessons_numbers_alone():
    scope, before = chat(UNNAMED, "7")
    after = respond(scope, before.state, "m=9면 전체 인원은요?")
    assert (after.verdict, after.state.open, after.state.results) == ("help", before.state.open, before.state.results)
    assert respond(scope, after.state, "35").verdict == "correct"


def test_check_finds_a_name_for_nothing_and_an_unknown_step():
    text = NAMED + "  nobody: 아무도\n  se: {called: 오차, steps: nowhere}\n"
    found = [finding.message for finding in check_text(text, Content()) if finding.severity == "error"]
    assert found == ["'nobody' 이름을 찾을 수 없어요.", "'nowhere' 단계를 찾을 수 없어요."]


def test_a_later_quantity_is_said_to_be_coming():
    assert answer(UNNAMED, "m=6이면 경우의 수는요?").startswith("그 값은 곧 질문으로 나와요.")


def test_the_open_quantity_is_offered_as_an_example_and_counts_as_help_only_when_taken():
    asked = ("7", "m=6이면 경우의 수는요?")
    _, offered = chat(UNNAMED, *asked)
    assert "84" not in answer(UNNAMED, *asked)
    assert offered.messages[-1].suggestions == ("예제 보여 주세요",)
    assert chat(UNNAMED, *asked, "35")[1].state.results["ways"].outcome == "alone"
    for consent in ("예제 보여 주세요", "네"):
        assert "84" in answer(UNNAMED, *asked, consent)
        assert chat(UNNAMED, *asked, consent, "35")[1].state.results["ways"].outcome == "hinted"


def test_an_offer_lapses_after_another_message():
    assert "84" not in answer(UNNAMED, "7", "m=6이면 경우의 수는요?", "30", "네")


def test_an_example_with_the_questions_own_answer_is_refused():
    reply = answer(UNNAMED, "7", "m=3, w=4면 경우의 수는요?", "네")
    assert "35" not in reply
    assert "다른 숫자" in reply


def test_a_redrawn_figure_follows_the_values_and_answers_no_question():
    scope, turn = chat(NAMED, "7", "남자가 8명이고 여자가 1명이면요?")
    (name,) = (message.figure for message in turn.messages if message.figure)
    drawing = draw_figure(scope, name, {}, ())
    assert drawing.plots[0].series[0].points == [[1, 8], [2, 1]]
    assert [(control.value, control.answers) for control in drawing.controls] == [(1, None)]
    assert draw_figure(scope, name, {"w": "5"}, ()).plots[0].series[0].points == [[1, 8], [2, 5]]


@pytest.mark.parametrize("name", ["crowd~@@", "crowd~W10", figure_id("crowd", {"people": 3}), "crowd~" + "A" * 300])
def test_a_figure_id_that_no_what_if_could_make_is_refused(name):
    with pytest.raises(FigureError):
        draw_figure(chat(NAMED)[0], name, {}, ())
