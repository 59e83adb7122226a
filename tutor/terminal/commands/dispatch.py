"""The commands that start with `/`. Help and completion are made from this one table."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

from rich.text import Text

from tutor.terminal.backend.protocol import ChatError
from tutor.terminal.client import Client
from tutor.terminal.commands import homework, lesson, record

Action = Callable[[Client, str], None]


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    alias: str
    argument: str
    meaning: str
    run: Action


def _saying(text: str) -> Action:
    return lambda client, _: client.lesson.say(text)


def _help(client: Client, _: str) -> None:
    screen = client.screen
    screen.heading("도움말")
    screen.table(
        [
            [
                Text.assemble((f"/{each.name}", "bold cyan"), f" {each.argument}"),
                Text(f"/{each.alias}", "dim"),
                Text(each.meaning),
            ]
            for each in COMMANDS
        ]
    )
    screen.gap()
    screen.notice("수식은 1/2, x^2, sqrt(2), 루트 2처럼 편하게 쓰세요. 선택지는 #1처럼 골라요.")
    screen.notice("Tab은 자동 완성, ↑는 전에 쓴 말이에요. Ctrl-D나 Ctrl-C로 끝내도 진도는 남아요.")


def _quit(_client: Client, _: str) -> None:
    raise EOFError


COMMANDS = (
    Command("힌트", "hint", "", "힌트를 받아요", _saying("힌트")),
    Command("다시", "repeat", "", "질문을 다시 들어요", _saying("다시")),
    Command("답", "answer", "", "답을 물어요. 힌트가 남았으면 힌트부터 줘요", _saying("답 알려 주세요")),
    Command("건너뛰기", "skip", "", "이 질문을 건너뛰어요", _saying("건너뛰기")),
    Command("용어", "term", "낱말", "용어의 뜻을 찾아요", lesson.term),
    Command("계산", "calc", "식", "계산기예요. 답으로 치지 않아요", lesson.calculator),
    Command("문제", "problem", "", "문제 설명을 봐요", lesson.statement),
    Command("결과", "results", "", "진도와 앞에서 구한 답을 봐요", lesson.results),
    Command("그림", "figure", "[번호]", "그림을 다시 그려요", lesson.figure),
    Command("값", "set", "[이름] 값", "그림의 값을 바꿔요", lesson.set_value),
    Command("제출", "submit", "", "그림에 정한 값을 답으로 내요", lesson.submit),
    Command("처음부터", "restart", "", "이 수업을 처음부터 다시 해요", lesson.restart),
    Command("새숫자", "fresh", "", "새 숫자로 다시 풀어요", lesson.fresh_numbers),
    Command("수업", "lessons", "[번호]", "다른 수업을 골라요", lesson.lessons),
    Command("과제", "assignments", "[번호]", "과제와 점수를 보거나 과제를 풀어요", homework.assignments),
    Command("이의", "dispute", "", "마지막 판정을 담당 선생님께 확인받아요", homework.dispute),
    Command("실력", "skills", "", "무엇을 얼마나 익혔는지 봐요", lesson.skills),
    Command("기록", "transcript", "[파일]", "대화를 다시 읽거나 파일로 저장해요", record.transcript),
    Command("코드", "code", "", "다른 기기에서 쓸 개인 코드를 받아요", record.personal_code),
    Command("로그인", "login", "[코드]", "개인 코드로 내 기록을 불러와요", record.login),
    Command("로그아웃", "logout", "", "이 컴퓨터에서 로그아웃해요", record.logout),
    Command("내보내기", "export", "[파일]", "내 기록을 JSON 파일로 받아요", record.export),
    Command("삭제", "delete", "", "내 기록을 모두 지워요", record.delete),
    Command("도움말", "help", "", "이 목록을 봐요", _help),
    Command("끝", "quit", "", "끝내요. 진도는 저장돼 있어요", _quit),
)
_BY_NAME = {name: command for command in COMMANDS for name in (command.name, command.alias)}
_BY_NAME |= {"": _BY_NAME["help"], "?": _BY_NAME["help"], "종료": _BY_NAME["quit"], "exit": _BY_NAME["quit"]}

COMPLETIONS = {f"/{name}": command.meaning for command in COMMANDS for name in (command.name, command.alias)}


def run_command(client: Client, line: str) -> None:
    """Run a line that starts with `/`. The start of a name will do where only one command has it."""
    word, _, argument = line[1:].strip().partition(" ")
    word = word.lower()
    fitting = [word] if word in _BY_NAME else [name for name in _BY_NAME if name.startswith(word)]
    if len({_BY_NAME[name] for name in fitting}) != 1:
        near = ", ".join(f"/{name}" for name in fitting or get_close_matches(word[:20], _BY_NAME, cutoff=0.5))
        raise ChatError(
            "그런 명령은 없어요. " + (f"혹시 이 명령인가요? {near}" if near else "명령 목록은 /도움말에 있어요.")
        )
    _BY_NAME[fitting[0]].run(client, argument.strip())
