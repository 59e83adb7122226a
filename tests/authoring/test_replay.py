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
    ask: 얼마죠?
    answer: d
    mistakes: {squared: {answer: d^2}}
    rulings: [{text: 거리만큼, verdict: correct}]
""")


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
