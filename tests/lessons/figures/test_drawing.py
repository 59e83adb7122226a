import json
from dataclasses import asdict

import pytest
from pytest import approx

from tutor.lessons.content import Content
from tutor.lessons.figures.drawing import FigureError, draw_figure
from tutor.lessons.quantities.scope import QuantityError, Scope

LESSON = """
format: 1
id: t
title: t
problem:
  givens: {d: 3, K: 1}
  quantities: {cost: 'w1([d], [0])', most: K * cost}
steps: [{id: s, ask: q, answer: cost}]
figures:
  cap:
    title: 거리 <<d>>
    alt: 점수 차 <<most>>
    controls: {K: {label: 상한, from: 0, to: 10, step: 0.5}}
    plots:
      x: {name: K, from: 0, to: 10}
      draw: [{curve: most}, {dots: '(K, most)'}, {horizontal: 1000 * cost, after: s}]
    notes: [{text: 답은 <<cost>>, after: s}, {text: 넓어요, when: K > 5}]
  pad:
    title: 점수표
    alt: 점수표
    controls: {scores: {label: 점수, points: '[0, d]', from: -5, to: 5, answers: s}}
    quantities: {mine: 'gap([d], [0], [0, d], scores)'}
    plots:
      draw: [{bars: 'points([d])'}, {arrows: 'plan([d], [0])'}, {shade: 'too_steep([0, d], scores)'}]
    notes: 점수 차 <<mine>>
  critic:
    title: 판별기
    alt: 판별기
    controls: {phi: {label: 식, formula: x, start: x}}
    plots:
      x: {from: -4, to: 4}
      draw: [{curve: phi}, {shade: too_steep(phi)}, {curve: 'if(x > 0, sqrt(x), 0)'}]
    notes: '<<gap(normal(0, 1), normal(0, 2), phi):2>>'
  broken:
    title: t
    alt: t
    plots: {draw: {dots: 1/0}}
"""


@pytest.fixture(scope="module")
def draw():
    scope = Scope(Content().draft(LESSON))

    def drawn(figure, finished=(), **values):
        return json.loads(json.dumps(asdict(draw_figure(scope, figure, values, finished)), allow_nan=False))

    return drawn


def points(drawing):
    return [series["points"] for series in drawing["plots"][0]["series"]]


def test_a_slider_overrides_its_given_and_quantities_follow(draw):
    assert draw("cap")["controls"][0]["value"] == 1
    drawing = draw("cap", K="7.5")
    curve, dot = points(drawing)
    assert (drawing["title"], drawing["alt"], drawing["notes"]) == ("거리 3", "점수 차 22.5", ["넓어요"])
    assert dot == [[7.5, 22.5]]
    assert [y for _, y in curve] == approx([3 * x for x, _ in curve])


def test_nothing_shows_an_answer_before_its_step_is_finished(draw):
    before, after = draw("cap"), draw("cap", ["s"])
    assert (len(points(before)), before["notes"]) == (2, [])
    assert before["plots"][0]["y"]["high"] < 40
    assert (points(after)[2], after["notes"]) == ([[3000]], ["답은 3"])


def test_points_can_be_set(draw):
    assert draw("pad")["controls"][0]["value"] == [0, 0]
    drawing = draw("pad", scores="-1, 4")
    assert points(drawing) == [[[3, 1]], [[0, 3, 1]], [[0, 3]]]
    assert drawing["notes"] == ["점수 차 5"]
    assert drawing["plots"][0]["y"]["low"] < -5


def test_a_typed_critic_is_drawn_with_where_it_is_too_steep(draw):
    drawing = draw("critic", phi="φ(x) = -x²/4")
    curve, shade, branching = points(drawing)
    assert (curve[0], shade, drawing["notes"]) == ([-4, -4], [[-4, -2], [2, 4]], ["0.75"])
    assert (branching[0], branching[-1]) == ([-4, 0], [4, 2])


@pytest.mark.parametrize("formula", ["1/x", "log x", "tan x", "exp(exp(exp(x)))", "x!"])
def test_a_wild_critic_still_draws_and_says_what_is_missing(draw, formula):
    drawing = draw("critic", phi=formula)
    assert any(y is not None for _, y in points(drawing)[0])
    assert "구할 수 없는" in drawing["notes"][0]


@pytest.mark.parametrize(
    ("figure", "values", "words"),
    [
        ("cap", {"K": "11"}, "0부터 10까지"),
        ("cap", {"K": "x"}, "수 하나"),
        ("cap", {"K": "oo"}, "수 하나"),
        ("cap", {"K": "9^9^9^9"}, "너무"),
        ("cap", {"K": "cost"}, ""),
        ("cap", {"d": "1"}, "K"),
        ("pad", {"scores": "1, 2, 3"}, "2개"),
        ("critic", {"phi": "x + y"}, "x 하나만"),
        ("critic", {"phi": "x > 1"}, "식 하나"),
        ("critic", {"phi": "x" * 301}, "300자"),
        ("none", {}, "그런 그림"),
    ],
)
def test_bad_settings_are_refused_in_korean(draw, figure, values, words):
    with pytest.raises(FigureError, match=words or "[가-힣]"):
        draw(figure, **values)


def test_an_authors_fault_is_not_hidden(draw):
    with pytest.raises(QuantityError):
        draw("broken")
