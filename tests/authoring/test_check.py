"""Each test compiles a tiny lesson and asserts on what `check` says about it."""

import pytest

from tutor.authoring.check import check_text

LESSON = """\
format: 1
id: a
title: 제목
problem:
  givens: {d: {default: 3, variants: [4, 5]}}
  quantities: {cost: 2d + 1}
steps:
  - id: cost
    ask: 거리가 <<d>>일 때 비용은 얼마죠?
    explain: 두 배에 1을 더해요.
    answer: cost
"""
"""What a test adds begins on line 12."""
NEXT = "  - {id: b, ask: 얼마죠?, explain: 풀이, "
PICK = NEXT + "choices: {up: 점점 커져요, down: 점점 작아져요}, answer: up, "
WHY = NEXT + "ideas: {base: {label: 기본요금이 있어요., means: [기본요금, 처음에 낸다, 고정비]}}, "
SHOWN = """\
    say: {figure: f}
figures:
  f:
    title: 그림
    alt: 설명
    plots:
      x: {from: 0, to: 9}
      draw: """


def only(text, **options):
    (found,) = check_text(text, **options)
    assert found.fix
    return found


@pytest.mark.parametrize(
    ("tail", "code", "words"),
    [
        ("  - {id: cost, ask: 또요?, answer: 1, explain: 풀이}", "duplicate-id", "8번째 줄"),
        ("    hints: [{id: cost, ask: 또요?, answer: 1}]", "duplicate-id", "8번째 줄"),
        ("    mistakes: {wrong: {answer: 1, say: 왜죠?}}", "duplicate-id", "'wrong'"),
        (NEXT + "choices: {a: 같아요, b: 같아요}, answer: a}", "duplicate-id", "'같아요'"),
        ("    then: 비용은 <<cots>>예요.", "unknown-name", "혹시 'cost'"),
        ("    then: 모두 <<n>>개예요.", "unknown-name", "'n'"),
        ("    then: <<student>>예요.", "unknown-name", "학생이 낸 값"),
        ("    wrong: <<sqrtt(student)>>일까요?", "unknown-name", "혹시 'sqrt'"),
        (NEXT + "answer: 커진다}", "unknown-name", "choices"),
        ("    mistakes: {m: {answer: 1, branch: cots}}", "unknown-id", "혹시 'cost'"),
        ("    say: {figure: piles}", "unknown-id", "'piles' 그림"),
        ("    then: {recall: guess}", "unknown-id", "'guess' 단계"),
        ("    skill: adding", "unknown-id", "'adding'"),
        ("requires: no-such-lesson", "unknown-id", "'no-such-lesson' 수업"),
        ("    examples: {corect: 7}", "unknown-id", "혹시 'correct'"),
        ("    rulings: [{text: 가, verdict: maybe}]", "unknown-id", "'maybe'"),
        (PICK + "mistakes: {m: {answer: dwon, say: 왜죠?}}}", "unknown-id", "혹시 'down'"),
        ("    then: {recall: cost}", "bad-value", "예상이 아니"),
        ("    say: {recall: b}\n  - {id: b, ask: 예상은요?, predict: true}", "unreachable", "아직 묻지"),
        (r"    then: $\frac{1}{2$예요.", "latex", "수식"),
        (r"    then: $\farc12$예요.", "latex", "farc"),
        ("    then: 값은 $x예요.", "latex", "$"),
        ("    then: 값은 <<d>예요.", "placeholder", "<<"),
        ("    then: 값은 {{d}}예요.", "placeholder", "{{d}}"),
        ("summary: <<d>>만큼 가요.", "placeholder", "바뀌지 않아요"),
        ("    tolerance: 1 +* 2", "expression", "읽을 수 없어요"),
        ("    variables: {c: 아무거나}", "expression", "c > 0"),
        ("    examples: {correct: [(1, 2)]}", "yaml-trap", "쉼표"),
        (NEXT + "answer: 1, side: true}", "unreachable", "branch: b"),
        (NEXT + "answer: 1, when: d > 9}", "unreachable", "묻지 않아요"),
        ("    accept: student > cost", "answer-fails", "모범 답(7)"),
        (NEXT + "answer: 'normal(0, 1)'}", "value", "나타낼 수 없어요"),
        (NEXT + "answer: 1 > 2}", "answer-fails", "그대로 답해도"),
        ("    mistakes: {m: {answer: d + 4, say: 왜죠?}}", "mistake-is-answer", "정답(7)"),
        ("    mistakes: {m: {answer: 10, say: 왜죠?}}\n    accept: student > 2d", "mistake-is-answer", "정답으로"),
        (PICK + "mistakes: {m: {answer: up, say: 왜죠?}}}", "mistake-is-answer", "선택지"),
        ("    mistakes: {m: {when: student + 1, say: 왜죠?}}", "value", "참"),
        ("    mistakes: {m: {answer: 0, say: <<1 / student>>일까요?}}", "value", "값을 구할 수"),
        ("    then: <<1 / (d - 5)>>이에요.", "value", "[d = 5일 때]"),
        ("    then: <<9^9^9^9>>이에요.", "limit", "줄여"),
        ("    then: <<sum(range(1, 10^9))>>이에요.", "value", "까지만"),
        ("    hints: [비용은 <<cost>>쯤이겠죠.]", "leak", "정답(7)"),
        ("    hints: [답은 칠이에요.]", "leak", "정답(7)"),
        ("    hints: [답은 7!]", "leak", "정답(7)"),
        ("    hints: [계산하면 7이에요.]", "leak", "정답(7)"),
        (r"    hints: [$2\times<<d>>+1=<<2d + 1>>$]", "leak", "정답(7)"),
        ("    hints: [{id: b, ask: <<cost>>에서 1을 빼면요?, answer: 2d}]", "leak", "정답(7)"),
        ("    mistakes: {m: {answer: 2d, say: 정답은 <<cost>>예요.}}", "leak", "되묻는 말"),
        (NEXT + "answer: 1/2, hints: [정답은 0.5예요.]}", "leak", "1/2"),
        (NEXT + "answer: sqrt(2), hints: [약 1.41이에요.]}", "leak", "√2"),
        (NEXT + "answer: 2x + 1, hints: [미분하면 $1+2x$예요.]}", "leak", "2x"),
        (NEXT + "answer: x < -2 or x > 2, hints: [x < -2 또는 x > 2예요.]}", "leak", "정답"),
        (NEXT + "answer: 아니요, hints: [답은 아니요예요.]}", "leak", "정답"),
        ("    examples: {correct: [7이요, 6]}", "example", "'6' 예시는 correct에 적었는데 오답"),
        ("    examples: {m: 5}\n    mistakes: {m: {answer: 2d, say: 왜죠?}}", "example", "'5'"),
        (WHY + "examples: {correct: 날씨가 좋아요}}", "example", "means"),
    ],
)
def test_an_error_is_reported_once_where_it_is(tail, code, words):
    found = only(LESSON + tail)
    assert (found.line, found.code, found.severity) == (12, code, "error")
    assert words in str(found)


@pytest.mark.parametrize(
    ("tail", "code", "words"),
    [
        ("  - {id: b, ask: 얼마죠?, answer: 1}", "dead-end", "explain"),
        ("    mistakes: {m: {answer: 1}}", "dead-end", "say"),
        ("    mistakes: {m: {answer: 1, branch: cost}}", "branch-cycle", "고리"),
        (NEXT + "answer: 1, mistakes: {m: {answer: 2, branch: cost}}}", "branch-cycle", "이미 물은"),
        ("    mistakes: {m: {answer: d^2 - 7, say: 왜죠?}}", "mistake-is-answer", "[d = 4일 때]"),
        ("    mistakes: {m: {answer: 2d, say: 왜죠?}, n: {answer: 6, say: 왜죠?}}", "unreachable", "오답(m)"),
        ("    hints: [예컨대 9예요.]", "leak", "[d = 4일 때]"),
        ("    title: 비용 <<cost>>", "leak", "묻기 전에"),
        (PICK + "hints: [값은 점점 커져요.]}", "leak", "선택지"),
        (WHY + "hints: [기본요금이 있어요.]}", "leak", "베껴"),
        ("  - {id: b, ask: x의 범위는요?, explain: 풀이, answer: [0, 1]}", "yaml-trap", "0 <= x <= 1"),
        (NEXT + "answer: 2n}", "unknown-name", "givens"),
        (PICK + "unit: cm}", "unused-key", "'unit'"),
        (r"    then: \alpha를 봐요.", "latex", "$"),
        ("    then: 문제 #2를 봐요.", "yaml-trap", "'문제 #2를 봐요.'"),
        ("    hints: [양을 먼저 보고, 거리를 보세요.]", "yaml-trap", "쉼표"),
        ("    examples: {wrong: [1,000]}", "yaml-trap", "쉼표"),
        ("figures: {f: {title: 그림, alt: 설명, plots: {draw: {vertical: 1}}}}", "unreachable", "figure: f"),
    ],
)
def test_a_warning_is_kept_apart_from_errors(tail, code, words):
    found = only(LESSON + tail)
    assert (found.line, found.code, found.severity) == (12, code, "warning")
    assert words in str(found)


@pytest.mark.parametrize(
    "tail",
    [
        "",
        "    hints: [거리 <<d|을>> 두 배 해 보세요., $2\\times<<d>>+1$을 계산해 보세요., 17이나 7.5와 견줘 보세요.]",
        "    wrong: <<student|은>> 아니에요.\n    then: <<cost|이에요>>. `a << b`와 $a \\ll b$는 그대로예요.",
        "    mistakes: {m: {answer: 2d, branch: b}}\n" + NEXT + "answer: 1}",
        "    then: <<sum(each(row[1], row, [[1, 2], [3, 4]]))>>  # 메모",
        NEXT + "answer: 1, hints: [확률은 다 더하면 1이에요.]}",
        "  - {id: b, ask: <<d>>만큼 가면 거리는요?, explain: 풀이, answer: d, hints: [간 만큼이 <<d>>예요.]}",
        NEXT + "answer: 1 / (d - 3), when: d > 3}",
        NEXT + "answer: 1.10, examples: {correct: [1.10, 1.1]}}",
        PICK + "hints: [점점 커져요? 점점 작아져요?]}",
        SHOWN + "{vertical: cost, after: cost}",
    ],
)
def test_a_good_lesson_raises_no_alarm(tail):
    assert check_text(LESSON + tail) == []


def test_a_figure_that_shows_the_answer_early():
    found = only(LESSON + SHOWN + "{vertical: cost}")
    assert (found.line, found.code) == (19, "leak")
    assert "after: cost" in found.fix


def test_a_figure_that_fails_on_one_variant():
    found = only(LESSON + SHOWN + "{vertical: 1 / (d - 4)}")
    assert (found.code, found.severity) == ("value", "error")
    assert "d = 4" in found.message
    assert check_text(LESSON + SHOWN + "{vertical: 1 / (d - 4)}", quick=True) == []


def test_side_steps_that_branch_to_each_other():
    side = "  - {{id: {}, side: true, ask: 1, answer: 1, explain: 1, mistakes: {{m: {{answer: 2, branch: {}}}}}}}\n"
    text = LESSON + "    mistakes: {m: {answer: 1, branch: b}}\n" + side.format("b", "c") + side.format("c", "b")
    assert [(found.line, found.code) for found in check_text(text)] == [(13, "branch-cycle"), (14, "branch-cycle")]


@pytest.mark.parametrize("key", ["side: true", "when: d > 3"])
def test_a_lesson_with_nothing_to_ask_is_a_dead_end(key):
    found = only(f"{LESSON}    {key}")
    assert (found.code, found.severity) == ("dead-end", "error")


@pytest.mark.parametrize(
    ("quantities", "column", "words"),
    [("cost: 2 * dist", 26, "'dist'"), ("cost: 1 / (d - 3)", 22, "0"), ("cost: cost + 1", 22, "cost → cost")],
)
def test_a_faulty_quantity_is_blamed_and_not_its_uses(quantities, column, words):
    found = only(LESSON.replace("cost: 2d + 1", quantities) + "    then: <<cost>>, <<2 * cost>>")
    assert (found.line, found.column) == (6, column)
    assert words in found.message


def test_many_variants_are_sampled_the_same_way_each_time():
    many = ", ".join(f"{name}: {{default: 1, variants: [2, 3, 4, 5, 6, 7]}}" for name in "fghjk")
    text = LESSON.replace("givens: {", f"givens: {{{many}, ") + "    then: <<1 / (k - 7)>>"
    assert "k = 7" in only(text).message
    assert check_text(text) == check_text(text)


def test_faults_of_every_layer_come_in_one_run():
    tail = """\
    hint: [답은 7이에요.]
    examples: {correct: 8}
  - id: b
    ask: **얼마**죠?
    answer: cots
    explain: $\\frac{1$
    mistakes: {m: {answer: 1, branch: nowhere}}
  - {id: c}
"""
    assert [(found.line, found.code) for found in check_text(LESSON + tail)] == [
        (12, "unknown-key"),
        (12, "leak"),
        (13, "example"),
        (15, "yaml-trap"),
        (16, "unknown-name"),
        (17, "latex"),
        (18, "unknown-id"),
        (19, "missing-key"),
    ]


def test_what_was_set_aside_is_not_missed_again():
    tail = "    mistakes: {m: {answer: 1, branch: b}}\n  - {id: b, side: true}"
    assert only(LESSON + tail).code == "missing-key"


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("ask: 인수분해해 볼까요?, answer: factor(x^2 - 1)", "form: factored"),
        ("ask: 전개하면 어떻게 되나요?, answer: x^2 - 1", "form: expanded"),
        ("ask: 얼마죠?, answer: x^2 - 1, form: factored", "곱으로"),
        ("ask: 비는요?, answer: '2:3'", "2/3"),
        ("ask: 해는요?, answer: 'x = 2, y = 1'", "(2, 1)"),
    ],
)
def test_an_answer_that_would_be_graded_otherwise_than_meant(step, words):
    assert words in only(LESSON + f"  - {{id: b, explain: 풀이, {step}}}").fix


def test_an_example_that_its_comma_split_is_shown_quoted():
    found = check_text(LESSON + NEXT + "answer: '{2, -3}', examples: {correct: [2, -3]}}")
    assert "'2, -3'" in found[0].fix


@pytest.mark.parametrize("answer", ["y = 2x + 1", "x^2 + C"])
def test_customary_letters_need_no_declaration(answer):
    assert check_text(LESSON + NEXT + f"answer: {answer}}}") == []
