"""The commands that act on the student's record. Each takes the client and what was typed after its name."""

import json
import os
from itertools import count
from pathlib import Path
from typing import IO

from rich.text import Text

from tutor.classroom import Stale
from tutor.classroom.accounts.device_work import WorkChoice
from tutor.classroom.classes.coursework import left_by_deleting
from tutor.terminal.backend.protocol import ChatError
from tutor.terminal.client import Client
from tutor.terminal.session import print_entries
from tutor.terminal.ui.screen import Screen, plain

_WORK_CHOICES: dict[str, WorkChoice] = {"합치기": "bring", "바꾸기": "leave"}


def transcript(client: Client, file: str) -> None:
    conversation = client.lesson.refresh()
    if not file:
        client.screen.heading(f"{conversation.title} · 대화 기록")
        print_entries(client.screen, conversation.entries)
        return
    with _create(file) as stream:
        page = Screen.on(stream)
        page.write(conversation.title, "\n")
        print_entries(page, conversation.entries)
    client.screen.notice(f"대화를 저장했어요: {stream.name}")


def export(client: Client, file: str) -> None:
    record = client.backend.export()
    names = (f"mundap-export{f'-{number}' if number > 1 else ''}.json" for number in count(1))
    with _create(file or next(name for name in names if not Path(name).exists())) as stream:
        json.dump(record, stream, ensure_ascii=False, indent=2)
    client.screen.notice(f"내 기록을 모두 저장했어요: {stream.name}")


def _create(file: str) -> IO[str]:
    """A new file that only this user can read."""
    path = Path(os.path.expanduser(file.strip("'\""))).absolute()  # noqa: PTH111 (Path's raises for an unknown user)
    try:
        return open(path, "x", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600))
    except FileExistsError as error:
        raise ChatError(f"같은 이름의 파일이 이미 있어요. 다른 이름을 써 주세요: {path}") from error
    except (OSError, ValueError) as error:
        raise ChatError(f"파일을 만들 수 없어요. 폴더와 쓰기 권한을 확인해 주세요: {path}") from error


def personal_code(client: Client, _: str) -> None:
    warning = "새 코드를 받으면 예전 코드는 쓸 수 없고, 다른 기기에서는 로그아웃돼요."
    if client.backend.overview().has_code and not client.confirm(warning):
        return
    client.screen.write(Text("개인 코드: "), plain(client.backend.issue_code(), "bold"), indent=2)
    client.screen.notice("지금만 보이니 적어 두고, 남에게 알려 주지 마세요.")
    client.screen.notice("같은 문답에 접속한 브라우저나 터미널(/로그인)에 넣으면 이어서 할 수 있어요.")


def login(client: Client, code: str) -> None:
    if not code:
        client.screen.notice("개인 코드를 써 주세요.")
        code = client.keyboard.read().strip()
    if not code:
        return
    try:
        client.backend.login(code, "ask")
    except Stale as question:
        client.screen.notice(question.detail, "yellow")
        client.screen.notice("내가 한 공부면 ‘합치기’, 다른 사람의 공부면 ‘바꾸기’라고 써 주세요.")
        work = _WORK_CHOICES.get(client.keyboard.read().strip())
        if work is None:
            client.screen.notice("취소했어요.")
            return
        client.backend.login(code, work)
    _switch_learner(client, "개인 코드의 기록을 불러왔어요.")


def logout(client: Client, _: str) -> None:
    overview = client.backend.overview()
    if overview.conversations and not overview.has_code:
        raise ChatError("개인 코드 없이 로그아웃하면 기록을 다시 찾을 수 없어요. 먼저 /코드로 받아 두세요.")
    client.backend.logout()
    _switch_learner(client, "로그아웃했어요. 개인 코드로 다시 /로그인할 수 있어요.")


def delete(client: Client, _: str) -> None:
    if enrolments := client.backend.classes():
        client.screen.notice(left_by_deleting(enrolments), "yellow")
    if client.confirm("모든 대화와 진도, 개인 코드를 지워요. 되돌릴 수 없어요.", "삭제"):
        client.backend.delete()
        _switch_learner(client, "기록을 모두 지웠어요.")


def _switch_learner(client: Client, news: str) -> None:
    """Forget the open lesson and the typing history, since the learner has changed."""
    client.session = None
    client.keyboard.remember(())
    client.screen.notice(news, "green")
    client.show_lessons()
