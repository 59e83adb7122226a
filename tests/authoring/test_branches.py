from tutor.authoring.branches import Edge, branch_map
from tutor.lessons.content import Content

DRAFT = Content().draft("""\
format: 1
id: a
title: 제목
problem: {givens: {d: 3}}
steps:
  - {id: guess, ask: 예상은요?, predict: true}
  - id: cost
    title: 비용
    ask: 얼마죠?
    answer: d
    mistakes: {squared: {answer: d^2, branch: [unit, missing]}}
    hints: [글, {id: mass, ask: 양은요?, answer: 1}]
  - {id: unit, side: true, ask: 하나는요?, answer: 1}
  - {id: orphan, side: true, ask: 둘은요?, answer: 2}
""")


def test_the_map_has_every_step_and_every_way():
    chart = branch_map(DRAFT)
    assert [(node.id, node.role, node.kind, node.line, node.reachable) for node in chart.nodes] == [
        ("guess", "main", "prediction", 6, True),
        ("cost", "main", "maths", 7, True),
        ("mass", "hint", "maths", 12, True),
        ("unit", "side", "maths", 13, True),
        ("orphan", "side", "maths", 14, False),
    ]
    assert chart.edges == (
        Edge("guess", "cost", "next"),
        Edge("cost", "mass", "hint"),
        Edge("cost", "unit", "mistakes", "squared"),
    )
