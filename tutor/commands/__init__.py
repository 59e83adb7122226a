"""The commands of `mundap`, one thin module each, and the options that they share.

Every module here is imported for `mundap --help`, so each imports the rest of the product inside its function.
"""

import os
import sys
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from tutor.terminal.ui.control_characters import printable


def content_folder(folder: Path) -> Path:
    """The folder that holds dialogues/, though dialogues/ itself is the one that was named."""
    is_inner = folder.resolve().name == "dialogues" and not (folder / "dialogues").is_dir()
    return Path(os.path.normpath(folder / "..")) if is_inner else folder


ContentOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--content",
        envvar="MUNDAP_CONTENT",
        metavar="DIR",
        exists=True,
        file_okay=False,
        callback=lambda folders: folders and [content_folder(Path(folder)) for folder in folders],
        help="선생님의 수업 폴더를 더해요. 여러 번 쓸 수 있어요.",
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="MUNDAP_DATABASE",
        metavar="PATH|URL",
        help="기록을 담을 SQLite 파일이나 postgresql:// 주소예요. 비워 두면 사용자 데이터 폴더에 저장해요.",
    ),
]


def fail(message: str) -> NoReturn:
    """End the command with one message on standard error."""
    print(printable(message), file=sys.stderr)
    raise typer.Exit(1)
