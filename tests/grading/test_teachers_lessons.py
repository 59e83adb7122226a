"""Model-written lessons, from the tutorial alone, against model-labelled messages by another writer.

The rules have since been tuned on these, so the limits guard against regressions. First runs are in docs/figures.md.
"""

import json
from pathlib import Path

import pytest

from tutor.grading import judge
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import Scope

ROUNDS = sorted(Path(__file__).with_name("teachers").iterdir())


@pytest.fixture(scope="module")
def verdicts():
    """By kind of message, pairs of its label and the tutor's verdict."""
    pairs = {"math": [], "prose": []}
    for folder in ROUNDS:
        scopes = {bundle.lesson.id: Scope(bundle) for bundle in Content([folder]).bundles()}
        for case in map(json.loads, (folder / "messages.jsonl").read_text(encoding="utf-8").splitlines()):
            scope = scopes[case["lesson"]]
            judged = judge(scope, scope.bundle.lesson.by_id[case["step"]], case["text"])
            pairs[case["kind"]].append((case["verdict"], judged.verdict))
    return pairs


def share(pairs, label, verdict):
    given = [got for wanted, got in pairs if wanted == label]
    return given.count(verdict) / len(given)


@pytest.mark.parametrize(("kind", "floor"), [("math", 0.96), ("prose", 0.48)])
def test_verdicts_agree_with_the_labels(verdicts, kind, floor):
    assert sum(wanted == got for wanted, got in verdicts[kind]) / len(verdicts[kind]) >= floor


@pytest.mark.parametrize(("kind", "ceiling"), [("math", 0), ("prose", 0.06)])
def test_wrong_answers_are_seldom_praised(verdicts, kind, ceiling):
    assert share(verdicts[kind], "wrong", "correct") <= ceiling


@pytest.mark.parametrize(("kind", "ceiling"), [("math", 0), ("prose", 0.01)])
def test_right_answers_are_seldom_blamed(verdicts, kind, ceiling):
    assert share(verdicts[kind], "correct", "wrong") <= ceiling


@pytest.mark.parametrize(
    ("folder", "lesson", "step", "text"),
    [
        # The forms of a shipped fact that only shares a few words with one of the teacher's phrases.
        (5, "r5-velocity", "step-3", "절댓값을 더해요"),
        (5, "r5-velocity", "step-3", "그래디언트는 증가 방향이에요"),
        (5, "r5-velocity", "step-3", "한쪽이 커지면 다른 쪽은 작아져요"),
        (7, "r7-geometric-series", "step-5", "두 극한이 모두 존재해요"),
        (7, "r7-central-values", "step-3", "자료가 짝수 개예요"),
        # Another name, and two numbers in each other's places.
        (1, "triangle-centers", "why-isosceles", "OA와 AB가 외접원의 반지름이라 길이가 같아요"),
        (5, "r5-log-graph", "step-2", "어떤 수든 1제곱하면 0이 돼서요"),
    ],
)
def test_a_sentence_that_is_only_like_a_right_one_earns_no_idea(folder, lesson, step, text):
    scope = Scope(Content([Path(__file__).with_name("teachers") / f"round-{folder}"]).bundle(lesson))
    assert judge(scope, scope.bundle.lesson.by_id[step], text).covered == frozenset()
