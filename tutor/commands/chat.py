"""`mundap chat`: take lessons in the terminal."""

from typing import Annotated

import typer

from tutor.commands import ContentOption, DatabaseOption
from tutor.commands.collector import uncollected


def chat(
    lesson: Annotated[
        str | None, typer.Argument(help="수업의 id, 번호 또는 제목이에요. 비워 두면 목록에서 골라요.")
    ] = None,
    server: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="이 주소의 문답 서버에서 수업을 들어요. --database와 --content는 쓰이지 않아요."
        ),
    ] = None,
    database: DatabaseOption = None,
    content: ContentOption = None,
) -> None:
    """터미널에서 수업을 들어요.

    멈춘 곳부터 이어서 해요. 수업 중에 /도움말을 치면 쓸 수 있는 명령이 나와요.
    """
    if not server:  # First, so that another core does this during the imports.
        from tutor.lessons.quantities.preloading import preload_pool

        preload_pool()
    with uncollected():
        from tutor.terminal.launch import launch

    launch(lesson, server, database, content or ())
