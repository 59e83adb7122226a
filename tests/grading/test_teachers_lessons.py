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


@pytest.mark.parametrize(("kind", "ceiling"), [("math", 0), ("prose", 0.08)])
def test_wrong_answers_are_seldom_praised(verdicts, kind, ceiling):
    assert share(verdicts[kind], "wrong", "correct") <= ceiling


@pytest.mark.parametrize(("kind", "ceiling"), [("math", 0), ("prose", 0.01)])
def test_right_answers_are_seldom_blamed(verdicts, kind, ceiling):
    assert share(verdicts[kind], "correct", "wrong") <= ceiling
