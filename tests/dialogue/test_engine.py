import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.dialogue import progress, respond
from tutor.dialogue.phrases import STOCK
from tutor.render.html import to_html

AREA = """
problem: {givens: {w: 4, h: 7}, quantities: {area: w * h}}
terms: {직사각형: {means: 네 각이 모두 직각인 사각형이에요., also: rectangle}}
intro: [시작해요., {peer: 나도 할래!}]
steps:
  - id: area
    title: 넓이
    ask: 가로 <<w>>, 세로 <<h>>인 직사각형의 넓이는요?
    answer: area
    mistakes:
      added: {answer: w + h, title: 더해 버림, say: '<<student|은>> 더한 값 아닌가요?'}
      perimeter: {answer: 2(w + h), say: 둘레와 견줘 봐요., branch: [same, rows]}
    hints:
      - 칸을 세어 보세요.
      - {id: row, ask: '한 줄에 몇 칸이죠?', answer: w}
    explain: <<w|과>> <<h|을>> 곱하면 <<area|이에요>>.
    then: 넓이를 구했어요.
  - {id: rows, side: true, ask: '몇 줄이죠?', answer: h}
  - {id: same, title: 둘레와 넓이, ask: '둘레와 넓이는 같은 것인가요?', answer: 아니요}
  - {id: never, when: w > 100, ask: '가로는요?', answer: w}
closing: 끝이에요.
"""


def test_a_lesson_opens_with_both_voices_and_a_question(chat):
    talk = chat(AREA)
    assert [(m.speaker, m.kind) for m in talk.turn.messages] == [("tutor", "say"), ("peer", "say"), ("tutor", "ask")]
    assert "가로 4, 세로 7" in talk.said


def test_right_answers_reach_the_summary(chat):
    talk = chat(AREA)
    assert talk("28이요") == "correct"
    assert "넓이를 구했어요." in talk.said
    assert talk.turn.messages[-1].choices == ("네", "아니요")
    assert talk("아니요") == "correct"
    assert talk.state.done
    assert "**혼자 푼 것 2개**: 넓이 · 둘레와 넓이" in talk.said
    assert talk("28") == "unclear"


def test_a_turn_leaves_the_given_state_alone(chat):
    talk = chat(AREA)
    before = talk.state.dump()
    assert respond(talk.scope, talk.state, "22") == respond(talk.scope, talk.state, "22")
    assert talk.state.dump() == before


def test_a_misconception_gets_its_counter_question_once_and_is_summarised(chat):
    talk = chat(AREA)
    assert talk("11") == "wrong"
    assert "11은 더한 값 아닌가요?" in talk.said
    talk("11")
    assert "더한 값" not in talk.said
    assert "칸을 세어 보세요." in talk.said
    talk("28", "아니요")
    assert talk.outcome("area") == "hinted"
    assert "**헷갈렸던 곳**: 더해 버림" in talk.said


def test_a_branch_rejoins_and_its_steps_are_not_asked_again(chat):
    talk = chat(AREA)
    steps = [talk(text) and talk.state.step for text in ("22", "아니요", "7", "28")]
    assert steps == ["same", "rows", "area", None]


def test_the_ladder_climbs_from_a_nudge_to_a_sub_question_to_the_answer(chat):
    talk = chat(AREA)
    assert talk("답 알려 주세요") == "help"
    assert "28" not in talk.said
    talk("힌트")
    assert talk.state.step == "row"
    assert talk("4") == "correct"
    assert talk.state.step == "area"
    talk("힌트")
    assert "4와 7을 곱하면 28이에요." in talk.said
    assert talk.outcome("area") == "shown"


def test_the_first_question_can_be_answered_from_inside_a_hint(chat):
    talk = chat(AREA)
    assert talk("힌트", "힌트", "28") == "correct"
    assert (talk.turn.step, talk.outcome("area"), talk.state.step) == ("area", "hinted", "same")


def test_skipping_inside_a_hint_skips_the_question_that_it_serves(chat):
    talk = chat(AREA)
    talk("힌트", "힌트", "건너뛰기")
    assert (talk.outcome("area"), talk.state.step) == ("skipped", "same")


@pytest.mark.parametrize(
    "aside", ["다시", "직사각형이 뭐예요?", "용어 rectangle", "= 4 * 7", "계산 3 + 9", "배고파", "= (4 *"]
)
def test_asides_cost_nothing(chat, aside):
    talk = chat(AREA)
    assert talk(aside) in ("help", "unclear")
    talk("28")
    result = talk.state.results["area"]
    assert (result.outcome, result.misses) == ("alone", 0)


def test_the_glossary_answers_by_any_name(chat):
    talk = chat(AREA)
    talk("rectangle이 무슨 뜻이에요?")
    assert "네 각이 모두 직각" in talk.said


def test_a_partial_answer_is_credited_and_the_rest_asked_for(chat):
    talk = chat("steps: [{id: q, ask: '과일을 모두 골라요.', choices: [사과, 포도, 당근], answers: [사과, 포도]}]")
    assert talk.turn.messages[-1].several
    assert talk("사과 / 포도 / 당근") == "unclear"
    assert talk("사과") == "partial"
    assert talk("포도") == "correct"
    assert talk.outcome("q") == "alone"


def test_a_rounded_answer_can_lead_to_the_closed_form_before_the_step_goes_on(chat):
    talk = chat("""
    steps:
      - {id: side, ask: '넓이 2인 정사각형의 변은요?', answer: sqrt(2), if_decimal: {branch: exact}, then: 무리수예요.}
      - {id: exact, side: true, ask: '정확한 꼴로는요?', answer: sqrt(2), form: exact}
    """)
    assert talk("1.414") == "correct"
    assert talk.state.step == "exact"
    assert "무리수" not in talk.said
    assert progress(talk.scope, talk.state).steps[0].answer == "1.414"
    talk("√2")
    assert "무리수예요." in talk.said


PREDICTION = """
steps:
  - {id: guess, predict: true, ask: '어떻게 될까요?'}
  - {id: see, say: {recall: guess}, ask: '1 더하기 2는요?', answer: 3}
"""


def test_a_prediction_is_not_scored_and_is_quoted_back_as_text(chat):
    talk = chat(PREDICTION)
    assert talk("**커질** 듯 <b>$x$</b> [a](b)") is None
    assert "‘**커질** 듯 &lt;b&gt;$x$&lt;/b&gt; [a](b)’" in to_html(talk.turn.messages[1].text)
    assert progress(talk.scope, talk.state).total == 1


def test_a_prediction_can_be_left_blank(chat):
    talk = chat(PREDICTION)
    assert talk("모르겠어요") == "help"
    assert talk.state.step == "see"
    assert "예상했죠" not in talk.said


def test_progress_names_only_the_questions_that_have_been_asked(chat):
    talk = chat(AREA)
    reached = progress(talk.scope, talk.state)
    assert (reached.total, [step.title for step in reached.steps]) == (2, ["넓이"])


def test_the_glossary_stays_open_after_the_end(chat):
    talk = chat(AREA)
    assert talk("28", "아니요", "직사각형이 뭐예요?") == "help"
    assert "네 각이 모두 직각" in talk.said
    assert talk.state.done


def test_yes_and_no_are_never_offered_under_a_leading_question(chat):
    talk = chat("steps: [{id: q, ask: '2×3은 3×2와 같나요?', answer: 네, hints: '순서가 값을 바꾸나요?'}]")
    talk("힌트")
    assert [(m.kind, m.choices) for m in talk.turn.messages] == [("hint", ()), ("ask", ("네", "아니요"))]


@pytest.mark.parametrize(("text", "said"), [("9", "너무 커요."), ("1", "너무 작아요.")])
def test_a_line_can_depend_on_the_students_value(chat, text, said):
    talk = chat("""
    steps:
      - id: q
        ask: 얼마일까요?
        answer: 5
        wrong: [{text: 너무 커요., when: student > 5}, {text: 너무 작아요., when: student < 5}]
    """)
    talk(text)
    assert [m.text for m in talk.turn.messages if "너무" in m.text] == [said]


CRITIC = """
figures: {f: {title: 직선, alt: 직선이에요., plots: {x: {from: 0, to: 1}, draw: [{curve: x}]}}}
steps:
  - id: q
    say: {figure: f}
    ask: 식은요?
    answer: x
    variables: {x: 실수}
    mistakes: {high: {when: student(1) > 1, say: '1을 넣으면 <<student(1)>>'}}
    hints: {id: sub, ask: '1을 넣으면 얼마여야 하죠?', answer: 1}
"""


def test_feedback_from_the_students_own_value_comes_with_every_try_but_not_for_ever(chat):
    talk = chat(CRITIC)
    talk("2x", "3x")
    assert "1을 넣으면 3" in talk.said
    talk(*["3x"] * 8)
    assert talk.outcome("q") == "shown"


def test_another_try_at_the_first_question_is_judged_as_one_from_inside_a_hint(chat):
    talk = chat(CRITIC)
    talk("힌트", "5x")
    assert (talk.turn.step, talk.turn.judgement.rule) == ("q", "high")


def test_the_last_figure_is_shown_again_on_request(chat):
    talk = chat(CRITIC)
    talk("그림 다시 보여줘")
    assert [message.kind for message in talk.turn.messages] == ["figure", "ask"]


def test_a_preview_starts_at_any_step(chat):
    talk = chat(AREA, at="same")
    talk("아니요")
    assert talk.state.done


def test_a_ruling_decides_only_the_same_text_with_the_same_givens(chat):
    lesson = """
    problem: {givens: {n: 6}}
    steps:
      - {id: q, ask: '몇 개죠?', answer: n, rulings: [{text: 반 다스, verdict: correct, givens: {n: %s}}]}
    """
    assert chat(lesson % 6)(" 반  다스") == "correct"
    assert chat(lesson % 5)("반 다스") != "correct"


def test_an_over_long_message_is_refused_politely(chat):
    talk = chat(AREA)
    assert talk("1+" * 5000) == "unclear"
    assert "너무 길어요" in talk.said


def test_stock_phrases_do_not_repeat_back_to_back(chat):
    talk = chat("steps:\n" + "".join(f"- {{id: s{n}, ask: '얼마죠?', answer: 5}}\n" for n in range(8)))
    praise = [talk("5") and talk.turn.messages[0].text for _ in range(8)]
    assert set(praise) == set(STOCK["right"])
    assert all(map(str.__ne__, praise, praise[1:]))


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.lists(
        st.sampled_from(["모르겠어요", "배고파", "99", "11", "22", "ㅁㄴㅇ", "짜증나", "네", "", "그거요"]),
        min_size=1,
    )
)
def test_no_run_of_unhelpful_messages_goes_on_for_ever(chat, texts):
    talk = chat(AREA)
    for turn in range(60):
        talk(texts[turn % len(texts)])
    assert talk.state.done
