"""Numbers, lists and conditions."""

import math
from fractions import Fraction
from functools import cmp_to_key, partial
from itertools import accumulate

from tutor.lessons.quantities.arguments import (
    MAX_ITEMS,
    formula,
    items,
    number,
    numbers,
    truth,
    value_at,
    variable,
    whole,
)
from tutor.lessons.quantities.registry import Group, WrongArgument
from tutor.notation import Environment, Node, Op, Region, Value, apply, evaluate, to_float
from tutor.notation.evaluation.precise import order
from tutor.notation.evaluation.rational import MAX_FACTORIAL

basic = Group("수와 조건")
basic.describe("sqrt(수)", "제곱근", "sqrt(9/4) → 3/2")
basic.describe("abs(수)", "절댓값", "abs(-3) → 3")
basic.describe("exp(수)", "e의 거듭제곱", "exp(0) → 1")
basic.describe("log(수[, 밑])", "로그. 밑이 없으면 자연로그", "log(8, 2) → 3")
basic.describe("sin(각)", "삼각함수. cos, tan, asin, sinh 등도 같아요", "sin(0) → 0")
basic.describe("min(수, 수, …)", "가장 작은 값. 목록 하나를 넣어도 돼요", "min(3, 1, 2) → 1")
basic.describe("max(수, 수, …)", "가장 큰 값. 목록 하나를 넣어도 돼요", "max([3, 1, 2]) → 3")
basic.describe("floor(수)", "소수점 아래를 내린 정수", "floor(2.7) → 2")
basic.describe("ceil(수)", "소수점 아래를 올린 정수", "ceil(2.1) → 3")
basic.describe("round(수[, 자리])", "소수 몇째 자리까지 반올림한 값", "round(2/3, 2) → 0.67")
basic.describe("sign(수)", "부호. -1, 0, 1 가운데 하나", "sign(-5) → -1")
basic.describe("mod(수, 나누는 수)", "나머지", "mod(7, 3) → 1")
basic.describe("gcd(정수, 정수)", "최대공약수", "gcd(12, 18) → 6")
basic.describe("lcm(정수, 정수)", "최소공배수", "lcm(4, 6) → 12")
basic.describe("factorial(n)", "계승. n!로 써도 돼요", "factorial(5) → 120")


@basic("choose(n, r)", "n개에서 r개를 고르는 조합의 수", "choose(5, 2) → 10")
def choose(n: Value, r: Value) -> Value:
    return apply("binomial", n, r)


@basic("permutations(n, r)", "n개에서 r개를 골라 늘어놓는 순열의 수", "permutations(5, 2) → 20")
def permutations(n: Value, r: Value) -> int:
    return math.perm(whole(n, 0, MAX_FACTORIAL), whole(r, 0, MAX_FACTORIAL))


@basic("decimal(수)", "소수로 어림한 값", "decimal(sqrt(2)) → 1.414")
def decimal(value: Value) -> Value:
    return tuple(map(decimal, value)) if isinstance(value, tuple) else to_float(value)


@basic("if(조건, 참일 때, 거짓일 때)", "조건에 따라 달라지는 값", "if(2 > 1, 10, 20) → 10")
def if_(env: Environment, condition: Node, then: Node, otherwise: Node) -> Value:
    test = evaluate(condition, env)
    if isinstance(test, bool):
        return evaluate(then if test else otherwise, env)
    on = indicator(test)
    first, second = evaluate(then, env), evaluate(otherwise, env)
    formula(first), formula(second)
    return apply("+", apply("*", on, first), apply("*", _opposite(on), second))


def indicator(test: Value) -> Value:
    """A formula that is 1 where the condition holds and 0 elsewhere."""
    match test:
        case Op("and" | "or" as head, parts):
            return apply("min" if head == "and" else "max", *map(indicator, parts))
        case Op("not", (part,)):
            return _opposite(indicator(part))
        case Op("<" | ">" | "<=" | ">=" | "=" | "!=" as head, (left, right)):
            side = apply("sign", evaluate(Op("-", (right, left) if head in ("<", ">=") else (left, right))))
            strict = apply("abs", side) if head in ("=", "!=") else apply("max", side, Fraction(0))
            return strict if head in ("<", ">", "!=") else _opposite(strict)
    return Fraction(truth(test))


def _opposite(on: Value) -> Value:
    return apply("-", Fraction(1), on)


@basic("all(조건의 목록)", "모두 참인지", "all([1, 2, 3] > 0) → 참")
def all_(tests: Value) -> bool:
    return all(map(truth, items(tests)))


@basic("any(조건의 목록)", "하나라도 참인지", "any([1, 2, 3] > 5) → 거짓")
def any_(tests: Value) -> bool:
    return any(map(truth, items(tests)))


listed = Group("목록")


@listed(
    "range(처음, 끝[, 간격])",
    "처음부터 끝까지 일정한 간격으로 늘어놓은 목록. 끝도 들어가요",
    "range(0, 6, 2) → (0, 2, 4, 6)",
)
def range_(start: Value, end: Value, step: Value = Fraction(1)) -> list[Value]:
    if not number(step):
        raise WrongArgument("간격은 0일 수 없어요.")
    last = (number(end) - number(start)) / number(step) + 1e-9
    if not -math.inf < last < MAX_ITEMS:
        raise WrongArgument(f"목록은 {MAX_ITEMS}개까지만 만들 수 있어요.")
    return [apply("+", start, apply("*", Fraction(i), step)) for i in range(math.floor(last) + 1)]


@listed("len(목록)", "들어 있는 값의 개수. 범위라면 구간의 개수", "len([4, 5, 6]) → 3")
def len_(values: Value) -> int:
    return len(values.intervals if isinstance(values, Region) else items(values))


@listed("sort(목록)", "작은 것부터 늘어놓은 목록. 줄의 목록이면 첫 칸을 따라요", "sort([3, 1, 2]) → (1, 2, 3)")
def sort(values: Value) -> list[Value]:
    return sorted(items(values), key=cmp_to_key(_compare))


def _compare(first: Value, second: Value) -> int:
    if isinstance(first, tuple) and isinstance(second, tuple):
        return next(filter(None, map(_compare, first, second)), len(first) - len(second))
    return order(first, second)


@listed("reverse(목록)", "차례를 뒤집은 목록", "reverse([1, 2, 3]) → (3, 2, 1)")
def reverse(values: Value) -> Value:
    return items(values)[::-1]


@listed("cumsum(목록)", "앞에서부터 차례로 더해 간 목록", "cumsum([1, 2, 3]) → (1, 3, 6)")
def cumsum(values: Value) -> list[Value]:
    return list(accumulate(items(values), partial(apply, "+")))


@listed("join(목록, 목록, …)", "이어 붙인 목록", "join([1], [2, 3]) → (1, 2, 3)")
def join(*lists: Value) -> list[Value]:
    return [value for values in lists for value in items(values)]


@listed(
    "zip(목록, 목록, …)",
    "같은 자리끼리 묶은 줄의 목록. 그림의 점을 만들 때 써요",
    "zip([1, 2], [5, 6]) → ((1, 5), (2, 6))",
)
def zip_(*lists: Value) -> list[Value]:
    if len({len(items(values)) for values in lists}) > 1:
        raise WrongArgument("목록의 길이가 서로 달라요.")
    return list(zip(*map(items, lists), strict=True))


@listed("column(줄의 목록, 칸[, 칸, …])", "줄마다 그 칸만 뽑은 목록", "column([(1, 5), (2, 6)], 2) → (5, 6)")
def column(rows: Value, first: Value, *more: Value) -> list[Value]:
    picked = [[row[whole(place, 1, len(row)) - 1] for place in (first, *more)] for row in map(items, items(rows))]
    return picked if more else [row[0] for row in picked]


@listed("each(식, 문자, 목록)", "목록의 값을 하나씩 문자에 넣어 얻은 목록", "each(k^2, k, [1, 2, 3]) → (1, 4, 9)")
def each(env: Environment, node: Node, name: Node, values: Node) -> list[Value]:
    return mapped(env, node, name, items(evaluate(values, env)))


@listed("filter(조건, 문자, 목록)", "조건을 채우는 값만 남긴 목록", "filter(k > 1, k, [1, 2, 3]) → (2, 3)")
def filter_(env: Environment, condition: Node, name: Node, values: Node) -> list[Value]:
    found = items(evaluate(values, env))
    return [value for value, test in zip(found, mapped(env, condition, name, found), strict=True) if truth(test)]


def mapped(env: Environment, node: Node, name: Node, values: tuple[Value, ...]) -> list[Value]:
    env.spend(3 * len(values))
    return [value_at(env, node, variable(name), value) for value in values]


@listed("argmax(목록)", "가장 큰 값이 처음 나오는 자리", "argmax([5, 9, 7]) → 2")
def argmax(values: Value) -> int:
    return numbers(values).index(number(apply("max", items(values)))) + 1


@listed("argmin(목록)", "가장 작은 값이 처음 나오는 자리", "argmin([5, 9, 7]) → 1")
def argmin(values: Value) -> int:
    return numbers(values).index(number(apply("min", items(values)))) + 1
