import pytest

from tests.course.player import EXCHANGES, Reply, assert_transcript, load, play
from tutor.dialogue import respond, start
from tutor.lessons.quantities.scope import scope_for


@pytest.mark.parametrize("lesson", EXCHANGES)
def test_an_exchange_plays_through_the_engine(shipped, lesson):
    scope = scope_for(shipped.bundle(lesson), {})
    turns = [start(scope)]

    def send(text):
        turns.append(turn := respond(scope, turns[-1].state, text))
        misconception = turn.judgement and turn.judgement.misconception
        seen = {"step": turn.step, "verdict": turn.verdict, "misconception": misconception}
        return Reply("\n".join(message.text for message in turn.messages), seen)

    play(lesson, send)
    assert turns[-1].state.done


def test_the_player_notices_a_wrong_verdict():
    with pytest.raises(AssertionError, match="is not"):
        play("slope-cap", lambda text: Reply("", {"verdict": "unclear"}))


def test_the_player_notices_replies_out_of_order():
    parts = [part for line in load("slope-cap") for part in line.hears]
    assert_transcript("slope-cap", "\n".join(parts))
    with pytest.raises(AssertionError, match="not in its place"):
        assert_transcript("slope-cap", "\n".join(reversed(parts)))
