"""`mundap check`: every problem in a folder of lessons."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.commands import ContentOption, content_folder, fail
from tutor.commands.collector import uncollected
from tutor.terminal.ui.control_characters import printable


@uncollected()
def check(
    context: typer.Context,
    target: Annotated[
        Path | None,
        typer.Argument(
            metavar="[DIR]",
            exists=True,
            help="dialogues/가 든 폴더나 수업 파일이에요. 비워 두면 지금 폴더나 기본 과정을 검사해요.",
        ),
    ] = None,
    content: ContentOption = None,
    offers: Annotated[
        bool, typer.Option("--offers", help="설명 단계에 더할 만한 말과 오개념도 과목 파일에서 찾아 보여 줘요.")
    ] = False,
) -> None:
    """수업 파일의 잘못을 한꺼번에 찾아 줘요.

    파일, 줄, 칸과 고치는 법을 알려 줘요. 오류가 있으면 종료 코드가 1이고, 주의만 있으면 0이에요.
    """
    if target and target.is_file():  # Before the imports, so that they overlap the analyser's load.
        from tutor.korean.analyse.beside import analyser_beside

        context.with_resource(analyser_beside())
    from tutor.authoring.check import check_file, check_folder, has_errors, offer_lines
    from tutor.lessons.content import Content, yaml_files
    from tutor.lessons.subjects import SHIPPED

    targets = [target] if target else content or [Path() if Path("dialogues").is_dir() else SHIPPED]
    found, count = set(), 0
    for place in targets:
        folder = content_folder(place.parent if place.is_file() else place)
        everything = Content([*(content or ()), folder])
        if place.is_file():
            lessons = [place]
            found.update(check_file(place, everything))
        elif lessons := yaml_files(folder / "dialogues"):
            found.update(check_folder(folder, everything, parallel=True))
        else:
            fail(f"{folder / 'dialogues'} 폴더에 수업 파일(.yaml)이 없어요. mundap new로 만들 수 있어요.")
        count += len(lessons)
        for path in lessons if offers else ():
            for line in offer_lines(path, everything):
                print(printable(line))
    for diagnostic in sorted(found):
        print(printable(str(diagnostic)))
    errors = sum(diagnostic.severity == "error" for diagnostic in found)
    outcome = f"오류 {errors}개, 주의 {len(found) - errors}개가 있어요." if found else "문제가 없어요."
    print(f"수업 {count}개를 검사했어요. {outcome}")
    raise typer.Exit(int(has_errors(found)))
