"""`mundap grade`: judge messages given as JSON Lines."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from tutor.commands import ContentOption
from tutor.terminal.ui.control_characters import printable


def grade(
    file: Annotated[
        Path | None,
        typer.Argument(
            exists=True, dir_okay=False, allow_dash=True, help="읽을 파일이에요. 비워 두면 표준 입력을 읽어요."
        ),
    ] = None,
    content: ContentOption = None,
) -> None:
    """JSON Lines로 적은 학생의 답을 채점해요.

    한 줄에 {"lesson", "step", "text"} 하나를 받아 {"verdict", "misconception", "reading", "evidence"} 한 줄을 내요.
    기본 숫자로 낸 문제에 처음 답한 것으로 봐요. 채점할 수 없는 줄은 verdict가 null이고 error에 까닭이 적혀요.
    """
    from tutor.lessons.content import Content
    from tutor.terminal.batch_grading import as_json, grade_lines

    with file.open("rb") if file and file != Path("-") else nullcontext(sys.stdin.buffer) as stream:
        for number, row in enumerate(grade_lines(stream, Content(content or ())), 1):
            print(as_json(row), flush=True)
            if "error" in row:
                print(printable(f"{number}번째 줄: {row['error']}"), file=sys.stderr)
