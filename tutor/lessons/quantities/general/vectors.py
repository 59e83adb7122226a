"""Vectors as lists, and matrices as lists of rows."""

from tutor.lessons.quantities.arguments import folded, items
from tutor.lessons.quantities.registry import Group, WrongArgument
from tutor.notation import Environment, Node, Value, apply, evaluate

vectors = Group("벡터와 행렬")


@vectors("dot(벡터, 벡터)", "내적", "dot((1, 2), (3, 4)) → 11")
def dot(first: Value, second: Value) -> Value:
    if len(items(first)) != len(items(second)):
        raise WrongArgument("성분의 개수가 서로 달라요.")
    return folded("+", [apply("*", a, b) for a, b in zip(items(first), items(second), strict=True)])


@vectors("norm(벡터)", "벡터의 크기", "norm((3, 4)) → 5")
def norm(vector: Value) -> Value:
    return apply("sqrt", dot(vector, vector))


@vectors(
    "matmul(행렬, 행렬)",
    "행렬의 곱. 행렬은 행의 목록이고, *는 성분끼리 곱해요",
    "matmul([[1, 2], [3, 4]], [[0, 1], [1, 0]]) → ((2, 1), (4, 3))",
)
def matmul(env: Environment, first: Node, second: Node) -> Value:
    left, right = (list(map(items, items(evaluate(node, env)))) for node in (first, second))
    if len(set(map(len, right))) != 1:
        raise WrongArgument("행마다 성분의 개수가 같아야 해요.")
    env.spend(len(left) * len(right) * len(right[0]))
    return [[dot(row, column) for column in zip(*right, strict=True)] for row in left]
