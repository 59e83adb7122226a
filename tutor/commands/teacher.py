"""`mundap teacher add`, `list` and `reset`."""

import sys
from getpass import getpass
from typing import Annotated

import typer

from tutor.commands import DatabaseOption, fail

app = typer.Typer(help="선생님 계정을 만들거나 비밀번호를 새로 정해요.", rich_markup_mode=None)

LoginArgument = Annotated[str, typer.Argument(metavar="LOGIN", help="로그인할 때 쓰는 아이디예요.")]


@app.command()
def add(
    login: LoginArgument,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="학생에게 보일 이름이에요. 비워 두면 아이디를 써요.")
    ] = None,
    database: DatabaseOption = None,
) -> None:
    """계정을 만들어요. 비밀번호는 물어보거나 표준 입력에서 한 줄을 읽어요."""
    from tutor.classroom import Classroom
    from tutor.classroom.accounts import teachers

    with Classroom.open(database) as context:
        teacher = teachers.add(context, login, name or login, _password())
    print(f"{teacher.name} 선생님의 계정을 만들었어요. 아이디: {teacher.login}")


@app.command("list")
def list_teachers(database: DatabaseOption = None) -> None:
    """계정의 아이디와 이름을 보여 줘요."""
    from tutor.classroom import Classroom
    from tutor.classroom.accounts import teachers

    with Classroom.open(database) as context:
        lines = [f"{teacher.login}\t{teacher.name}" for teacher in teachers.everyone(context)]
    print("\n".join(lines) or "아직 선생님 계정이 없어요. mundap teacher add로 만들어 주세요.")


@app.command()
def reset(login: LoginArgument, database: DatabaseOption = None) -> None:
    """비밀번호를 새로 정하고, 그 계정을 모든 기기에서 로그아웃해요."""
    from tutor.classroom import Classroom
    from tutor.classroom.accounts import teachers

    with Classroom.open(database) as context:
        teacher = teachers.named(context, login)
        teachers.reset_password(context, teacher, _password())
    print(f"{teacher.name} 선생님의 비밀번호를 바꿨어요.")


def _password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass("새 비밀번호(화면에 보이지 않아요): ")
    if password != getpass("한 번 더: "):
        fail("두 번 적은 비밀번호가 서로 달라요.")
    return password
