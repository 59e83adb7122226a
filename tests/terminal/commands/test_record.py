import pytest

from tests.support.fixtures import SAMPLE_CONTENT
from tutor.classroom import Classroom
from tutor.classroom.accounts import learners
from tutor.classroom.conversations import practice


@pytest.mark.parametrize("remote", [False, True])
@pytest.mark.parametrize(("reply", "brought"), [("합치기", 1), ("바꾸기", 0), ("글쎄", 0)])
def test_logging_in_asks_whose_the_work_here_is(chat, tmp_path, request, remote, reply, brought):
    server = request.getfixturevalue("server") if remote else None
    with Classroom.open(server.database if remote else tmp_path / "chat.db", [SAMPLE_CONTENT]) as context:
        student = learners.create(context)[0]
        lines = ["1000", f"/로그인 {learners.issue_code(context, student)}", reply]
        printed = chat(*lines, lesson="sample", content=SAMPLE_CONTENT, server=server and server.url)
        assert len(practice.overview(context, student).conversations) == brought
    assert "대화가 1개" in printed
    assert ("기록을 불러왔어요" in printed) == (reply != "글쎄")
