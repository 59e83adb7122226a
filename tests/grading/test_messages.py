"""The course against model-written, model-labelled student messages.

The rules were tuned on these, so the floors guard against regressions and say nothing of unseen messages.
"""

import json
from pathlib import Path

import pytest

from tutor.grading.judge import judge
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import Scope

FLOORS = {"math": (0.975, 0.975), "prose": (0.95, 0.96)}
"""Agreement, and the share of misconceptions named."""


@pytest.fixture(scope="module", params=FLOORS)
def graded(request):
    scopes = {bundle.lesson.id: Scope(bundle) for bundle in Content().bundles()}
    paths = sorted(Path(__file__).with_name("messages").glob("*.jsonl"))
    cases = [json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    pairs = [
        (case, judge(scopes[case["lesson"]], scopes[case["lesson"]].bundle.lesson.by_id[case["step"]], case["text"]))
        for case in cases
        if case["kind"] == request.param
    ]
    return request.param, pairs


def test_no_wrong_answer_is_praised_and_no_right_one_blamed(graded):
    _, pairs = graded
    assert [case["text"] for case, judged in pairs if {case["verdict"], judged.verdict} == {"correct", "wrong"}] == []


def test_verdicts_agree_with_the_labels(graded):
    kind, pairs = graded
    assert sum(case["verdict"] == judged.verdict for case, judged in pairs) / len(pairs) >= FLOORS[kind][0]


def test_misconceptions_are_named(graded):
    kind, pairs = graded
    named = [case["misconception"] == judged.misconception for case, judged in pairs if case["misconception"]]
    assert sum(named) / len(named) >= FLOORS[kind][1]
