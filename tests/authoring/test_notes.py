import pytest

from tutor.authoring.check import check_text

LESSON = """\
format: 1
id: t
title: 넓이
steps:
  - id: area
    ask: 가로 3, 세로 14인 직사각형의 넓이는 얼마일까요?
    answer: 42
    explain: 곱해요.
    notes:
      one: {NOTE}
  - id: rim
    ask: 둘레는 얼마일까요?
    answer: 34
    explain: 더해요.
"""


@pytest.mark.parametrize(
    ("note", "leaked"),
    [
        ("ask: '왜 곱해요?', say: 칸을 세는 거예요.", None),
        ("ask: '왜 곱해요?', say: 칸을 세면 42개라서요.", "area"),
        ("ask: '왜 곱해요?', say: 칸을 세면 42개라서요., after: area", None),
        ("ask: '왜 곱해요?', say: 더하면 둘레 34가 나와요., after: area", "rim"),
        ("ask: '왜 42예요?', say: 칸을 세는 거예요.", "area"),
    ],
)
def test_a_note_that_tells_an_answer_is_reported_with_the_step_to_wait_for(note, leaked):
    found = [(each.code, each.fix.split("'")[1]) for each in check_text(LESSON.replace("NOTE", note))]
    assert found == ([("leak", f"after: {leaked}")] if leaked else [])


def test_a_note_that_waits_for_an_unknown_step_is_an_error():
    found = check_text(LESSON.replace("NOTE", "ask: 왜요, say: 그냥요, after: aria"))
    assert [each.code for each in found] == ["unknown-id"]
