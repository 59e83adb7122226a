"""An explanation that can't be read gets a narrower question, then the teacher, and costs nothing either way."""

import pytest

LESSON = """
steps:
  - id: why
    ask: 두 직선은 왜 평행할까요?
    ideas:
      slope: {label: 두 직선의 기울기가 서로 같아요.}
      height: {label: y절편이 달라요., ask: 'y축과 만나는 곳은 서로 어때요?'}
    mistakes: {far: {means: [멀리 있다], say: 멀어도 만날 수 있어요.}}
    hints: [기울기를 보세요.]
    explain: 기울기가 같고 y절편이 달라요.
  - {id: next, ask: '1+1은요?', answer: 2}
"""
UNREAD = "두 직선이 기찻길 모양으로 뻗어서요"


def test_each_missing_idea_is_asked_for_without_being_given_away(chat):
    talk = chat(LESSON)
    assert talk(UNREAD) == "unclear"
    assert "( ? )" in talk.said
    assert "y축과 만나는 곳은 서로 어때요?" in talk.said
    assert "기울기" not in talk.said


def test_short_replies_earn_full_marks(chat):
    talk = chat(LESSON)
    assert talk(UNREAD, "기울기, 같아요") == "partial"
    assert talk("달라요") == "correct"
    unaided = chat(LESSON)
    unaided("기울기가 같고 y절편이 달라요")
    assert talk.outcome("why") == unaided.outcome("why")


@pytest.mark.parametrize("reply", ["길이, 같아요", "기울기 아니면 길이가 같아요", "멀리 있어요"])
def test_a_wrong_word_or_a_guess_fills_no_blank(chat, reply):
    assert chat(LESSON)(UNREAD, reply) in ("unclear", "wrong")


@pytest.mark.parametrize("text", ["같은 경우 중복 순서 나누기", "같은 경우를 중복해서 세니까 나누기는 불필요해요"])
def test_what_was_doubted_earns_nothing_by_being_sent_again(chat, text):
    talk = chat("""
steps:
  - id: why
    ask: 왜 3!로 나눌까요?
    ideas: {twice: {label: 같은 경우를 중복해서 세요., ask: '순서만 다른 경우는 어떻게 되나요?'}}
    explain: 순서를 따지지 않으니 중복을 없애는 나누기가 필요해서 나눠요.
""")
    assert [talk(text), talk(text)] == ["unclear", "unclear"]


def test_a_second_unread_try_waits_for_the_teacher_beside_the_model_explanation(chat):
    talk = chat(LESSON)
    talk(UNREAD, "직선이 젓가락처럼 놓여서요")
    assert talk.outcome("why") == "waiting"
    assert "기울기가 같고 y절편이 달라요." in talk.said


def test_not_knowing_reaches_the_end_and_does_not_wait(chat):
    talk = chat(LESSON)
    while "why" not in talk.state.results:
        talk("모르겠어요")
    assert talk.outcome("why") == "shown"
