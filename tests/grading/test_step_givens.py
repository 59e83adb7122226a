"""Students whose numbers differ only where a step never looks share that step's reading, and no others do."""

import pytest

from tutor.grading import judge
from tutor.grading.step_givens import narrowed
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import scope_for

LESSON = """
format: 1
id: shapes
title: 직사각형
problem:
  givens:
    a: {default: 3, variants: [5]}
    b: {default: 4, variants: [6]}
  quantities: {twice: 2*a}
steps:
  - id: why
    ask: 가로가 길어진 까닭은 무엇일까요?
    ideas:
      doubled: {label: 가로가 <<twice>>이 됐어요., means: [가로가 <<twice>>이다]}
    hints: [세로는 <<b>> 그대로예요.]
"""


@pytest.fixture(scope="module")
def bundle():
    return Content().draft(LESSON)


def test_a_given_that_only_a_hint_uses_is_left_at_its_default(bundle):
    step = bundle.lesson.by_id["why"]
    assert narrowed(scope_for(bundle, {"b": "6"}), step) is scope_for(bundle)
    assert narrowed(scope_for(bundle, {"a": "5", "b": "6"}), step) is scope_for(bundle, {"a": "5"})


@pytest.mark.parametrize(("givens", "right", "wrong"), [({"b": "6"}, 6, 10), ({"a": "5", "b": "6"}, 10, 6)])
def test_a_phrase_keeps_the_students_own_numbers(bundle, givens, right, wrong):
    scope, step = scope_for(bundle, givens), bundle.lesson.by_id["why"]
    assert judge(scope, step, f"가로가 {right}이에요").verdict == "correct"
    assert judge(scope, step, f"가로가 {wrong}이에요").verdict != "correct"
