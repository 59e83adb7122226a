"""The course against model-written, model-labelled questions. `note` names the note that fits, where one does.

The rules were tuned on these, so the floors guard against regressions and say nothing of unseen questions.
"""

import json
from functools import cache
from pathlib import Path

import pytest

from tutor.authoring.checks.answers import right_answer
from tutor.dialogue import respond, start
from tutor.dialogue.phrases import STOCK
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import scope_for

CONTENT = Content()
CASES = [
    json.loads(line)
    for path in sorted(Path(__file__).with_name("questions").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


@cache
def played(lesson):
    """The scope, and by step the turn that opens it for a student who knows every answer. None is the end."""
    scope = scope_for(CONTENT.bundle(lesson))
    turn = start(scope)
    turns = {turn.state.step: turn}
    while not turn.state.done:
        step = scope.bundle.lesson.by_id[turn.state.step]
        turn = respond(scope, turn.state, "건너뛰기" if step.predict else right_answer(scope, step))
        assert turns.setdefault(turn.state.step, turn) is turn
    return scope, turns


@pytest.fixture(scope="module")
def asked():
    def ask(case):
        scope, turns = played(case["lesson"])
        before = turns[case["step"]].state
        return case, scope, before, respond(scope, before, case["text"])

    return list(map(ask, CASES))


def test_questions_cost_nothing(asked):
    costly = [
        case["text"] for case, _, before, turn in asked if turn.state.open != before.open or turn.verdict != "help"
    ]
    assert len(costly) <= 0.02 * len(asked), costly


def test_the_note_that_fits_is_the_one_given(asked):
    def given(scope, turn):
        return [name for _, name, note in scope.bundle.lesson.placed_notes() if note.ask[0] in turn.state.answered]

    noted = [(case, given(scope, turn)) for case, scope, _, turn in asked if case["note"]]
    missed = [case["text"] for case, names in noted if case["note"] not in names]
    assert len(missed) <= 0.05 * len(noted), missed


@pytest.mark.parametrize("lesson", CONTENT.ids())
def test_every_suggested_question_is_answered_at_no_cost(lesson):
    scope, turns = played(lesson)
    put_off = (*STOCK["coming"], *STOCK["asks the open question"])
    for turn in turns.values():
        assert turn.messages[-1].suggestions, turn.state.step
        for question in turn.messages[-1].suggestions:
            reply = respond(scope, turn.state, question)
            answers = [message.text for message in reply.messages if message.kind == "answer"]
            assert answers and answers[0] not in put_off, (turn.state.step, question)
            assert reply.state.open == turn.state.open
