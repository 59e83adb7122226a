import pytest

from tutor.lessons.content import Content
from tutor.lessons.quantities.library import LIBRARY
from tutor.lessons.quantities.scope import QuantityError, Scope
from tutor.notation import plain
from tutor.runtime.effort import SlowWork, quick_only


@pytest.fixture(scope="module")
def scope():
    return Scope(Content().draft("{format: 1, id: t, title: t, steps: [{id: s, ask: q, answer: 1}]}"))


@pytest.mark.parametrize("name", LIBRARY)
def test_the_reference_example_is_true(scope, name):
    entry = LIBRARY[name]
    assert f"{name}(" in entry.example
    assert plain(scope.value(entry.example)) == entry.result


CASES = """
sum(k, k, 1, n) → n²/2 + n/2
sum(1/2^k, k, 1, oo) → 1
sum(k, k, 1, 100000) → 5000050000
sum([1, 2, 3] > 1) → 2
sum(k, k, 3, 2) → 0
range(0, 1, 0.25) → (0, 0.25, 0.5, 0.75, 1)
sort([(2, 1), (1, 5)]) → ((1, 5), (2, 1))
each(row[1] * row[2], row, zip([1, 2], [3, 4])) → (3, 8)
if(1 > 2, 1/0, 5) → 5
at(if(x <= 1, x^2, 5), x, [0.5, 1, 2]) → (0.25, 1, 5)
at(if(x <= 1, x^2, 5), x, 1) → 1
at(derivative(sin(x), x), x, 0) → 1
at(x^2, x, t + 1) → (t + 1)²
derivative(x^4, x, 2) → 12x²
integral(2x, x) → x²
integral(abs(x), x, -1, 2) → 5/2
integral(exp(-x^2), x, -oo, oo) → √π
integral(x^x, x, 0, 1) → 0.7834
integral(t, t, 0, a) → a²/2
integral(1/x^2, x, -1, 1) → ∞
limit((1 + 1/n)^n, n, oo) → e
limit(1/x, x, 0, -1) → -∞
factor(2x + 2) → 2(x + 1)
solve(x^2 - 2x - 7 = 0, x) → {1 - 2√2, 1 + 2√2}
solve(x^2 + 1 = 0, x) → ∅
solve((x - 1)/(x + 2) >= 0, x) → x < -2 또는 x ≥ 1
solve(a*x = 1, x) → {1/a}
minimisers(x^4 - c*x^2, x, c > 0) → {-√(c/2), √(c/2)}
variance(mixture([0.6, 0.4], [-2.5, 2.5], [0.8, 0.8])) → 6.64
masses(binomial_dist(2, 0.75)) → (0.0625, 0.375, 0.5625)
probability(d[1] + d[2] = 3, d, [(1, 1), (1, 2), (2, 1), (2, 2)]) → 1/2
probability(abs(x) < 1.96, x, normal(0, 1)) → 0.95
probability(x > 1, x, uniform(0, 3)) → 2/3
probability(k >= 1, k, binomial_dist(3, 1/2)) → 7/8
expectation(sqrt(x), x, [1, 9]) → 2
expectation(a*x^2, x, normal(0, 1)) → a
expectation(cos(x), x, normal(0, 1)) → 0.6065
integral(pdf(uniform(1, 3), x), x, 0, 2) → 1/2
pdf(exponential(2), [-1, 0]) → (0, 2)
w1(normal(0, 1), normal(0, 2)) → √(2/π)
w1(normal(0, 1), normal(1, 3)) → 1.791
gap(normal(0, 1), normal(0, 2), -x^2/4) → 3/4
gap(normal(0, 1), normal(0, 2), 7 - abs(t)) = w1(normal(0, 1), normal(0, 2)) → 참
gap(normal(0, 1), normal(0, 2), tanh(x)) > 0 → 거짓
gap(normal(0, 1), normal(0, 2), 5) → 0
gap([1, 2, 6], [0, 3, 4], x) → 2/3
gap([1], [0], [0, 1], [0, 0.5]) → 0.5
allowed([0, 3], [0, 6], 2) → 참
allowed(if(abs(x) < 1, -x^2/2, 1/2 - abs(x))) → 참
allowed(floor(x)) or steep(floor(x)) → 거짓
too_steep([0, 2, 5], [0, 2, 7]) → 2 < x < 5
too_steep(exp(t), 2) → t > 0.6931
kl([1, 0], [0, 1]) → ∞
js(points([0]), points([1, 2])) → log 2
js([1, 0], [0.5, 0.5]) → 0.2158
w1([0], [theta]) → |θ|
w1([2], [5]) → 3
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_values(scope, case):
    expression, result = case.split(" → ")
    assert plain(scope.value(expression)) == result


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("w1([1])", "쓰는 법: w1("),
        ("w1(1, 2)", "분포가 와야"),
        ("points([0, 1], [0.5, 0.6])", "합은 1"),
        ("normal(0, -1)", "범위"),
        ("gap([1], [0], [0, 1], [0])", "길이"),
        ("gap(normal(0, 1), normal(0, 2), log(x))", "정의되지"),
        ("allowed(x*y)", "하나뿐인"),
        ("allowed(factorial(x))", "가려내지"),
        ("limit(abs(x)/x, x, 0)", "달라요"),
        ("derivative(x^2, 2)", "문자 하나"),
        ("mean + 1", "괄호"),
        ("integrall(x)", "integral"),
        ("range(1, 10^9)", "2000개"),
        ("expand((x + y + 1)^100000)", "복잡"),
        ("each(each(each(1, a, range(1, 999)), b, range(1, 999)), c, range(1, 999))", "너무 많아요"),
        ("each(derivative(x^k, x), k, range(1, 999))", "너무 많아요"),
    ],
)
def test_errors_say_what_is_wrong(scope, expression, words):
    with pytest.raises(QuantityError) as caught:
        scope.value(expression)
    assert words in caught.value.message


def test_slow_work_is_announced_once(scope):
    expression = "fit_normal(normal(17, 3), 0.123)"
    with pytest.raises(SlowWork), quick_only():
        scope.value(expression)
    fit = scope.value(expression)
    with quick_only():
        assert Scope(scope.bundle).value(expression) == fit
        assert scope.holds("allowed([0, 1], [0, 1]) and gap([1], [0], [0, 1], [0, 1]) = w1([1], [0])")
