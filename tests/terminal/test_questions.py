"""Asking in the terminal, and reading a teacher's reply there."""

from tests.support.teaching import add_teacher
from tutor.classroom import Classroom
from tutor.classroom.studio import question_inbox

LESSON = """\
format: 1
id: twice
title: 두 배
steps:
  - id: six
    ask: 3의 두 배는 얼마일까요?
    answer: 6
    notes: {why: {ask: '두 배는 왜 $2$를 곱해요?', say: 같은 것을 두 번 더하니까요.}}
"""


def test_a_suggestion_is_picked_by_number_and_a_reply_is_shown_on_return(chat, tmp_path):
    (tmp_path / "dialogues").mkdir()
    (tmp_path / "dialogues" / "twice.yaml").write_text(LESSON, encoding="utf-8")
    printed = chat("?2", "?1", "곱셈 기호는 왜 가위표예요?", lesson="twice", content=tmp_path)
    assert "?1 두 배는 왜 2를 곱해요?" in printed
    assert "그 번호의 물어볼 거리는 없어요" in printed
    assert "두 번 더하니까요" in printed
    with Classroom.open(str(tmp_path / "chat.db")) as context:
        teacher = add_teacher(context)
        (asked,) = question_inbox.read(context, teacher).waiting
        question_inbox.reply(context, teacher, (asked.turn.conversation, asked.turn.sequence), "오트레드가 썼어요.")
    assert chat("6", lesson="twice", content=tmp_path).count("오트레드가 썼어요.") == 1
    assert "오트레드가 썼어요." in chat(lesson=None, content=tmp_path)
