"""What lessons on school mathematics need from expressions, sentences and figures."""

import pytest

from tutor.lessons.content import Content
from tutor.lessons.figures.drawing import draw_figure
from tutor.lessons.quantities.scope import QuantityError, Scope
from tutor.notation import plain

LESSON = """
format: 1
id: t
title: t
steps: [{id: s, ask: q, answer: 1}]
figures:
  f: {title: t, alt: t, plots: {x: {names: [남, 여]}, draw: {bars: '[(1, 5), (2, 7)]'}}}
"""


@pytest.fixture(scope="module")
def scope():
    return Scope(Content().draft(LESSON))


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("solve([x + y = 3, x - y = 1], [y, x])", "(1, 2)"),
        ("solve(x^2 = 4 and x > 0, x)", "{2}"),
        ("solve(sin(x) = 1/2 and 0 <= x < 2pi, x)", "{π/6, 5π/6}"),
        ("solve(sin(x) = 1 and 0 <= x < 2pi, x)", "{π/2}"),
        ("solve(cos(x) = -1 and 0 <= x < 2pi, x)", "{π}"),
        ("solve(sin(x) < 1 and 0 <= x < pi, x)", "0 ≤ x < π/2 또는 π/2 < x < π"),
        ("solve(tan(x) >= 1 and 0 <= x < pi, x)", "π/4 ≤ x < π/2"),
        ("solve(tan(x°) > 1 and 0 <= x < 180, x)", "45 < x < 90"),
        ("norm((1, 1))", "√2"),
        ("simplify(sin(60°))", "√3/2"),
        ("matmul([[1, 2, 3]], [[1], [0], [2]])[1][1]", "7"),
        ("len(({1, 2} ∪ {3, 4}) ∖ ({1, 2} ∩ {2}))", "3"),
    ],
)
def test_values(scope, expression, result):
    assert plain(scope.value(expression)) == result


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("solve(sin(x) = 1, x)", "범위를 붙여"),
        ("solve([x + y = 3, 2x + 2y = 6], [x, y])", "꼭 하나"),
        ("solve([x + y = 3, x > y], [x, y])", "등식만"),
        ("tan(90°)", "정의"),
        ("dot((1, 2), (1, 2, 3))", "개수"),
        ("matmul([[1, 2]], [[1, 2], [3]])", "개수"),
    ],
)
def test_refusals(scope, expression, words):
    with pytest.raises(QuantityError, match=words):
        scope.value(expression)


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("<<2>>을 <<3>>가 <<1>>으로는 **<<2>>**이에요.", "2를 3이 1로는 **2**예요."),
        ("$x=<<2>>$을 넣어요", "$x=2$를 넣어요"),
        ("$x^<<2>>$를", "$x^{2}$을"),
        (r"$\frac{<<3>>}{<<2>>}$가", r"$\frac{3}{2}$이"),
        ("<<3>>가지, <<2>>이상, <<3>>라디안, $<<3>>x$를", "3가지, 2이상, 3라디안, $3x$를"),
    ],
)
def test_a_particle_typed_after_a_value_follows_its_sound(scope, text, filled):
    assert scope.fill(text) == filled


def test_named_places_have_room_on_both_sides(scope):
    axis = draw_figure(scope, "f", {}, []).plots[0].x
    assert axis.names == ("남", "여")
    assert axis.low < 0.5 < 2.5 < axis.high
