from tutor.authoring.branches import Edge, branch_map
from tutor.authoring.replay import StoredAnswer, replay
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
    rulings: [{text: 거리만큼, verdict: correct}]
  - {id: unit, side: true, ask: 하나는요?, answer: 1}
  - {id: orphan, side: true, ask: 둘은요?, answer: 2}
""")


def test_the_map_has_every_step_and_every_way():
    chart = branch_map(DRAFT)
    assert [(node.id, node.role, node.kind, node.line, node.reachable) for node in chart.nodes] == [
        ("guess", "main", "prediction", 6, True),
        ("cost", "main", "maths", 7, True),
        ("mass", "hint", "maths", 12, True),
        ("unit", "side", "maths", 14, True),
        ("orphan", "side", "maths", 15, False),
    ]
    assert chart.edges == (
        Edge("guess", "cost", "next"),
        Edge("cost", "mass", "hint"),
        Edge("cost", "unit", "mistakes", "squared"),
    )


def test_replay_lists_only_what_would_change_commonest_first():
    unchanged = [
        StoredAnswer("cost", "3", "correct"),
        StoredAnswer("cost", "5", "correct", givens={"d": "5", "gone": "1"}),
        StoredAnswer("cost", "= 1 + 2", "help"),
        StoredAnswer("guess", "커져요", None),
    ]
    changed = [StoredAnswer("cost", "9", "wrong"), StoredAnswer("old", "1", "correct")]
    changes = replay(DRAFT, [*unchanged, *changed, *[StoredAnswer("cost", "거리만큼", "unclear")] * 2])
    assert [(change.answer.text, change.count) for change in changes] == [("거리만큼", 2), ("9", 1), ("1", 1)]
    assert changes[0].judgement.verdict == "correct"
    assert changes[1].judgement.misconception == "squared"
    assert (changes[2].judgement, changes[2].reason) == (None, "초안에는 이 단계가 없어요.")
